"""Times the pages whose work must not grow with what a gardener, or the catalogue, holds."""

import json
from collections.abc import Iterator
from statistics import median

from django.urls import reverse

from gardens.services import save_plant
from planner import plans
from planner.models import Plan
from species.models import Species
from tools.benchmark import growth
from tools.benchmark.figures import Figure, as_multiple
from tools.benchmark.questions import Question
from tools.scratch.client import Gardener

MOST_TIMES = 3
GARDENS, PLANTS = 100, 200
WARMING, TIMED = 10, 50
HISTORY_SIZES, HISTORY_VIEWS = (10, 10_000), 100
GOAL = "a family vegetable garden"


def history(url: str, question: Question) -> Iterator[Figure]:
    gardeners = [Gardener.new(url) for _ in HISTORY_SIZES]
    for gardener, size in zip(gardeners, HISTORY_SIZES, strict=True):
        question.search(gardener)
        growth.fill_history(gardener.user, size)
    views = [[each.fetch(reverse("history")).ms for each in gardeners] for _ in range(HISTORY_VIEWS)]
    few, many = map(median, zip(*views, strict=True))
    yield Figure(f"History of {HISTORY_SIZES[0]} searches", f"{few:.1f} ms")
    yield as_multiple(f"History of {HISTORY_SIZES[1]:,} searches, against that", many, few, 1.5)


def home_page(url: str) -> Iterator[Figure]:
    gardeners = [Gardener.new(url) for _ in range(2)]
    plants = Species.objects.published().order_by("slug")[:PLANTS]
    for gardener in gardeners:
        garden = gardener.garden()
        for species in plants:
            save_plant(garden, species, 1, "")
    growth.copy_garden(garden, GARDENS)
    views = [[each.fetch(reverse("finder")).ms for each in gardeners] for _ in range(WARMING + TIMED)]
    one, many = map(median, zip(*views[WARMING:], strict=True))
    yield Figure(f"The home page with a garden of {PLANTS} plants", f"{one:.1f} ms")
    yield as_multiple(f"With {GARDENS} such gardens, against that", many, one, MOST_TIMES)
    later = median(gardeners[1].fetch(reverse("gardens-today")).ms for _ in range(WARMING))
    yield Figure("The check of the other gardens, which follows once that page is shown", f"{later:.1f} ms")


def canvas_save(url: str, catalogue_size: int) -> Iterator[Figure]:
    """It leaves the catalogue grown."""
    gardener = Gardener.new(url)
    plan = gardener.new_plan(4, 8)
    gardener.fetch(reverse("plan-lay-out", args=[plan.pk]), {"goal": GOAL, "revision": "0"}, as_script=True)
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
        times.append(gardener.fetch(path, {"edit": json.dumps(edit)}, as_script=True).ms)
    return median(times[WARMING:])
