"""What the five verbs share: the site's flags, `--json` and `--batch`."""

import io
import json
import logging
import shutil
import textwrap
from collections.abc import Iterable
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from climate.domain.inputs import InputError
from climate.domain.request import SiteRequest
from climate.domain.site import ZONE_SOURCES
from climate.management import batch
from language_models.encoder import EncoderError

logger = logging.getLogger(__name__)

Json = dict[str, Any]


class VerbCommand(BaseCommand):
    requires_system_checks = []

    def request_from(self, options: Json) -> Json:
        """The fields of the request, other than `site`, as given on the command line."""
        return {}

    def request_of(self, site: Json, fields: Json) -> Json:
        """The whole request, from the site's flags and the other fields."""
        return {"site": site, **fields}

    def answer(self, request: object) -> Json:
        raise NotImplementedError

    def describe(self, reply: Json) -> Iterable[str]:
        """The reply as lines for a person to read."""
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        site = parser.add_argument_group("the site")
        site.add_argument("--place", help="a town, a PIN or ZIP code, or coordinates")
        site.add_argument("--lat", help="degrees north; with --lon, instead of --place")
        site.add_argument("--lon", help="degrees east")
        site.add_argument("--elevation-m")
        site.add_argument("--date", help="year-month-day; today by default")
        site.add_argument("--annual-rain-mm", help="your own figure, which overrides ours")
        site.add_argument("--zone", help="a hardiness zone such as 6b, which overrides the winter low")
        site.add_argument("--irrigated", action="store_const", const=True)
        site.add_argument("--in-pots", action="store_const", const=True)
        site.add_argument("--is-wet", action="store_const", const=True, help="the ground stays wet")
        site.add_argument("--is-salty", action="store_const", const=True, help="the soil or water is salty")
        site.add_argument("--sun", help="full_sun, part_shade or shade")
        site.add_argument("--soil", help="rocky, sandy, loamy or clay")
        site.add_argument("--ph")
        parser.add_argument("--json", action="store_true", help="print the reply as JSON")
        parser.add_argument("--batch", metavar="FILE", help="one JSON request a line; - for standard input")

    def handle(self, *args: Any, **options: Any) -> None:
        site = {name: options[name] for name in SiteRequest.model_fields if options[name] is not None}
        request = self.request_from(options)
        if options["batch"]:
            if site or any(request.values()):
                raise CommandError("With --batch, each line carries its own request. Leave out the other arguments.")
            self._answer_batch(options["batch"])
            return
        try:
            reply = self.answer(self.request_of(site, request))
        except InputError as error:
            if options["json"]:
                self._print_json({"error": str(error)})
            raise CommandError(str(error)) from None
        if options["json"]:
            self._print_json(reply)
            return
        width = min(shutil.get_terminal_size((120, 24)).columns, 120)
        for line in self.describe(reply):
            indent = " " * (len(line) - len(line.lstrip(" +!")))
            self.stdout.write(textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False))

    def _answer_batch(self, name: str) -> None:
        try:
            stream = io.FileIO(0 if name == "-" else name, closefd=name != "-")
        except OSError as error:
            raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
        with stream:
            for line in batch.read_lines(io.BufferedReader(stream)):
                try:
                    reply = self.answer(batch.parse_line(line))
                except InputError as error:
                    reply = {"error": str(error)}
                except (DatabaseError, EncoderError):
                    # No fault of the line's, and every later one would fail too.
                    raise
                except Exception:
                    logger.exception("A line of the batch could not be answered")
                    reply = {"error": "EcoEcho failed on this line. The cause is on standard error."}
                self._print_json(reply)

    def _print_json(self, reply: Json) -> None:
        # ASCII only, so that no locale and no Unicode line separator can break a reply across lines.
        self.stdout.write(json.dumps(reply, allow_nan=False))
        self.stdout.flush()


def describe_site(site: Json) -> Iterable[str]:
    yield f"{site['place']} ({site['lat']:.2f}, {site['lon']:.2f}), {site['elevation_m']:,} m, {site['season']}"
    yield (
        f"{site['annual_rain_mm']:,} mm of rain a year, winter low {site['winter_low_c']:g} °C, "
        f"summer high {site['summer_high_c']:g} °C, zone {site['hardiness_zone']} ({ZONE_SOURCES[site['zone_source']]})"
    )
    if site["zone_credit"]:
        yield site["zone_credit"]
    if weather := site["weather"]:
        yield f"Now {weather['temperature_c']:g} °C, with {weather['rain_30d_mm']:g} mm of rain in 30 days"
    if site["weather_credit"]:
        yield site["weather_credit"]
    yield from site["notes"]
