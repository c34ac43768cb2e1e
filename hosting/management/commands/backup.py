from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from hosting.backups import saving
from hosting.backups.archive import BackupError


class Command(BaseCommand):
    help = "Save all the data, uploads included, in one file, and print its path. The server may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "target",
            nargs="?",
            metavar="FILE_OR_FOLDER",
            help="a new file, or a folder for a dated one; by default, backups/ in the data folder",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            path = _path_for(options["target"])
            saving.save(path)
        except OSError as error:
            raise CommandError(f"Cannot write in {error.filename}: {error.strerror}.") from None
        self.stdout.write(str(path))


def _path_for(target: str | None) -> Path:
    if not target:
        return saving.dated_path(saving.default_folder(), "ecoecho")
    if target == "-":
        raise BackupError("A backup cannot go to standard output. Name a file or a folder.")
    path = Path(target).expanduser().absolute()
    if path.is_dir() or target.endswith("/"):
        return saving.dated_path(path, "ecoecho")
    if path.exists():
        raise BackupError(f"{path} exists, and a backup overwrites nothing. Name a new file, or a folder.")
    return path
