"""The layers of each purpose: which plants each takes, and how closely. All of it is our judgement."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from climate.domain.ground import Sun
from climate.domain.site import Site
from planner.domain.mixes.candidates import Plant, is_safe_for
from planner.domain.mixes.density import by_rain, woody_per_hectare
from planner.domain.mixes.request import MixRequest, Purpose
from species.domain.entry import Entry
from species.domain.traits import forms_of
from species.domain.vocabulary import Form, GrowthRate, Lifespan, Role, Tolerance, Use
from wording.messages import Message, message
from wording.units import HECTARE_M2

TALL_TREE_M = 15
# Where no tree grows that tall, the canopy is those that reach this share of the tallest.
TALL_SHARE = 0.75
LEAST_SHRUB_M, LEAST_SCREEN_M, TALLEST_HERB_M = 0.8, 1.8, 2.5
HEDGEROW_TREES_FROM_M, HEDGEROW_TREE_SPACING_M = 60, 15
# Each kind of wildflower may have this much of a meadow's ground, up to the second share for them all.
WILDFLOWER_SHARE, WILDFLOWERS_SHARE = 0.1, 0.4
# What a plant that is not known for the job is worth: it goes in only for want of better.
STOPGAP = 0.25

_SHRUBS = message("layer.shrubs", "shrubs")
_SMALL_TREES = message("layer.small_trees", "small trees")


@dataclass(frozen=True)
class Recipe:
    # Its code is stored with the plants that are saved from it.
    name: Message
    # What a plant is worth in this layer. 0 keeps it out.
    suits: Callable[[Plant], float]
    # Spacing is this share of the plants' grown spread, or `least_spacing_m` if that is more.
    spread_share: float
    least_spacing_m: float = 0
    most_kinds: int = 6
    # The share of the planted ground that it is spread over. Layers of different heights stand on the same ground.
    ground_share: float = 1
    # The least width of a row.
    least_band_m: float = 0
    # A layer of grasses is all one family.
    caps_families: bool = True
    # Set out in clumps, up to one plant for each tree and shrub, and not over the whole ground.
    is_clumped: bool = False


def recipes(request: MixRequest, site: Site, pool: Sequence[Plant]) -> list[Recipe]:
    """A strip's are its rows in order, from the wind or the water. Where room is short the earlier ones get it."""
    heights = [each.entry.height_max_m or 0 for each in pool if _is_tree(each.entry)]
    tall_m = min(TALL_TREE_M, TALL_SHARE * max(heights, default=math.inf))
    match request.purpose:
        case Purpose.SHELTERBELT:
            return _shelterbelt(site, tall_m)
        case Purpose.HEDGE:
            return _hedge(site, request)
        case Purpose.STREAM_BANK:
            return _stream_bank(site)
        case Purpose.MEADOW:
            return _meadow(site, pool)
        case _:
            return _forest(site, tall_m, is_food=request.purpose == Purpose.FOOD_FOREST)


def _is_tree(entry: Entry, least_m: float = 0, under_m: float = math.inf) -> bool:
    return entry.form == Form.TREE and least_m <= (entry.height_max_m or 0) < under_m


def _is_a_pole(entry: Entry) -> bool:
    """A palm or a tree yucca stops no wind, and closes no canopy."""
    return _is_tree(entry) and entry.family in ("Arecaceae", "Asparagaceae", "Cactaceae")


def _is_shrub(entry: Entry, least_m: float = LEAST_SHRUB_M) -> bool:
    return entry.form == Form.SHRUB and (entry.height_max_m or 0) >= least_m


def _is_low(entry: Entry, most_m: float = math.inf) -> bool:
    is_soft = entry.form in (Form.GRASS, Form.HERB) and not forms_of(entry) & {"bamboo", "fern"}
    return is_soft and (entry.height_max_m or 0) <= most_m


def _has(entry: Entry, *traits: Use | Role) -> bool:
    return not {*entry.uses, *entry.ecological_roles}.isdisjoint(traits)


