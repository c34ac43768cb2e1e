"""What may not suit a plant in a bed. A mark informs, and never stops a gardener from placing it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from climate.domain.site import Site
from planner.domain.plants import BedPlant
from species.domain.explanations import listed
from species.domain.nativeness import is_invasive
from species.domain.suitability import FLOOR, NOT_KNOWN, Verdict, judge
from species.domain.vocabulary import Toxicity, in_words

UNKNOWN_TOXICITY = "Toxicity unknown"
# A food whose only danger to those who use the bed is one that people know to avoid.
TOXIC_IN_PART = "Toxic in part"


@dataclass(frozen=True)
class Mark:
    label: str
    text: str


def marks_of(plant: BedPlant, site: Site, used_by: Sequence[str]) -> list[Mark]:
    verdict = judge(plant.entry, site)
    invasive = [Mark("Invasive", "It is invasive here.")] if is_invasive(plant.entry, site.location) else []
    return [*_climate(verdict), *_ground(verdict), *toxicity_marks(plant, used_by), *invasive]


def _climate(verdict: Verdict) -> Iterator[Mark]:
    """The verdict gives an annual no winter, and the heat of its best growing season."""
    zone = verdict.site.zone
    if verdict.winter and verdict.winter.is_below and verdict.winter.score < FLOOR:
        yield Mark("Zone", f"It may not live through a winter in zone {zone}. Grow it for a season, or lift it.")
    elif verdict.winter and (verdict.winter.score < FLOOR or verdict.lacks_a_winter):
        yield Mark("Zone", f"It needs a colder winter than zone {zone} gives.")
    if not verdict.winter and not verdict.growing_season:
        yield Mark("Season", "The growing season here is too short or too cold for it.")
    elif verdict.summer.score < FLOOR:
        when = "Summer" if verdict.winter else "Even its best season"
        yield Mark("Season", f"{when} here is too {'cool' if verdict.summer.is_below else 'hot'} for it.")
    if verdict.rain_score < FLOOR:
        yield Mark("Rain", f"It may be too {'dry' if verdict.rain.is_below else 'wet'} for it here.")


def _ground(verdict: Verdict) -> Iterator[Mark]:
    entry, site = verdict.entry, verdict.site
    if verdict.sun_score < NOT_KNOWN:
        yield Mark("Sun", f"It wants {listed(entry.sun, 'or')}, and this bed has {in_words(site.sun or '')}.")
    if verdict.texture_score < NOT_KNOWN:
        yield Mark("Soil", f"It wants {listed(entry.soils, 'or')} soil, and this bed's is {site.soil}.")
    if verdict.ph_score < NOT_KNOWN:
        yield Mark("pH", f"It wants a pH of {entry.ph_min:g} to {entry.ph_max:g}, and this bed's is {site.ph:g}.")


def toxicity_marks(plant: BedPlant, used_by: Sequence[str]) -> Iterator[Mark]:
    entry = plant.entry
    if toxic := [who for who in used_by if entry.toxicity[who] == Toxicity.TOXIC]:
        is_food = toxic == ["people"] and entry.is_food_with_a_caution
        yield Mark(TOXIC_IN_PART if is_food else "Toxic", f"Toxic to {listed(toxic)}: {entry.toxic_parts.rstrip('.')}.")
    if unknown := [who for who in used_by if entry.toxicity[who] == Toxicity.UNKNOWN]:
        yield Mark(UNKNOWN_TOXICITY, f"Its toxicity to {listed(unknown)} is unknown.")


def objections(marks: Iterable[Mark]) -> list[Mark]:
    """Those that keep a plant from being added unasked."""
    return [mark for mark in marks if mark.label != TOXIC_IN_PART]
