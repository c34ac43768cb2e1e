"""A size or a zone that a goal gives."""

import math
import re

from climate.domain.request import read_zone
from planner.domain.grid import MAX_SIDE_FT
from reading.glossary import in_english
from reading.inputs import InputError, refusal
from reading.quantities import sides_at, sides_in_metres
from reading.tokens import tokenise
from wording.messages import marked
from wording.units import FOOT_M

_ZONE = re.compile(r"\b(?:zone|usda)[ :#‑−-]*(\d+(?:[a-z]\b| [ab]\b(?! [a-z]))?)")
# One star before a number multiplies. Any other is a bullet or emphasis.
_TIMES = re.compile(r"(?<![*,]) \* ?(?=\d)|(?<=[\w'\"’”′″])\* ?(?=\d)")
# 1.2 m is an inch short of 4 ft, and counts as 4.
_SHORTFALL_FT = 0.25


def read_figures(goal: str) -> tuple[tuple[int, int] | None, str | None, str]:
    """The size, the zone, and the goal with these blanked out."""
    text, zone = _TIMES.sub(" x ", goal.lower().replace("’", "'")).replace("*", " "), None
    if found := _ZONE.search(text):
        try:
            zone = read_zone(found[1])
        except InputError as error:
            raise InputError(error.message, "goal") from None
        text = _blanked(text, *found.span())
    tokens = in_english(tokenise(text))
    for at in range(len(tokens)):
        sides = sides_at(tokens, at)
        if feet := [metres / FOOT_M for metres in sides_in_metres(sides, "ft")]:
            start, end = tokens[at].start, tokens[max(side.end for side in sides) - 1].end
            return _in_cells(feet, text[start:end]), zone, _blanked(text, start, end)
    return None, zone, text


def _blanked(text: str, start: int, end: int) -> str:
    return f"{text[:start]} , {text[end:]}"


def _in_cells(feet: list[float], typed: str) -> tuple[int, int]:
    if not all(1 <= side + _SHORTFALL_FT < MAX_SIDE_FT + 1 for side in feet):
        template = marked(
            "A bed cannot be {size}: each side must be from 1 to {most} ft. "
            "For larger ground, make several beds or a planting mix."
        )
        raise refusal("goal.impossible_size", template, "goal", size=typed[:40], most=MAX_SIDE_FT)
    width, length = (math.floor(side + _SHORTFALL_FT) for side in feet)
    return width, length
