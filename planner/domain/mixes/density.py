"""How closely to plant. Every constant is our judgement."""

import math

from climate.domain.site import Site
from planner.domain.mixes.request import Cover, MixRequest, Purpose

LEAST_WOODY_PER_HECTARE, MOST_WOODY_PER_HECTARE = 80, 1600
HALF_DENSITY_RAIN_MM = 1100
WATERED_RAIN_MM = 900
# The share of the ground that is taken to be free for planting.
OPEN_SHARES = {Cover.TREES: 0.5, Cover.SCRUB: 0.7, Cover.GRASSLAND: 0.1}
# A meadow up to this size is planted throughout.
WHOLE_MEADOW_M2 = 100
PATCH_SIDE_M = 5


def rain_counted_mm(site: Site) -> float:
    return max(site.climate.annual_rain_mm, WATERED_RAIN_MM if site.irrigated else 0)


def by_rain(site: Site, driest: float, wettest: float) -> float:
    """From a desert's value towards a rainforest's, with no step at which a few millimetres change the answer."""
    squared = rain_counted_mm(site) ** 2
    return driest + (wettest - driest) * (squared / (squared + HALF_DENSITY_RAIN_MM**2))


def woody_per_hectare(site: Site) -> float:
    return by_rain(site, LEAST_WOODY_PER_HECTARE, MOST_WOODY_PER_HECTARE)


def open_share(request: MixRequest) -> float:
    return OPEN_SHARES.get(request.cover, 1)


def meadow_patches(request: MixRequest) -> int:
    """0 where all the open ground is planted. Nobody sets out plugs by the acre, so patches grow as its root."""
    open_m2 = request.area_m2 * open_share(request)
    if request.purpose != Purpose.MEADOW or open_m2 <= WHOLE_MEADOW_M2:
        return 0
    return math.floor(math.sqrt(WHOLE_MEADOW_M2 * open_m2) / PATCH_SIDE_M**2)


def planted_m2(request: MixRequest) -> float:
    return meadow_patches(request) * PATCH_SIDE_M**2 or request.area_m2 * open_share(request)


def paced(distance_m: float) -> float:
    """Rounded to what a person would measure out."""
    step = 0.05 if distance_m < 1 else 0.1 if distance_m < 5 else 0.5
    return round(max(round(distance_m / step), 1) * step, 2)
