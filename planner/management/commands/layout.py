from collections.abc import Iterable

from django.core.management.base import CommandParser

from climate.management.sites import SiteCommand, describe_site
from common.verb import Json
from planner import goals
from planner.domain.legend import looks_for
from planner.domain.requests import MAX_VARIANT, LayoutRequest
from reading.inputs import parse


class Command(SiteCommand):
    help = "Lay out a bed from a goal or a preset."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("goal", nargs="*", help="what to grow, in your own words")
        parser.add_argument("--width-ft")
        parser.add_argument("--length-ft")
        parser.add_argument("--preset", help="such as salsa, three-sisters or indian-kitchen")
        parser.add_argument("--north", help="the edge that faces north: top (by default), right, bottom or left")
        parser.add_argument("--season", help="spring or autumn; on India's plains zaid, kharif or rabi")
        parser.add_argument("--used-by", help="any of people, cats, dogs, horses and livestock, with commas between")
        parser.add_argument("--variant", help=f"1 to {MAX_VARIANT}, each another layout")
        super().add_arguments(parser)

    def request_from(self, options: Json) -> Json:
        fields = {name: options[name] for name in LayoutRequest.model_fields if name != "site"}
        return fields | {"goal": " ".join(options["goal"])}

    def answer(self, request: object) -> Json:
        return goals.answer(parse(LayoutRequest, request)).as_json()

    def describe(self, reply: Json) -> Iterable[str]:
        yield from describe_site(reply["site"])
        yield ""
        yield (
            f"{reply['width_ft']} × {reply['length_ft']} ft, north at the {reply['north']}, {reply['season']} "
            f"{reply['year']}. {reply['fill']:.0%} planted, Fit Score {reply['fit_score']}."
        )
        blocks = reply["placements"]
        codes = {slug: look.code for slug, look in looks_for({b["slug"]: b["plant"] for b in blocks}).items()}
        rows = [[". "] * reply["width_ft"] for _ in range(reply["length_ft"])]
        for block in blocks:
            for y in range(block["y"], block["y"] + block["h"]):
                rows[y][block["x"] : block["x"] + block["w"]] = [codes[block["slug"]]] * block["w"]
        yield from ("", *(" ".join(row) for row in rows), "")
        for slug, block in {block["slug"]: block for block in blocks}.items():
            count, sowing = sum(each["count"] for each in blocks if each["slug"] == slug), block["sowing"]
            when = f", in from {sowing['opens']} to {sowing['closes']}" if sowing else ""
            yield f"{codes[slug]} {block['plant']} ({block['botanical_name']}): {count}{when}"
            yield from (f"  ! {caution}" for caution in block["cautions"])
        yield ""
        yield from (f"! Left out {each['plant']}. {each['reason']}" for each in reply["left_out"])
        yield from (f"! {warning}" for warning in reply["warnings"])
        yield from reply["notes"]
