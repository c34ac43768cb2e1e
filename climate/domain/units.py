"""Everything is stored and compared in metric units. This converts for display, and back from what people type."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

METRIC, US = "metric", "us"
FOOT_M, INCH_M = 0.3048, 0.0254
SQUARE_FOOT_M2 = FOOT_M**2
ACRE_M2, HECTARE_M2 = 43_560 * SQUARE_FOOT_M2, 10_000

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


@dataclass(frozen=True)
class _Unit:
    name: str
    convert: Callable[[float], float]
    # Figures from this size up are shown whole, or in halves while they are under `halves_below`.
    whole_from: float
    halves_below: float = 0


_US_UNITS = {
    "mm": _Unit("in", lambda mm: mm / 1000 / INCH_M, 10),
    "cm": _Unit("in", lambda cm: cm / 100 / INCH_M, 3),
    "m": _Unit("ft", lambda m: m / FOOT_M, 5, 10),
    "°C": _Unit("°F", lambda c: c * 9 / 5 + 32, 0),
    "litres": _Unit("gallons", lambda litres: litres / 3.785, 5),
}
_MOST_DIGITS = 5
_DEGREES_MORE = _Unit("°F", lambda c: c * 9 / 5, 10)
_NUMBER = r"(?:(?<![\w.])[−-])?(?<![\d.,])\d[\d,]*(?:\.\d+)?"
_MEASURE = re.compile(
    rf"(?P<by>by about )?(?:(?P<low>{_NUMBER})(?P<to>–| to ))?(?P<high>{_NUMBER})(?P<space>[ \u00a0])"
    r"(?P<unit>mm|cm|m|°C|litres)\b(?P<more> (?:colder|warmer|more))?"
)


def unit_in(units: str, metric_unit: str) -> str:
    return _US_UNITS[metric_unit].name if units == US else metric_unit


def value_in(units: str, value: float, metric_unit: str) -> float:
    return _shown(_US_UNITS[metric_unit], value) if units == US else value


def for_typing(units: str, value: float, metric_unit: str) -> str:
    """For a form's field. A figure that was typed in these units comes back as it was typed."""
    factor = LENGTHS_M[unit_in(units, metric_unit)] / LENGTHS_M[metric_unit]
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
    has_unit = re.sub(r".*[^a-z'\"]", "", text[-20:].lower()) in LENGTHS_M
    return f"{text} {unit_in(units, metric_unit)}" if units == US and text and not has_unit else text


def text_in(units: str, text: str) -> str:
    """Our own sentences, with their figures converted. Never give it what a gardener wrote."""
    return _MEASURE.sub(_converted, text) if units == US else text


def figure(value: float) -> str:
    return f"{value + 0:,.10g}".replace("-", "−")


def _shown(unit: _Unit, value: float) -> float:
    converted = unit.convert(value)
    if abs(converted) < unit.whole_from:
        return round(converted, 1)
    return round(2 * converted) / 2 if abs(converted) < unit.halves_below else round(converted)


def _converted(match: re.Match[str]) -> str:
    is_difference = match["unit"] == "°C" and (match["by"] or match["more"])
    unit = _DEGREES_MORE if is_difference else _US_UNITS[match["unit"]]
    ends = (float(end.replace(",", "").replace("−", "-")) for end in (match["low"], match["high"]) if end)
    figures = (match["to"] or "").join(figure(_shown(unit, end)) for end in ends)
    return f"{match['by'] or ''}{figures}{match['space']}{unit.name}{match['more'] or ''}"
