import time
from collections.abc import Iterator
from statistics import median
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from planner import goals
from planner.domain.layouts import problem_of
from planner.domain.optimiser.exact import gap_between, solve_exactly
from planner.domain.optimiser.search import search
from planner.domain.requests import LayoutRequest
from reading.inputs import parse

GOALS = (
    ("Columbus, Ohio", "a salsa garden"),
    ("Columbus, Ohio", "beans, onions, garlic and peas"),
    ("Columbus, Ohio", "three sisters"),
    ("Minneapolis", "tomatoes, potatoes, beans, onions and cabbage"),
    ("Sacramento", "a salad bed but no radishes"),
    ("Sacramento", "herbs"),
    ("Pune", "bhindi, baingan and mirchi"),
    ("Delhi", "palak, methi and 2 tomatoes"),
)
# With the seconds that each may take.
TIMED = {(4, 8): 1, (20, 30): 5, (40, 40): None}
SMALL = ((3, 3), (4, 4), (3, 6), (4, 6), (4, 8))
WIDEST_GAP = 0.05


class Command(BaseCommand):
    help = "Time layouts, and compare those of small beds with an exact solver's."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--check", action="store_true", help="exit 1 on a miss")
        parser.add_argument("--solver-seconds", type=float, default=120, help="for each small bed; 0 skips them")

    def handle(self, *args: Any, **options: Any) -> None:
        misses = [*self._times(), *(self._gaps(options["solver_seconds"]) if options["solver_seconds"] else ())]
        if misses and options["check"]:
            raise CommandError(f"Missed: {'; '.join(misses)}.")

    def _times(self) -> Iterator[str]:
        self.stdout.write("| Bed | Median (s) | Slowest (s) | Least planted |\n|---|---|---|---|")
        for (width, length), limit in TIMED.items():
            bed, seconds, fills = f"{width} × {length}", [], []
            for request in _requests(width, length):
                start = time.perf_counter()
                fills.append(goals.answer(request).fill)
                seconds.append(time.perf_counter() - start)
            self.stdout.write(f"| {bed} | {median(seconds):.2f} | {max(seconds):.2f} | {min(fills):.0%} |")
            if limit and max(seconds) >= limit:
                yield f"{bed} took {max(seconds):.2f} s"

    def _gaps(self, seconds: float) -> Iterator[str]:
        """A gap leaves out the points for a crop's presence, which would hide it."""
        self.stdout.write("\n| Bed | Proved | Ours is the best | Widest gap |\n|---|---|---|---|")
        for width, length in SMALL:
            bed, gaps = f"{width} × {length}", []
            for request in _requests(width, length):
                reading, setting = goals.prepare(request)
                problem = problem_of(reading.goal, setting)
                if (best := solve_exactly(problem, seconds)) is not None:
                    gaps.append(gap_between(search(problem) or [], best, problem))
            equal, widest = sum(gap < 1e-6 for gap in gaps), max(gaps, default=1)
            self.stdout.write(f"| {bed} | {len(gaps)} of {len(GOALS)} | {equal} | {widest:.1%} |")
            if widest > WIDEST_GAP:
                yield f"{bed} fell {widest:.1%} short"


def _requests(width: int, length: int) -> Iterator[LayoutRequest]:
    for place, goal in GOALS:
        site = {"place": place, "date": "2027-02-01"}
        yield parse(LayoutRequest, {"site": site, "width_ft": width, "length_ft": length, "goal": goal})
