"""What a gardener can ask of a plant, and how far an entry gives it, from 0 to 1. The thresholds are our judgement.

A fact that the catalogue does not know always scores 0.
"""

import calendar
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from climate.domain.ground import Soil, Sun
from climate.domain.seasons import MONTHS, months_of_season
from climate.domain.site import Site
from species.domain.entry import Entry
from species.domain.labels import label, term
from species.domain.vocabulary import (
    WHO,
    Colour,
    Form,
    GrowthRate,
    Lifespan,
    Role,
    Tolerance,
    Toxicity,
    Use,
    WaterDemand,
    Wildlife,
)
from wording.messages import Message, marked, message, month

# The least degree that meets a need.
ENOUGH = 0.5
# A tree with a crown this wide shades a patio, whatever it is grown for.
SHADY_SPREAD_M = 5
ACID_PH, ALKALINE_PH = 5.5, 8
MOST_OF_THE_YEAR_MONTHS = 8
_SEASONS = {
    "winter": marked("in winter"),
    "spring": marked("in spring"),
    "summer": marked("in summer"),
    "monsoon": marked("in the monsoon"),
    "autumn": marked("in autumn"),
}

_FAMILIES = {
    "palm": "Arecaceae",
    "cactus": "Cactaceae",
    "orchid": "Orchidaceae",
    "conifer": "Araucariaceae Cupressaceae Pinaceae Podocarpaceae Taxaceae",
    "fern": "Aspleniaceae Athyriaceae Blechnaceae Cibotiaceae Cyatheaceae Davalliaceae Dennstaedtiaceae "
    "Dryopteridaceae Nephrolepidaceae Onocleaceae Osmundaceae Polypodiaceae Pteridaceae Thelypteridaceae",
}
_BAMBOOS = {"Arundinaria", "Bambusa", "Dendrocalamus", "Drepanostachyum", "Melocanna", "Ochlandra", "Phyllostachys"}
# Groups that people ask for as they would a form, and the form that most of each group has.
GROUP_FORMS = {
    marked("palm"): Form.TREE,
    marked("conifer"): Form.TREE,
    marked("cactus"): Form.SHRUB,
    marked("fern"): Form.HERB,
    marked("orchid"): Form.HERB,
    marked("bamboo"): Form.GRASS,
}
_BY_TOLERANCE = {Tolerance.HIGH: 1, Tolerance.MODERATE: ENOUGH}
_KINDRED_USES: Mapping[Use, set[Use | Role]] = {
    Use.HEDGE: {Use.SCREEN},
    Use.SCREEN: {Use.HEDGE, Use.WINDBREAK},
    Use.WINDBREAK: {Use.SCREEN},
    Use.FOOD: {Use.FRUIT},
    Use.NITROGEN: {Role.NITROGEN_FIXER},
    Use.GREEN_MANURE: {Role.SOIL_BUILDER, Role.NITROGEN_FIXER},
    Use.EROSION_CONTROL: {Role.SOIL_BINDER},
    Use.RECLAMATION: {Role.PIONEER},
    Use.GROUND_COVER: {Role.GROUND_COVER},
}
_USE_WORDS = {
    Use.HEDGE: marked("a hedge"),
    Use.SCREEN: marked("a screen"),
    Use.WINDBREAK: marked("a windbreak"),
    Use.AVENUE: marked("an avenue"),
    Use.NITROGEN: marked("fixing nitrogen"),
    Use.RECLAMATION: marked("poor land"),
    Use.SACRED: marked("sacred use"),
}


@dataclass(frozen=True)
class Trait:
    words: Message
    degree: Callable[[Entry, Site], float]


Traits = Mapping[str, Trait]


def _is(words: str, field: str, degrees: Mapping[Any, float]) -> Trait:
    return Trait(term(words), lambda entry, site: degrees.get(getattr(entry, field), 0))


def _has(words: Message, field: str, value: object) -> Trait:
    return Trait(words, lambda entry, site: value in getattr(entry, field))


def _lacks(words: Message, field: str, value: str) -> Trait:
    return Trait(words, lambda entry, site: bool(getattr(entry, field)) and value not in getattr(entry, field))


def forms_of(entry: Entry) -> set[str]:
    """Its form, and any group that it belongs to."""
    groups = {group for group, families in _FAMILIES.items() if entry.family in families.split()}
    if entry.botanical_name.split()[0] in _BAMBOOS:
        groups.add("bamboo")
    return groups | ({entry.form} if entry.form else set())


def _form(form: str, *, is_wanted: bool) -> Trait:
    return Trait(label(form), lambda entry, site: (form in forms_of(entry)) == is_wanted)


def _use(use: Use) -> Trait:
    def degree(entry: Entry, site: Site) -> float:
        if use in entry.uses:
            return 1
        is_kindred = not _KINDRED_USES.get(use, set()).isdisjoint((*entry.uses, *entry.ecological_roles))
        is_broad = use == Use.SHADE and entry.form == Form.TREE and (entry.spread_max_m or 0) >= SHADY_SPREAD_M
        covers = use in (Use.SCREEN, Use.SHADE) and entry.form == Form.CLIMBER
        return ENOUGH * (is_kindred or is_broad or covers)

    return Trait(term(_USE_WORDS[use]) if use in _USE_WORDS else label(use), degree)


def _flowers_in(season: str) -> Trait:
    def degree(entry: Entry, site: Site) -> float:
        months = months_of_season(season, site.location.country, site.location.lat)
        shared = len(set(months) & set(entry.flowering_months))
        return 1 if shared > 1 else ENOUGH * shared

    return Trait(term(_SEASONS[season]), degree)


