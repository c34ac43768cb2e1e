from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from common.command_files import write_file
from species.domain import exports
from species.models import Species
from species.seeding import shipped_folders


class Command(BaseCommand):
    help = "Write the catalogue to a .csv or .xlsx file, or in the format of fixtures/ to a .zip file or a folder."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, help="its ending chooses the format; a folder has none")
        parser.add_argument("--edited", action="store_true", help="only entries added or changed here")

    def handle(self, *args: Any, **options: Any) -> None:
        path = options["path"]
        species = Species.objects.edited_here() if options["edited"] else Species.objects.all()
        formats = {f".{extension}": name for name, extension in exports.FORMATS.items()}
        if path.is_dir() or not path.suffix:
            for name, text in exports.as_fixtures(species.entries(), shipped_folders()).items():
                write_file(path / name, text.encode())
        elif path.suffix.lower() in formats:
            write_file(path, exports.export(species.entries(), formats[path.suffix.lower()], shipped_folders()))
        else:
            raise CommandError(f"Cannot write {path.suffix} files. Use {', '.join(formats)} or a folder.")
        self.stdout.write(f"Wrote {species.count():,} entries to {path}.")
