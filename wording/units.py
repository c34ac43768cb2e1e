"""Everything is stored and compared in metric units. This converts for display."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

METRIC, US = "metric", "us"
FOOT_M, INCH_M = 0.3048, 0.0254
SQUARE_FOOT_M2 = FOOT_M**2
ACRE_M2, HECTARE_M2 = 43_560 * SQUARE_FOOT_M2, 10_000

# "Δ°C" is a difference between two temperatures, which converts without the 32.
Unit = Literal["mm", "cm", "m", "°C", "Δ°C", "litres"]


@dataclass(frozen=True)
class _Conversion:
    unit: str
    convert: Callable[[float], float]
    # Figures from this size up are shown whole, or in halves while they are under `halves_below`.
    whole_from: float
    halves_below: float = 0


_TO_US = {
    "mm": _Conversion("in", lambda mm: mm / 1000 / INCH_M, 10),
    "cm": _Conversion("in", lambda cm: cm / 100 / INCH_M, 3),
    "m": _Conversion("ft", lambda m: m / FOOT_M, 5, 10),
    "°C": _Conversion("°F", lambda c: c * 9 / 5 + 32, 0),
    "Δ°C": _Conversion("°F", lambda c: c * 9 / 5, 10),
    "litres": _Conversion("gallons", lambda litres: litres / 3.785, 5),
}


def unit_in(units: str, metric_unit: str) -> str:
    return _TO_US[metric_unit].unit if units == US else metric_unit.removeprefix("Δ")


def value_in(units: str, value: float, metric_unit: str) -> float:
    if units != US:
        return value
    conversion = _TO_US[metric_unit]
    converted = conversion.convert(value)
    if abs(converted) < conversion.whole_from:
        return round(converted, 1)
    return round(2 * converted) / 2 if abs(converted) < conversion.halves_below else round(converted)
