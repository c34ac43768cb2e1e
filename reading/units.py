"""What a figure in a form's field is in."""

from collections.abc import Mapping

from reading.quantities import METRES, field_tokens, unit_at
from wording.units import METRIC, US, unit_in

_MOST_DIGITS = 5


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
