"""The geometry of a plant's drawings, in each SVG's own units. Templates only place what is worked out here."""

from collections.abc import Sequence
from typing import Any

from climate.domain.year_chart import rounded
from wording.units import unit_in, value_in

Json = dict[str, Any]

RANGE_WIDTH = 300
# How far the site's label keeps from the ends of a range, so that it is not cut off.
LABEL_ROOM = 44
GROUND, SKY_HEIGHT, PLOT_WIDTH = 104, 98, 96
PERSON_M = 1.7


def range_in(units: str, edges: Json, unit: str, scale: Sequence[float]) -> tuple[Json, Json, str]:
    """A metric range's edges, bar and unit, as this reader sees them."""
    shown = {name: value if value is None else value_in(units, value, unit) for name, value in edges.items()}
    least_span = value_in(units, 100, "mm") if unit == "mm" else 10
    return shown, range_bar(shown, least_span, [value_in(units, value, unit) for value in scale]), unit_in(units, unit)


def range_bar(edges: Json, least_span: float, scale: Sequence[float] = ()) -> Json:
    """A plant's range, with any site's mark. One that is open at the top runs off the right-hand end."""
    known = [value for value in (*edges.values(), *scale) if value is not None]
    is_open = edges["high"] is None
    start, end = min(known), max(*known, min(known) + least_span)
    margin = 0.04 * (end - start)
    start, end = start - margin, end + margin * (5 if is_open else 1)

    def x(value: float | None) -> float:
        return RANGE_WIDTH if value is None else RANGE_WIDTH * (value - start) / (end - start)

    site_x = x(edges.get("site"))
    return rounded(
        {
            "survives_x": x(edges["low_limit"]),
            "survives_width": x(edges["high_limit"]) - x(edges["low_limit"]),
            "prefers_x": x(edges["low"]),
            "prefers_width": x(edges["high"]) - x(edges["low"]),
            "least": min(known),
            "most": max(known),
            "site_x": site_x,
            "label_x": min(max(site_x, LABEL_ROOM), RANGE_WIDTH - LABEL_ROOM),
        }
    )


def silhouette(height_m: Sequence[float], spread_m: Sequence[float]) -> Json:
    """Scales for a plant of middling size and a person beside it, each drawn in a box of 100 by 100."""
    height, spread = sum(height_m) / 2, sum(spread_m) / 2
    units_per_m = min(SKY_HEIGHT / max(height, PERSON_M), PLOT_WIDTH / spread)
    return {
        "ground": GROUND,
        "plant_width": round(spread * units_per_m / 100, 3),
        "plant_height": round(height * units_per_m / 100, 3),
        "person": round(PERSON_M * units_per_m / 100, 3),
    }
