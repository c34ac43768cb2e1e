"""A garden's size as people give it: "3 x 1.5 m", "30 by 40 ft", "600 sq ft", "2 acres"."""

import math
import re
import unicodedata
from dataclasses import dataclass, field

from reading.inputs import printable
from reading.numerals import in_figures
from reading.units import AREAS_M2, LENGTHS_M, figure
from wording.units import ACRE_M2, FOOT_M, HECTARE_M2, SQUARE_FOOT_M2, US

LEAST_M2, MOST_M2 = 0.01, 10_000 * 10_000
MAX_CHARACTERS = 60

_NUMBER = r"(\d[\d,]*(?:\.\d+)?|\.\d+)"
_UNIT = r"""([a-wyz]+|['"])?\.?"""
_SIDES = re.compile(rf"{_NUMBER} ?(?!by){_UNIT} ?(?:x|by) ?{_NUMBER} ?(?:sq(?:uare)?\.? ?)?{_UNIT}")
_FEET_AND_INCHES = re.compile(r"""(?<![\d.,])(\d+) ?(?:'|ft|feet|foot) ?(\d\d?) ?(?:"|inches|inch|in)""")
_AREA = re.compile(rf"{_NUMBER} ?(sq(?:uare)?\.? ?)?([a-z]+)\.? ?(\^?2|sq)?")
_MARKS = str.maketrans({"×": "x", "*": "x", "’": "'", "′": "'", "”": '"'})


@dataclass(frozen=True)
class Size:
    """The sides are known only when they were given."""

    area_m2: float
    length_m: float | None = None
    width_m: float | None = None
    # With a unit added where none was given, so that it means the same to any reader.
    as_typed: str = field(default="", compare=False)

    def in_words(self, units: str) -> str:
        """`read_size` reads it back."""
        if self.as_typed:
            return self.as_typed
        if self.length_m and self.width_m:
            side_m, unit = (FOOT_M, "ft") if units == US else (1, "m")
            return f"{_rounded(self.length_m / side_m)} × {_rounded(self.width_m / side_m)} {unit}"
        small, large = (
            ((SQUARE_FOOT_M2, "sq ft"), (ACRE_M2, "acres")) if units == US else ((1, "m²"), (HECTARE_M2, "ha"))
        )
        unit_m2, unit = large if self.area_m2 >= large[0] / 2 else small
        amount = self.area_m2 / unit_m2
        return f"{_rounded(round(amount) if amount >= 100 else amount)} {unit}"


def _rounded(value: float) -> str:
    return figure(round(value, 2))


def read_size(typed: str, units: str) -> Size:
    """Sides without a unit are in the gardener's own."""
    # Figures come first, since normalising would turn 1½ into 11/2.
    text = in_figures(" ".join(typed[: MAX_CHARACTERS + 1].translate(_MARKS).split()))
    text = unicodedata.normalize("NFKC", text).lower().translate(_MARKS)
    text = re.sub(r"^an? ", "1 ", re.sub(r"^(?:about|approx\.?|around|roughly|~) ?", "", text))
    text = _FEET_AND_INCHES.sub(lambda side: f"{int(side[1]) + int(side[2]) / 12:.4f} ft", text)
    size, words = None, " ".join(typed.split())
    if len(typed) <= MAX_CHARACTERS and (sides := _SIDES.fullmatch(text)):
        usual = sides[4] or sides[2] or ("ft" if units == US else "m")
        if {sides[2] or usual, usual} <= LENGTHS_M.keys():
            length_m, width_m = _number(sides[1]) * LENGTHS_M[sides[2] or usual], _number(sides[3]) * LENGTHS_M[usual]
            size = Size(length_m * width_m, length_m, width_m, words if sides[2] or sides[4] else f"{words} {usual}")
    elif len(typed) <= MAX_CHARACTERS and (area := _AREA.fullmatch(text)):
        if area[3].startswith(("bigha", "biswa", "katha")):
            raise ValueError(
                f"A {area[3].removesuffix('s')} differs from state to state. Give the size in acres instead."
            )
        unit_m2 = LENGTHS_M.get(area[3], 0) ** 2 if area[2] or area[4] else AREAS_M2.get(area[3])
        size = Size(_number(area[1]) * unit_m2, as_typed=words) if unit_m2 else None
    if size is None or math.isnan(size.area_m2):
        raise ValueError(f"“{printable(typed)}” is not a size that we can read. Try 3 x 2 m, 600 sq ft or 2 acres.")
    if not LEAST_M2 <= size.area_m2 <= MOST_M2:
        raise ValueError(f"The size must be between 0.01 m² and 10,000 hectares, not {printable(typed)}.")
    return size


def _number(text: str) -> float:
    """A comma is a decimal point before one or two last digits, and otherwise groups thousands or lakhs."""
    if re.fullmatch(r"\d+,\d\d?", text):
        return float(text.replace(",", "."))
    return float(text.replace(",", "")) if re.fullmatch(r"(\d+(,\d{2,3})*)?(\.\d+)?", text) else math.nan
