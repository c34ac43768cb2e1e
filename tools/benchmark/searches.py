"""Times one gardener's searches and pages, with nobody else on the server."""

import re
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from tools.benchmark import references
from tools.benchmark.figures import Figure
from tools.benchmark.questions import PLACES, Question
from tools.scratch.client import Answer, Gardener

# The things compared take turns in rounds of this many, so that a change in the machine's pace falls on all alike.
ROUND = 10
# Untimed passes, so that each web process has most likely encoded what is meant to be familiar.
WARMING_PASSES = 4
MOST_KB = 100


class Times(NamedTuple):
    """Medians, in milliseconds."""

    baseline: float
    new: float
    seen: float


def time_searches(url: str, questions: Sequence[Question], *, repeats: int = WARMING_PASSES) -> Times:
    """The server must be newly started, or the words would not be new to it."""
    gardener = Gardener.new(url)
    # Cached weather means that someone has searched at the place already.
    _timed(gardener, [Question("anything", place) for place in PLACES] * 2 * WARMING_PASSES)
    baseline, new, seen = [], [], []
    for start in range(0, len(questions), ROUND):
        some = questions[start : start + ROUND]
        baseline += [references.baseline_ms(question) for question in some]
        new += _timed(gardener, some)
        _timed(gardener, [*some] * repeats)
        seen += _timed(gardener, some)
    return Times(median(baseline), median(new), median(seen))


def page_weight(url: str, questions: Sequence[Question]) -> Figure:
    gardener = Gardener.new(url)
    pages = [gardener.fetch(question.search(gardener).headers["HX-Push-Url"]) for question in questions[:ROUND]]
    kb = max(_bytes_on_the_wire(gardener, page) for page in pages) / 1000
    return Figure("The results page with its CSS and scripts", f"{kb:.0f} KB", f"at most {MOST_KB} KB", kb <= MOST_KB)


def _bytes_on_the_wire(gardener: Gardener, page: Answer) -> int:
    """With all that it links, as sent to a browser that holds none of it yet."""
    assets = set(re.findall(r'<(?:link|script|img)\b[^>]*?\b(?:href|src)="(/[^"]+)"', page.text))
    return len(page.body) + sum(len(gardener.fetch(asset).body) for asset in assets)


def _timed(gardener: Gardener, questions: Sequence[Question]) -> list[float]:
    return [question.search(gardener).ms for question in questions]
