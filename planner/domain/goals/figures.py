"""A size or a zone that a goal gives."""

import math
import re
from dataclasses import dataclass

from climate.domain.request import read_zone
from planner.domain.grid import MAX_SIDE_FT
from reading.inputs import InputError, refusal
from reading.numerals import NUMERAL, in_figures
from reading.units import LENGTHS_M
from wording.units import FOOT_M

_UNITS = "|".join(sorted(map(re.escape, LENGTHS_M.keys() - {"in"}), key=len, reverse=True))
_NUMBER = rf"(?a:{NUMERAL})|(?:(?<!\S)-)?(?<![\d.])\d+(?:,\d{{3}})*(?:[.,]\d+)?"
_INCHES = r"""(?:inches|inch|in|")(?![a-wyz]| (?:deep|high|tall))"""


def _side(name: str) -> str:
    # "In" is a unit only where no place can follow it.
    unit = rf"(?P<{name}_unit>{_UNITS}|in(?= ?(?:x|by|$)))(?![a-wyz])\.?"
    return rf"(?P<{name}>{_NUMBER})[ -]?(?:{unit}(?: ?(?P<{name}_inches>\d\d?) ?{_INCHES})?)?"


_SIZES = (
    re.compile(rf"{_side('a')}(?: wide)?[ -]?(?:x|by)[ -]?{_side('b')}"),
    re.compile(rf"{_side('a')} ?wide,? (?:and |by |x )?{_side('b')} ?long"),
    re.compile(rf"{_side('b')} ?long,? (?:and |by |x )?{_side('a')} ?wide"),
)
_ZONE = re.compile(r"\b(?:zone|usda)[ :#-]*(-?\d+(?:[a-z]\b| [ab]\b(?! [a-z]))?)")
_MARKS = str.maketrans({"×": "x", "’": "'", "′": "'", "”": '"', "″": '"', "−": "-", "‑": "-"})


@dataclass(frozen=True)
class Figures:
    size: tuple[int, int] | None
    zone: str | None
    # The goal with these blanked out.
    rest: str


def read_figures(goal: str) -> Figures:
    text, size, zone = goal.lower().translate(_MARKS), None, None
    # One star before a number multiplies. Any other is a bullet or emphasis.
    text = re.sub(r"(?<![*,]) \* ?(?=\d)|(?<=[\w'\"])\* ?(?=\d)", " x ", text).replace("*", " ")
    if found := _ZONE.search(text):
        try:
            zone = read_zone(found[1])
        except InputError as error:
            raise InputError(error.message, "goal") from None
        text = _blanked(text, found)
    if found := next(filter(None, (pattern.search(text) for pattern in _SIZES)), None):
        usual = found["b_unit"] or found["a_unit"] or "ft"
        width, length = (_feet(found[side], found[f"{side}_unit"] or usual, found[f"{side}_inches"]) for side in "ab")
        if not (1 <= width <= MAX_SIDE_FT and 1 <= length <= MAX_SIDE_FT):
            raise refusal(
                "goal.impossible_size",
                "A bed cannot be {size}: each side must be from 1 to {most} ft. "
                "For larger ground, make several beds or a planting mix.",
                "goal",
                size=found[0].strip()[:40],
                most=MAX_SIDE_FT,
            )
        size, text = (int(width), int(length)), _blanked(text, found)
    return Figures(size, zone, text)


def _blanked(text: str, found: re.Match[str]) -> str:
    return f"{text[: found.start()]} , {text[found.end() :]}"


def _feet(number: str, unit: str, inches: str | None) -> float:
    """In whole cells. 1.2 m is an inch short of 4 ft, and counts as 4."""
    plain = re.sub(r",(?=\d{3})", "", in_figures(f"{number} {unit}").split()[0]).replace(",", ".")
    feet = float(plain) * LENGTHS_M[unit] / FOOT_M + int(inches or 0) / 12
    return math.floor(feet + 0.25) if math.isfinite(feet) else feet
