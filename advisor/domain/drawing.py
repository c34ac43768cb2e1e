"""Lays out the chains of the first steps: actions on the left, metrics in a column, and their links as arcs."""

from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any

from advisor.domain.replies import Action

WIDTH, ROW = 320, 34
ACTION_X, ACTION_RADIUS = 15, 13
BOX_X, BOX_WIDTH, BOX_HEIGHT = 76, 186, 26
MOST_BULGE = 70


def chain_drawing(first: list[Action]) -> dict[str, Any] | None:
    """None when no first step helps a known problem."""
    chains = [(number, chain.steps) for number, each in enumerate(first, 1) for chain in each.chains]
    steps = {step.metric: step for _, chain in chains for step in chain}
    if not steps:
        return None
    links = dict.fromkeys((a.metric, b.metric) for _, chain in chains for a, b in pairwise(chain))
    try:
        order = list(TopologicalSorter({key: [a for a, b in links if b == key] for key in steps}).static_order())
    except CycleError:
        order = list(steps)
    height = ROW * max(len(order), len(first))
    rows = {key: ROW * row + ROW // 2 for row, key in enumerate(order)}
    actions = {number: round(height * (number - 0.5) / len(first)) for number in range(1, len(first) + 1)}
    start, middle, right = ACTION_X + ACTION_RADIUS, (ACTION_X + ACTION_RADIUS + BOX_X) // 2, BOX_X + BOX_WIDTH
    moves = dict.fromkeys((number, rows[chain[0].metric]) for number, chain in chains)

    def arc(leaves: int, lands: int) -> str:
        bulge = right + min(MOST_BULGE, 14 + abs(lands - leaves) // 4)
        return f"M{right} {leaves + 5}C{bulge} {leaves + 5} {bulge} {lands - 5} {right} {lands - 5}"

    return {
        "width": WIDTH,
        "height": height,
        "box": {"x": BOX_X, "width": BOX_WIDTH, "height": BOX_HEIGHT, "middle": BOX_X + BOX_WIDTH // 2},
        "action": {"x": ACTION_X, "radius": ACTION_RADIUS},
        "boxes": [(steps[key], y, y - BOX_HEIGHT // 2) for key, y in rows.items()],
        "actions": list(actions.items()),
        "moves": [(n, f"M{start} {actions[n]}C{middle} {actions[n]} {middle} {y} {BOX_X} {y}") for n, y in moves],
        "links": [arc(rows[a], rows[b]) for a, b in links],
    }
