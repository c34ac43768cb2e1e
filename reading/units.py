"""What a figure in a form's field is in."""

from collections.abc import Mapping

from reading.prose import prose
from reading.quantities import METRES, field_tokens, unit_at
from wording.units import ACRE_M2, FOOT_M, HECTARE_M2, INCH_M, METRIC, SQUARE_FOOT_M2, US, unit_in
from wording.voice import Voice

_MOST_DIGITS = 5
LENGTHS_M = {
    **dict.fromkeys(("m", "meter", "meters", "metre", "metres", "mtr", "mtrs", "mt", "mts"), 1.0),
    **dict.fromkeys(("cm", "cms", "centimeter", "centimeters", "centimetre", "centimetres"), 0.01),
    **dict.fromkeys(("mm", "millimeter", "millimeters", "millimetre", "millimetres"), 0.001),
    **dict.fromkeys(("ft", "feet", "foot", "feets", "'"), FOOT_M),
    **dict.fromkeys(("in", "inch", "inches", '"'), INCH_M),
    **dict.fromkeys(("yd", "yds", "yard", "yards", "gaj"), 3 * FOOT_M),
}
AREAS_M2 = {
    **dict.fromkeys(("acre", "acres", "ac"), ACRE_M2),
    **dict.fromkeys(("hectare", "hectares", "ha"), HECTARE_M2),
    **dict.fromkeys(("guntha", "gunthas", "gunta", "guntas"), ACRE_M2 / 40),
    **dict.fromkeys(("cent", "cents"), ACRE_M2 / 100),
    **dict.fromkeys(("sft", "sf", "sqft"), SQUARE_FOOT_M2),
    "gaj": 9 * SQUARE_FOOT_M2,
}


def for_typing(units: str, value: float, metric_unit: str) -> str:
    """For a form's field. A figure that was typed in these units comes back as it was typed."""
    factor = METRES[unit_in(units, metric_unit)] / METRES[metric_unit]
    return f"{value if factor == 1 else _roundest(value, factor):.10g}"


def from_typed(typed: float, factor: float, digits: int) -> float:
    """Converted, and rounded to `digits`, or to as few more as it takes to give the typed figure back."""
    roundings = [round(typed * factor, each) for each in range(digits, _MOST_DIGITS + 1)]
    return next((value for value in roundings if _roundest(value, factor) == typed), roundings[0])


def _roundest(value: float, factor: float) -> float:
    """The roundest figure that converts to this value, as far as the value's digits go."""
    least_digits = 0 if abs(value) >= 100 else 2
    digits = next((each for each in range(least_digits, _MOST_DIGITS) if round(value, each) == value), _MOST_DIGITS)
    figures = [round(value / factor, each) for each in range(-1, 3)]
    return next((each for each in figures if round(each * factor, digits) == value), figures[-1]) + 0.0


def as_labelled(sent: Mapping[str, object] | None, units: str) -> str:
    """The units that a form's labels named when it was drawn, which it sends back in a hidden field."""
    named = sent.get("units") if sent else None
    return str(named) if named in (METRIC, US) else units


def as_typed(units: str, text: str, metric_unit: str) -> str:
    """A bare number from a form is in the gardener's own unit."""
    tokens = field_tokens(text)
    has_unit = any(unit_at(tokens, at)[1] in METRES for at in range(len(tokens)))
    return f"{text} {unit_in(units, metric_unit)}" if units == US and text and not has_unit else text


# Going: every caller moves to messages.
def text_in(units: str, text: str) -> str:
    return Voice(units).say(prose(text))


def figure(value: float) -> str:
    return Voice().say(value)
