from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from hosting.backups import restoring
from hosting.backups.archive import BackupError, Manifest
from hosting.launcher.terminal import say


class Command(BaseCommand):
    help = "Put back everything in a backup. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="made by the backup command")
        how = parser.add_mutually_exclusive_group()
        how.add_argument("--replace", action="store_true", help="back up the data that is there, then replace it")
        how.add_argument("--check", action="store_true", help="only check that the file is whole and can be restored")

    def handle(self, *args: Any, **options: Any) -> None:
        path = options["file"].expanduser()
        try:
            if options["check"]:
                self.stdout.write(f"{path} is whole: {_described(restoring.check(path))}.")
            else:
                manifest = restoring.restore(path, replace=options["replace"], progress=say)
                self.stdout.write(f"Restored {_described(manifest)}.")
        except BackupError as error:
            raise CommandError(f"{error}\nNothing was restored.") from None


def _described(manifest: Manifest) -> str:
    rows = sum(table.rows for table in manifest.tables)
    return f"{rows:,} rows in {len(manifest.tables)} tables, as of {manifest.created_at:%d %b %Y, %H:%M} UTC"
