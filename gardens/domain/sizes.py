"""A garden's size as people give it: "3 x 1.5 m", "30 by 40 ft", "600 sq ft", "2 acres"."""

from dataclasses import dataclass, field

from reading.inputs import printable, refusal
from reading.quantities import LOCAL_AREAS, SQUARE_METRES, amount_at, field_tokens, sides_at, sides_in_metres
from wording.messages import Message, marked, message, verbatim
from wording.units import ACRE_M2, FOOT_M, HECTARE_M2, SQUARE_FOOT_M2, US

LEAST_M2, MOST_M2 = 0.01, 10_000 * 10_000
MAX_CHARACTERS = 60


@dataclass(frozen=True)
class Size:
    """The sides are known only when they were given."""

    area_m2: float
    length_m: float | None = None
    width_m: float | None = None
    # With a unit added where none was given, so that it means the same to any reader.
    as_typed: str = field(default="", compare=False)

    def in_words(self, units: str) -> Message:
        """`read_size` reads its English back."""
        if self.as_typed:
            return verbatim(self.as_typed)
        if self.length_m and self.width_m:
            length, width = (round(side / (FOOT_M if units == US else 1), 2) for side in (self.length_m, self.width_m))
            if units == US:
                return message("size.sides_ft", "{length} × {width} ft", length=length, width=width)
            return message("size.sides_m", "{length} × {width} m", length=length, width=width)
        if units == US and self.area_m2 >= ACRE_M2 / 2:
            return message("size.acres", "{area} acres", area=self._area_in(ACRE_M2))
        if units == US:
            return message("size.square_feet", "{area} sq ft", area=self._area_in(SQUARE_FOOT_M2))
        if self.area_m2 >= HECTARE_M2 / 2:
            return message("size.hectares", "{area} ha", area=self._area_in(HECTARE_M2))
        return message("size.square_metres", "{area} m²", area=self._area_in(1))

    def _area_in(self, unit_m2: float) -> float:
        amount = self.area_m2 / unit_m2
        return round(amount, 0 if amount >= 100 else 2)


def read_size(typed: str, units: str) -> Size:
    """Sides without a unit are in the gardener's own."""
    size = _read(" ".join(typed.split()), "ft" if units == US else "m") if len(typed) <= MAX_CHARACTERS else None
    if not size:
        template = marked("“{typed}” is not a size that we can read. Try 3 x 2 m, 600 sq ft or 2 acres.")
        raise refusal("size.unreadable", template, typed=printable(typed))
    if not LEAST_M2 <= size.area_m2 <= MOST_M2:
        template = marked("The size must be between 0.01 m² and 10,000 hectares, not {typed}.")
        raise refusal("size.out_of_range", template, typed=printable(typed))
    return size


def _read(words: str, own_unit: str) -> Size | None:
    tokens = field_tokens(words)
    amounts = sides_at(tokens, 0) or tuple(filter(None, [amount_at(tokens, 0)]))
    if not any(each.end == len(tokens) for each in amounts) or not all(each.value >= 0 for each in amounts):
        return None
    if len(amounts) == 1:
        if (unit := amounts[0].unit) in LOCAL_AREAS:
            template = marked("A {unit} differs from state to state. Give the size in acres instead.")
            raise refusal("size.local_unit", template, unit=Message(f"unit.{unit}", str(unit)))
        return Size(amounts[0].value * SQUARE_METRES[unit], as_typed=words) if unit in SQUARE_METRES else None
    if not (sides := sides_in_metres(amounts, own_unit)):
        return None
    length_m, width_m = sides
    has_unit = any(side.unit for side in amounts)
    return Size(length_m * width_m, length_m, width_m, words if has_unit else f"{words} {own_unit}")