def _flowers_during(number: int) -> Trait:
    return _has(message("trait.in_month", "in {month}", month=month(number)), "flowering_months", number)


def _stands_drought(entry: Entry, site: Site) -> float:
    return max(_BY_TOLERANCE.get(entry.drought_tolerance, 0), ENOUGH * (entry.water_demand == WaterDemand.LOW))


FORMS: Traits = {str(form): _form(form, is_wanted=True) for form in (*Form, *GROUP_FORMS)}
NOT_FORMS: Traits = {form: _form(form, is_wanted=False) for form in FORMS}
LEAVES: Traits = {
    "evergreen": _is(marked("evergreen"), "evergreen", {True: 1}),
    "deciduous": _is(marked("deciduous"), "evergreen", {False: 1}),
}
GROWTH: Traits = {
    "fast": _is(marked("fast"), "growth_rate", {GrowthRate.FAST: 1, GrowthRate.MODERATE: 0.3}),
    "moderate": _is(marked("moderate"), "growth_rate", {GrowthRate.MODERATE: 1}),
    "slow": _is(marked("slow"), "growth_rate", {GrowthRate.SLOW: 1, GrowthRate.MODERATE: 0.3}),
}
LIFESPANS: Traits = {
    "annual": _is(marked("annual"), "lifespan", {Lifespan.ANNUAL: 1}),
    "perennial": _is(
        marked("perennial"), "lifespan", dict.fromkeys((Lifespan.SHORT, Lifespan.MEDIUM, Lifespan.LONG), 1)
    ),
    "long": _is(marked("long-lived"), "lifespan", {Lifespan.LONG: 1, Lifespan.MEDIUM: 0.3}),
}
THORNS: Traits = {
    "no": _is(marked("no thorns"), "thorns", {False: 1}),
    "yes": _is(marked("thorny"), "thorns", {True: 1}),
}
BERRIES: Traits = {
    "no": _is(marked("no berries"), "berries", {False: 1}),
    "yes": _is(marked("with berries"), "berries", {True: 1}),
}
SPREADING: Traits = {
    "no": _is(marked("stays where it is planted"), "spreading", {False: 1}),
    "yes": _is(marked("spreads"), "spreading", {True: 1}),
}
ROOTS: Traits = {"gentle": _is(marked("no aggressive roots"), "aggressive_roots", {False: 1})}
LITTER: Traits = {"little": _is(marked("little mess"), "messy", {False: 1})}
BROWSING: Traits = {"resists": _is(marked("resists browsing"), "resists_browsing", {True: 1})}
WETNESS: Traits = {
    "wet": _is(marked("wet ground"), "waterlogging_tolerance", _BY_TOLERANCE),
    "flooded": _is(marked("flooding"), "waterlogging_tolerance", {Tolerance.HIGH: 1, Tolerance.MODERATE: 0.3}),
}
SALT: Traits = {"yes": _is(marked("stands salt"), "salt_tolerance", _BY_TOLERANCE)}
DROUGHT: Traits = {"yes": Trait(term(marked("stands drought")), _stands_drought)}
REACTIONS: Traits = {
    "acid": Trait(term(marked("acid")), lambda entry, site: entry.ph_min is not None and entry.ph_min <= ACID_PH),
    "alkaline": Trait(term(marked("alkaline")), lambda entry, site: (entry.ph_max or 0) >= ALKALINE_PH),
}
SUNS: Traits = {sun.value: _has(label(sun), "sun", sun) for sun in Sun}
SOILS: Traits = {soil.value: _has(label(soil), "soils", soil) for soil in Soil}
POTS: Traits = {
    "yes": Trait(term(marked("in a pot")), lambda entry, site: bool(entry.min_pot_litres)),
    "no": Trait(term(marked("in the ground")), lambda entry, site: 1),
}
# Watering changes the site, and the verdict does the rest.
WATERING: Traits = {
    "yes": Trait(term(marked("with watering in dry months")), lambda entry, site: 1),
    "no": Trait(term(marked("no watering")), lambda entry, site: 1),
}
USES: Traits = {use.value: _use(use) for use in Use}
NOT_USES: Traits = {use.value: _lacks(USES[use].words, "uses", use) for use in Use}
WILDLIFE: Traits = {
    **{animal.value: _has(label(animal), "wildlife", animal) for animal in Wildlife},
    "caterpillars": _has(term(marked("caterpillars")), "ecological_roles", Role.LARVAL_HOST),
}
NOT_WILDLIFE: Traits = {animal.value: _lacks(label(animal), "wildlife", animal) for animal in Wildlife}
COLOURS: Traits = {colour.value: _has(label(colour), "flower_colours", colour) for colour in Colour}
NOT_COLOURS: Traits = {colour.value: _lacks(label(colour), "flower_colours", colour) for colour in Colour}
FLOWERING: Traits = {
    **{season: _flowers_in(season) for season in _SEASONS},
    "all_year": Trait(
        term(marked("most of the year")), lambda entry, site: len(entry.flowering_months) >= MOST_OF_THE_YEAR_MONTHS
    ),
    **{calendar.month_name[number].lower(): _flowers_during(number) for number in MONTHS},
}
HARMLESS: Traits = {who: _is(who, f"toxicity_{who}", {Toxicity.NONE_REPORTED: 1}) for who in WHO}
