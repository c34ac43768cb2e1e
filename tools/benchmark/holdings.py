"""Times the pages whose work must not grow with what a gardener, or the catalogue, holds."""

import json
from collections.abc import Iterator
from statistics import median

from django.urls import reverse

from gardens.services import save_plant
from planner import plans
from planner.models import Plan
from species.models import Species
from tools.benchmark import browsing, growth
from tools.benchmark.figures import Figure, as_multiple
from tools.scratch.client import Gardener

MOST_TIMES = 3
GARDENS, PLANTS = 100, 200
WARMING, TIMED = 10, 50
GOAL = "a family vegetable garden"


def home_page(url: str) -> Iterator[Figure]:
    gardeners = [browsing.new_gardener(url) for _ in range(2)]
    plants = Species.objects.published().order_by("slug")[:PLANTS]
    for gardener in gardeners:
        garden = browsing.garden_of(gardener)
        for species in plants:
            save_plant(garden, species, 1, "")
    growth.copy_garden(garden, GARDENS)
    views = [[browsing.fetch(each, reverse("finder")).ms for each in gardeners] for _ in range(WARMING + TIMED)]
    one, many = map(median, zip(*views[WARMING:], strict=True))
    yield Figure(f"The home page with a garden of {PLANTS} plants", f"{one:.1f} ms")
    yield as_multiple(f"With {GARDENS} such gardens, against that", many, one, MOST_TIMES)
    later = median(browsing.fetch(gardeners[1], reverse("gardens-today")).ms for _ in range(WARMING))
    yield Figure("The check of the other gardens, which follows once that page is shown", f"{later:.1f} ms")


def canvas_save(url: str, catalogue_size: int) -> Iterator[Figure]:
    """It leaves the catalogue grown."""
    gardener = browsing.new_gardener(url)
    plan = browsing.new_plan(gardener, 4, 8)
    browsing.fetch(gardener, reverse("plan-lay-out", args=[plan.pk]), {"goal": GOAL, "revision": "0"}, as_script=True)
    palette, shipped = len(plans.setting_of(plan).plants), _save_ms(gardener, plan)
    yield Figure(f"A canvas save with a palette of {palette:,}", f"{shipped:.1f} ms")
    growth.grow_catalogue(catalogue_size)
    palette, grown = len(plans.setting_of(plan).plants), _save_ms(gardener, plan)
    yield as_multiple(f"With a palette of {palette:,}, against that", grown, shipped, MOST_TIMES)


def _save_ms(gardener: Gardener, plan: Plan) -> float:
    """Each save locks or unlocks one plant of a full bed."""
    times = []
    for _ in range(WARMING + TIMED):
        plan.refresh_from_db()
        first, *others = plan.layout["placements"]
        placements = [first | {"locked": not first["locked"]}, *others]
        origin = plan.draft.origin.model_dump(mode="json", exclude={"codes"})
        edit = {"revision": plan.revision, "placements": placements, "origin": origin}
        path = reverse("plan-save", args=[plan.pk])
        times.append(browsing.fetch(gardener, path, {"edit": json.dumps(edit)}, as_script=True).ms)
    return median(times[WARMING:])