def _forest(site: Site, tall_m: float, *, is_food: bool) -> list[Recipe]:
    def worth(entry: Entry, role: Role) -> float:
        if is_food:
            return (1 if Use.FRUIT in entry.uses else 0.7) * (1 if is_safe_for(entry, ["people"]) else 0.4)
        known = 1 if role in entry.ecological_roles else STOPGAP if _is_a_pole(entry) else 0.6
        return known * (0.8 if entry.spreading else 1.1 if _has(entry, Role.PIONEER) else 1)

    def woody(name: Message, takes: Callable[[Entry], bool], role: Role, spread: float, share: float) -> Recipe:
        """`share` is the layer's, of all the trees and shrubs."""
        # Trees in a wood grow narrower than in the open, but fruit needs light on the whole crown.
        spread *= 1 if is_food else 0.6
        spacing_m = math.sqrt(HECTARE_M2 / max(share * woody_per_hectare(site), 1))
        most_kinds = 8 if role == Role.CANOPY else 7
        return Recipe(name, lambda plant: takes(plant.entry) * worth(plant.entry, role), spread, spacing_m, most_kinds)

    def covers(plant: Plant) -> float:
        return _is_low(plant.entry, TALLEST_HERB_M) * worth(plant.entry, Role.GROUND_COVER)

    canopy, small = by_rain(site, 0.1, 0.2), 0.3
    tallest, ground = message("layer.canopy_trees", "canopy trees"), message("layer.ground_layer", "ground layer")
    layers = [
        woody(tallest, partial(_is_tree, least_m=tall_m), Role.CANOPY, 1, canopy),
        woody(_SMALL_TREES, partial(_is_tree, under_m=tall_m), Role.UNDERSTOREY, 1.25, small),
        woody(_SHRUBS, _is_shrub, Role.UNDERSTOREY, 1.5, 1 - canopy - small),
    ]
    return [*layers, Recipe(ground, covers, 1, is_clumped=True)] if is_food else layers


def _screens(entry: Entry) -> float:
    if _is_a_pole(entry):
        return 0
    known = 1 if _has(entry, Use.WINDBREAK) else 0.7 if _has(entry, Use.SCREEN, Use.HEDGE) else STOPGAP
    drawbacks = (entry.growth_rate == GrowthRate.SLOW) + bool(entry.aggressive_roots)
    return known * (1.3 if entry.evergreen else 1) * 0.75**drawbacks


def _shelterbelt(site: Site, tall_m: float) -> list[Recipe]:
    def tall(plant: Plant) -> float:
        # A narrow crown closes the row sooner and shades less of the field.
        return _is_tree(plant.entry, tall_m) * _screens(plant.entry) * min(1, 10 / plant.spread_m)

    def small(plant: Plant) -> float:
        return _is_tree(plant.entry, under_m=tall_m) * _screens(plant.entry)

    share = by_rain(site, 0.65, 0.4)
    return [
        Recipe(_SHRUBS, lambda c: _is_shrub(c.entry, LEAST_SCREEN_M) * _screens(c.entry), share, 1, least_band_m=2),
        Recipe(message("layer.tall_trees", "tall trees"), tall, share, 3, most_kinds=5, least_band_m=4),
        Recipe(_SMALL_TREES, small, share, 2, most_kinds=5, least_band_m=3),
    ]


def _hedge(site: Site, request: MixRequest) -> list[Recipe]:
    def hedges(plant: Plant) -> float:
        entry = plant.entry
        known = 1 if _has(entry, Use.HEDGE) else 0.5 if _has(entry, Use.SCREEN) else STOPGAP
        is_clipped_tree = _is_tree(entry, under_m=TALL_TREE_M / 2) and _has(entry, Use.HEDGE)
        return (_is_shrub(entry, LEAST_SCREEN_M) or is_clipped_tree) * known * min(1, 3 / plant.spread_m)

    def stands_in_a_hedge(plant: Plant) -> float:
        entry = plant.entry
        is_gentle = _is_tree(entry, under_m=TALL_TREE_M + 1) and not entry.aggressive_roots
        return is_gentle * (1 if _has(entry, Use.HEDGE, Use.WINDBREAK, Use.SCREEN, Use.FRUIT) else 0.6)

    hedging, trees = message("layer.hedging", "hedging"), message("layer.hedgerow_trees", "hedgerow trees")
    rows = [
        Recipe(hedging, hedges, by_rain(site, 0.45, 0.25), 0.4, most_kinds=7, least_band_m=1),
        Recipe(trees, stands_in_a_hedge, 1, HEDGEROW_TREE_SPACING_M, most_kinds=5, least_band_m=3),
    ]
    return rows if request.line_m >= HEDGEROW_TREES_FROM_M else rows[:1]


