"""The geometry of a site's year of rain and temperature, in its SVG's own units."""

import math
from typing import Any

from climate.domain.replies import SiteReply
from wording.messages import month
from wording.units import METRIC, value_in

Json = dict[str, Any]

CHART_LEFT, CHART_TOP, CHART_HEIGHT, MONTH_WIDTH = 36, 24, 120, 25


def rounded(shape: Json) -> Json:
    return {key: round(value, 1) if isinstance(value, float) else value for key, value in shape.items()}


def year_chart(site: SiteReply, units: str) -> Json:
    rain = [value_in(units, value, "mm") for value in site.monthly_rain_mm]
    mean = [value_in(units, value, "°C") for value in site.monthly_mean_c]
    step = 50 if units == METRIC else 2
    rain_top = max(step, step * math.ceil(max(rain) / step))
    coldest, warmest = min(0, 10 * math.floor(min(mean) / 10)), max(10, 10 * math.ceil(max(mean) / 10))
    floor = CHART_TOP + CHART_HEIGHT
    months = [
        rounded(
            {
                "name": month(index + 1),
                "initial": month(index + 1, "MMMMM"),
                "x": CHART_LEFT + MONTH_WIDTH * index,
                "middle": CHART_LEFT + MONTH_WIDTH * (index + 0.5),
                "rain": rain[index],
                "mean": mean[index],
                "bar_top": floor - CHART_HEIGHT * rain[index] / rain_top,
                "bar_height": CHART_HEIGHT * rain[index] / rain_top,
                "dot_y": floor - CHART_HEIGHT * (mean[index] - coldest) / (warmest - coldest),
                "is_planting": index + 1 in site.planting_months,
            }
        )
        for index in range(12)
    ]
    ticks = [
        {
            "y": floor - CHART_HEIGHT * half // 2,
            "rain": rain_top * half // 2,
            "mean": coldest + (warmest - coldest) * half // 2,
        }
        for half in range(3)
    ]
    return {"months": months, "ticks": ticks}
