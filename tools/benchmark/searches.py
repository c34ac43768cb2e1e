"""Times one gardener's searches and pages, with nobody else on the server."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from django.core.cache import cache
from django.urls import reverse

from tools.benchmark import browsing, growth, references
from tools.benchmark.figures import Figure, as_multiple
from tools.benchmark.questions import PLACES, Question
from tools.scratch.client import Gardener

# The things compared take turns in rounds of this many, so that a change in the machine's pace falls on all alike.
ROUND = 10
# Untimed passes, so that each web process has most likely met what is meant to be familiar.
WARMING_PASSES = 4
HISTORY_SIZES = (10, 10_000)
HISTORY_VIEWS = 100
MOST_KB = 100


@dataclass(frozen=True)
class Times:
    """Medians, in milliseconds."""

    baseline: float
    new: float
    seen: float


def time_searches(url: str, questions: Sequence[Question], *, repeats: int = WARMING_PASSES) -> Times:
    """The server must be newly started, or the words would not be new to it."""
    gardener = _warmed(url)
    baseline, new, seen = [], [], []
    for start in range(0, len(questions), ROUND):
        some = questions[start : start + ROUND]
        baseline += [references.baseline_ms(question) for question in some]
        new += _timed(gardener, some)
        _timed(gardener, [*some] * repeats)
        seen += _timed(gardener, some)
    return Times(median(baseline), median(new), median(seen))


def history(url: str, question: Question) -> Iterator[Figure]:
    gardeners = [browsing.new_gardener(url) for _ in HISTORY_SIZES]
    for gardener, size in zip(gardeners, HISTORY_SIZES, strict=True):
        browsing.search(gardener, question)
        growth.fill_history(gardener.user, size)
    views = [[browsing.fetch(each, reverse("history")).ms for each in gardeners] for _ in range(HISTORY_VIEWS)]
    few, many = map(median, zip(*views, strict=True))
    yield Figure(f"History of {HISTORY_SIZES[0]} searches", f"{few:.1f} ms")
    yield as_multiple(f"History of {HISTORY_SIZES[1]:,} searches, against that", many, few, 1.5)


def page_weight(url: str, questions: Sequence[Question]) -> Figure:
    gardener = browsing.new_gardener(url)
    pages = [browsing.search(gardener, question)[0] for question in questions[:ROUND]]
    kb = max(browsing.bytes_on_the_wire(gardener, page) for page in pages) / 1000
    return Figure("The results page with its CSS and scripts", f"{kb:.0f} KB", f"at most {MOST_KB} KB", kb <= MOST_KB)


def _warmed(url: str) -> Gardener:
    """Cached weather means that someone has searched at the place already."""
    # Whatever this process or an earlier server left there would spare this one work.
    cache.clear()
    gardener = browsing.new_gardener(url)
    _timed(gardener, [Question("anything", place) for place in PLACES] * 2 * WARMING_PASSES)
    return gardener


def _timed(gardener: Gardener, questions: Sequence[Question]) -> list[float]:
    return [browsing.search(gardener, question)[1] for question in questions]