def _stream_bank(site: Site) -> list[Recipe]:
    def binds(entry: Entry) -> float:
        return 1 if _has(entry, Use.EROSION_CONTROL, Role.SOIL_BINDER) else 0.6

    def stands_floods(entry: Entry) -> float:
        tolerance = {Tolerance.HIGH: 1, Tolerance.MODERATE: 0.45}.get(entry.waterlogging_tolerance, 0)
        return tolerance * binds(entry) * (1.3 if entry.needs_groundwater else 1)

    def at_the_edge(plant: Plant) -> float:
        entry = plant.entry
        holds = _is_low(entry) and entry.lifespan != Lifespan.ANNUAL
        return holds * stands_floods(entry) * (1 if entry.form == Form.GRASS else 0.6)

    def on_top(plant: Plant) -> float:
        entry = plant.entry
        is_out_of_reach = plant.needs_the_stream or (entry.needs_groundwater and plant.verdict.rain.is_below)
        known = binds(entry) * (0.5 if entry.needs_groundwater else 1)
        return (_is_tree(entry) and not is_out_of_reach) * known * min(1, 10 / plant.spread_m)

    share = by_rain(site, 0.7, 0.4)
    edge, top = message("layer.waters_edge", "water's edge"), message("layer.top_of_the_bank", "top of the bank")
    shrubs, trees = message("layer.bank_shrubs", "bank shrubs"), message("layer.bank_trees", "bank trees")
    return [
        Recipe(edge, at_the_edge, 0.6, 0.3, least_band_m=1, caps_families=False),
        Recipe(shrubs, lambda c: _is_shrub(c.entry) * stands_floods(c.entry), share, 1, least_band_m=2),
        Recipe(trees, lambda c: _is_tree(c.entry) * stands_floods(c.entry), share, 3, most_kinds=5, least_band_m=4),
        Recipe(top, on_top, by_rain(site, 1.2, 0.5), 3, most_kinds=5, least_band_m=4),
    ]


def _meadow(site: Site, pool: Sequence[Plant]) -> list[Recipe]:
    def worth(entry: Entry, form: Form) -> float:
        if not (entry.form == form and _is_low(entry, TALLEST_HERB_M)):
            return 0
        known = 1 if form == Form.GRASS or _has(entry, Role.NECTAR, Role.LARVAL_HOST) else STOPGAP
        is_of_the_woods = Sun.SHADE in entry.sun or _has(entry, Role.UNDERSTOREY)
        return known * (0.7 if entry.spreading else 1) * (0.4 if is_of_the_woods else 1)

    grass_kinds, flower_kinds = (sum(worth(c.entry, form) > 0 for c in pool) for form in (Form.GRASS, Form.HERB))
    flowers = min(WILDFLOWERS_SHARE, WILDFLOWER_SHARE * flower_kinds) if grass_kinds else 1
    share = by_rain(site, 1.2, 0.6)
    grasses, herbs = message("layer.grasses", "grasses"), message("layer.wildflowers", "wildflowers")
    return [
        Recipe(
            grasses, lambda c: worth(c.entry, Form.GRASS), share, 0.3, ground_share=1 - flowers, caps_families=False
        ),
        Recipe(herbs, lambda c: worth(c.entry, Form.HERB), share, 0.3, ground_share=flowers, most_kinds=10),
    ]
