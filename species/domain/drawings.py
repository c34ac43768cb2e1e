"""The geometry of a plant's drawings, in each SVG's own units. Templates only place what is worked out here."""

from collections.abc import Iterator, Sequence

from climate.domain.year_chart import rounded
from species.domain.replies import Bands, ComparedBands, Plant
from wording.messages import message
from wording.replies import Json
from wording.units import value_in

RANGE_WIDTH = 300
# How far the site's label keeps from the ends of a range, so that it is not cut off.
LABEL_ROOM = 44
SKY_HEIGHT, PLOT_WIDTH = 98, 96
PERSON_M = 1.7
# With no site to compare with, the last of each gives the range something to be seen against.
_RANGES = {
    "rain_mm": (message("range.rain", "Rain a year"), "mm", (0, 3000)),
    "winter_low_c": (message("range.winter", "Coldest night"), "°C", (-30, 20)),
    "summer_high_c": (message("range.summer", "Summer days"), "°C", (15, 48)),
}


def range_bars(ranges: Bands | ComparedBands, units: str) -> Iterator[Json]:
    """Each range's title and metric unit, with its edges and bar as this reader sees them."""
    for name, (title, unit, ends) in _RANGES.items():
        if band := getattr(ranges, name):
            edges = {edge: value if value is None else value_in(units, value, unit) for edge, value in band}
            scale = [] if "site" in edges else [value_in(units, value, unit) for value in ends]
            least_span = value_in(units, 100, "mm") if unit == "mm" else 10
            yield {"title": title, "unit": unit, **edges, **_bar(edges, least_span, scale)}


def _bar(edges: Json, least_span: float, scale: Sequence[float]) -> Json:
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


def silhouette(plant: Plant) -> Json:
    """Scales for a plant of middling size and a person beside it, each drawn in a box of 100 by 100."""
    height, spread = sum(plant.height_m) / 2, sum(plant.spread_m) / 2
    units_per_m = min(SKY_HEIGHT / max(height, PERSON_M), PLOT_WIDTH / spread)
    return {
        "plant_width": round(spread * units_per_m / 100, 3),
        "plant_height": round(height * units_per_m / 100, 3),
        "person": round(PERSON_M * units_per_m / 100, 3),
    }
