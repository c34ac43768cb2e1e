from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from climate import prism, zone_map
from hosting.config import PROGRAM
from hosting.zone_files import LIMITS, read_zones
from reading.inputs import InputError
from species.management.files import read_file

DOWNLOAD_SECONDS = 120


class Command(BaseCommand):
    help = "Load the 2023 USDA hardiness zone of each ZIP code. See docs/climate.md."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files", nargs="*", type=Path, metavar="FILE", help="a table from PRISM; with none, all four are downloaded"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            files = {str(path): read_file(path, LIMITS) for path in options["files"]}
            zones = read_zones(files or prism.download(DOWNLOAD_SECONDS))
        except prism.DownloadError as error:
            raise CommandError(
                f"{error} Nothing was loaded. You can save {settings.ZONES_URL}/{prism.FILES[0]} yourself, "
                f"and give it to {PROGRAM} load_zones."
            ) from None
        except InputError as error:
            raise CommandError(f"{error} Nothing was loaded.") from None
        self.stdout.write(str(zone_map.store(zones)))
