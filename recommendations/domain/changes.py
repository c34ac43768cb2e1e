"""What differs between a saved search and the same search run again."""

from collections.abc import Iterator
from typing import Any

from species.domain.explanations import listed
from species.domain.vocabulary import WHO

Json = dict[str, Any]

_SITE_FIGURES = (
    ("annual_rain_mm", "The yearly rain", " mm"),
    ("winter_low_c", "The winter low", " °C"),
    ("summer_high_c", "The summer high", " °C"),
    ("season", "The season", ""),
)
_PLANT_FACTS = (("thorns", "thorns"), ("aggressive_roots", "roots"), ("height_m", "height"))


def changes_between(before: Json, after: Json) -> list[str]:
    return [
        *_guards_lost(before, after),
        *_site_changes(before["site"], after["site"]),
        *_plant_changes(before["results"], after["results"]),
    ]


def _guarded(reply: Json) -> list[str]:
    chips = reply["understood"].get("conditions", [])
    return [who for who in WHO if any(chip["kind"] == "toxicity" and who in chip["value"] for chip in chips)]


def _guards_lost(before: Json, after: Json) -> Iterator[str]:
    if lost := [who for who in _guarded(before) if who not in _guarded(after)]:
        yield f"Plants that are toxic to {listed(lost, 'or')} were left out then, and are not left out now."


def _site_changes(before: Json, after: Json) -> Iterator[str]:
    for key, name, unit in _SITE_FIGURES:
        if before[key] != after[key]:
            yield f"{name} was {before[key]}{unit}, and is now {after[key]}{unit}."
    if before["degraded"] != after["degraded"]:
        yield "Live weather could not be had this time." if after["degraded"] else "Live weather is included this time."


def _plant_changes(before: list[Json], after: list[Json]) -> Iterator[str]:
    earlier = {plant["slug"]: (place, plant) for place, plant in enumerate(before, 1)}
    for place, plant in enumerate(after, 1):
        name = plant["common_name"]
        if plant["slug"] not in earlier:
            yield f"{name} is new to the list."
            continue
        old_place, old = earlier.pop(plant["slug"])
        if place != old_place:
            yield f"{name} moved from number {old_place} to number {place}."
        for who, toxicity in plant["toxicity"].items():
            if toxicity != old["toxicity"][who]:
                yield f"{name}: toxicity to {who} was “{old['toxicity'][who]}”, and is now “{toxicity}”."
        for key, fact in _PLANT_FACTS:
            if plant[key] != old[key]:
                yield f"{name}: what we know of its {fact} has been corrected."
        for caution in plant["cautions"]:
            if caution not in old["cautions"]:
                yield f"{name} has a new caution. {caution}"
    for _, plant in earlier.values():
        yield f"{plant['common_name']} is no longer on the list."
