"""From a request, a site and the catalogue to a mix. The same three always give the same mix."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from climate.domain.site import Site
from planner.domain.mixes import density
from planner.domain.mixes.candidates import Plant, admitted, candidates, is_safe_for
from planner.domain.mixes.mix import Layer, Mix
from planner.domain.mixes.recipes import Recipe, recipes
from planner.domain.mixes.request import Cover, MixRequest, Purpose
from planner.domain.mixes.variety import ENOUGH_KINDS, ROUNDS, SPECIES_CAP, ranked, shared_out
from species.domain.conditions import Condition
from species.domain.entry import Entry
from species.domain.vocabulary import Toxicity
from wording.messages import Message, marked, message

LEAST_PLANTS = 3
# A mix needs one of its first so many layers: flowers without grass are no meadow, nor shrubs alone a wood.
BODY_LAYERS = {Purpose.HEDGE: 1, Purpose.MEADOW: 1, Purpose.WOODLAND: 2, Purpose.FOOD_FOREST: 3}
# Many plants need another of their kind to set seed, and some of each will die.
LEAST_OF_A_KIND = 3
# A strip leaves half of a plot free, unless the plot is this many times longer than wide, and so is the strip.
STRIP_SHARE, STRIP_SHAPE = 0.5, 4

_NO_NATIVES = message(
    "mix.no_natives", "We know what is native only for the states of India and the US, so we cannot make a mix here."
)
_NO_PLANTS = marked("The catalogue has too few natives that would make a {purpose} here and meet your conditions.")
_NO_ROOM = marked("There is too little room for a mixed {purpose} at this rainfall. {remedy}")
_LONGER = message("mix.give_longer", "Give a longer line or a wider plot, or choose single plants.")
_LARGER = message("mix.give_larger", "Give a larger plot, or choose single plants.")


def build_mix(request: MixRequest, site: Site, entries: Iterable[Entry], conditions: Sequence[Condition] = ()) -> Mix:
    if refusal := _unfit(request, site):
        return Mix(request, site, refusal=refusal)

    pool, toxic = candidates(entries, site, conditions, request), []
    if request.purpose == Purpose.FOOD_FOREST:
        eaten = sorted((each for each in pool if each.entry.is_eaten), key=lambda each: -each.worth)
        harmful = (each.entry for each in eaten if each.entry.toxicity_people == Toxicity.TOXIC)
        toxic = [entry for entry in harmful if not entry.is_food_with_a_caution]
        pool = [each for each in eaten if each.entry not in toxic]
    layers = _layers(request, site, pool, conditions)
    return Mix(request, site, tuple(layers), _lack(request.purpose, layers), tuple(toxic))


def _unfit(request: MixRequest, site: Site) -> Message | None:
    if site.in_pots:
        return message("mix.pots", "Mixes are for open ground, and this garden grows in pots.")
    if request.cover == Cover.GRASSLAND and request.purpose != Purpose.MEADOW:
        return message(
            "mix.grassland",
            "A {purpose} does not belong on native grassland. Trees and shrubs would shade out its "
            "grasses and flowers and drive off the animals of open country, and it is very hard to bring back. "
            "A meadow mix can fill its bare patches instead.",
            purpose=request.purpose.label,
        )
    return None if site.location.region else _NO_NATIVES


def _lack(purpose: Purpose, layers: Sequence[Layer]) -> Message | None:
    body = layers[: BODY_LAYERS.get(purpose)]
    if not any(layer.kinds_allowed for layer in body):
        return message("mix.no_plants", _NO_PLANTS, purpose=purpose.label)
    if not any(layer.plants for layer in body) or sum(layer.count for layer in layers) < LEAST_PLANTS:
        return message("mix.no_room", _NO_ROOM, purpose=purpose.label, remedy=_LONGER if purpose.is_strip else _LARGER)
    return None


def _layers(request: MixRequest, site: Site, pool: Sequence[Plant], conditions: Sequence[Condition]) -> list[Layer]:
    if_fenced = admitted(pool, conditions)
    allowed = [each for each in if_fenced if is_safe_for(each.entry, request.grazed_by)]
    layers: list[Layer] = []
    # A meadow shares its ground among what can really go in, but a tree is tall or small whoever grazes there.
    for recipe in recipes(request, site, allowed if request.purpose == Purpose.MEADOW else pool):
        taken = [plant.entry for layer in layers for plant in layer.plants]
        everything, fenced, own = (_suited(recipe, each, taken) for each in (pool, if_fenced, allowed))
        layer = Layer(
            recipe,
            kinds_allowed=len(own),
            kinds_lost_to_stock=len(fenced) - len(own),
            kinds_lost_to_garden=len(everything) - len(fenced),
        )
        fitting = [each for each in own if request.purpose.is_strip or each.spread_m <= request.depth_m]
        choice = ranked(fitting, recipe.most_kinds, taken, caps_families=recipe.caps_families)
        layer = _filled(layer, choice, request, layers)
        layers.append(_as_row(layer, request, layers) if request.purpose.is_strip and layer.plants else layer)
    return layers


def _suited(recipe: Recipe, pool: Sequence[Plant], taken: Sequence[Entry]) -> list[Plant]:
    slugs = {entry.slug for entry in taken}
    worths = ((each, recipe.suits(each)) for each in pool if each.entry.slug not in slugs)
    return [replace(each, worth=each.worth * worth) for each, worth in worths if worth]


def _filled(layer: Layer, choice: Sequence[Plant], request: MixRequest, before: Sequence[Layer]) -> Layer:
    """The kinds set the spacing, and that the count, so try fewer kinds until the count can bear them."""
    recipe = layer.recipe
    # A row or a sward has to close. A wood need not, so there one kind never takes the place of four.
    fullness = min(1, SPECIES_CAP * len(choice)) if request.purpose.is_forest else 1
    for kinds in range(len(choice), 0, -1):
        chosen = choice[:kinds]
        shares = shared_out(chosen, ROUNDS, caps_families=recipe.caps_families)
        spread_m = sum(each.spread_m * share for each, share in zip(chosen, shares, strict=True)) / ROUNDS
        spacing_m = max(recipe.least_spacing_m, recipe.spread_share * spread_m)
        spacing_m = density.paced(spacing_m if recipe.is_clumped else spacing_m / math.sqrt(fullness))
        count = _count(recipe, spacing_m, request)
        if recipe.is_clumped:
            count = min(count, round(fullness * sum(each.count for each in before)))
        if kinds <= max(count // LEAST_OF_A_KIND, min(count, ENOUGH_KINDS)):
            counts = shared_out(chosen, count, caps_families=recipe.caps_families)
            plants = [replace(each, count=its) for each, its in zip(chosen, counts, strict=True)]
            return replace(layer, plants=tuple(sorted(plants, key=lambda plant: -plant.count)), spacing_m=spacing_m)
    return layer


def _count(recipe: Recipe, spacing_m: float, request: MixRequest) -> int:
    if request.purpose.is_strip:
        return math.floor(round(request.line_m * density.open_share(request) / spacing_m, 6))
    return round(density.planted_m2(request) * recipe.ground_share / spacing_m**2)


def _as_row(layer: Layer, request: MixRequest, before: Sequence[Layer]) -> Layer:
    """Emptied if the plot is too narrow for it."""
    rows = [each for each in before if each.plants]
    # Trees that stand far apart along a hedge need no such room across it.
    band_m = layer.recipe.least_band_m if request.purpose == Purpose.HEDGE else layer.spacing_m
    band_m = max(band_m, layer.recipe.least_band_m)
    is_all_strip = request.line_m >= STRIP_SHAPE * request.depth_m
    if sum(row.band_m for row in rows) + band_m > round(request.depth_m * (1 if is_all_strip else STRIP_SHARE), 6):
        return replace(layer, plants=(), spacing_m=0)
    gap_m = density.paced((rows[-1].band_m + band_m) / 2) if rows else 0
    return replace(layer, row=len(rows) + 1, band_m=band_m, gap_m=gap_m)
