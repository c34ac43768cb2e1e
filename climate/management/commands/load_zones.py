from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from climate import prism, zone_map
from climate.zone_files import LIMITS, read_zones
from common.command_files import add_encoding_flag, explained, read_file
from reading.inputs import InputError

DOWNLOAD_SECONDS = 120


class Command(BaseCommand):
    help = "Load the 2023 USDA hardiness zone of each ZIP code. See docs/installing.md."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files", nargs="*", type=Path, metavar="FILE", help="a table from PRISM; with none, all four are downloaded"
        )
        add_encoding_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            files = {str(path): read_file(path, LIMITS.bytes) for path in options["files"]}
            zones = read_zones(files or prism.download(DOWNLOAD_SECONDS), options["encoding"])
        except prism.DownloadError as error:
            raise CommandError(
                f"{error} Nothing was loaded. You can save {settings.ZONES_URL}/{prism.FILES[0]} yourself, "
                "and name that file after load_zones."
            ) from None
        except InputError as error:
            raise CommandError(f"{explained(error)} Nothing was loaded.") from None
        self.stdout.write(str(zone_map.store(zones)))
