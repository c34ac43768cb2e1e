"""Seasons, rains and the planting window. Months run from 1 to 12. The thresholds are our judgement."""

import datetime
from typing import Literal

from climate.domain.normals import Climate, Frost
from wording.messages import Message, message

Season = Literal["winter", "spring", "summer", "autumn", "monsoon", "post-monsoon"]
SEASON_NAMES: dict[str, Message] = {
    "winter": message("season.winter", "winter"),
    "spring": message("season.spring", "spring"),
    "summer": message("season.summer", "summer"),
    "autumn": message("season.autumn", "autumn"),
    "monsoon": message("season.monsoon", "monsoon"),
    "post-monsoon": message("season.post_monsoon", "post-monsoon"),
}
_IMD_SEASONS: tuple[Season, ...] = ("winter",) * 2 + ("summer",) * 3 + ("monsoon",) * 4 + ("post-monsoon",) * 3
_INDIAN_GARDEN_SEASONS = {
    "winter": (12, 1, 2),
    "spring": (2, 3, 4),
    "summer": (3, 4, 5, 6),
    "monsoon": (6, 7, 8, 9),
    "autumn": (9, 10, 11),
}
_NORTHERN_SEASONS: tuple[Season, ...] = ("winter", "spring", "summer", "autumn")

MONTHS = range(1, 13)
ALWAYS_RAINY_MM = 150
NEVER_RAINY_MM = 20
RAINY_TIMES_AVERAGE = 1.25
SCORCHING_MEAN_C = 30
# The share of the year's rain in its four wettest months.
SEASONAL_SHARE = 0.55
MONSOON_SHARE = 0.65
MONSOON_ANNUAL_MM = 900
MILD_WINTER_MEAN_C = 5
FROZEN_WINTER_MEAN_C = -3
TOO_COLD_FOR_AUTUMN_PLANTING_C = -35
DISTINCT_SUMMER_RANGE_C = 8


def season_of(date: datetime.date, country: str, lat: float) -> Season:
    """The India Meteorological Department's four in India; by hemisphere elsewhere."""
    if country == "IN":
        return _IMD_SEASONS[date.month - 1]
    return _NORTHERN_SEASONS[(date.month % 12 // 3 + (2 if lat < 0 else 0)) % 4]


def months_of_season(season: str, country: str, lat: float) -> tuple[int, ...]:
    """As gardeners use the word. India's spring and autumn, and the monsoon anywhere else, are no official seasons."""
    if country == "IN" or season == "monsoon":
        return _INDIAN_GARDEN_SEASONS[season]
    return tuple(month for month in MONTHS if season_of(datetime.date(2001, month, 1), country, lat) == season)


def shifted(month: int, by: int) -> int:
    return (month - 1 + by) % 12 + 1


def _rainy_threshold_mm(climate: Climate) -> float:
    return max(NEVER_RAINY_MM, min(ALWAYS_RAINY_MM, RAINY_TIMES_AVERAGE * climate.annual_rain_mm / 12))


def rainy_months(climate: Climate) -> tuple[int, ...]:
    threshold = _rainy_threshold_mm(climate)
    return tuple(month for month in MONTHS if climate.monthly_rain_mm[month - 1] >= threshold)


def _rooting_months(climate: Climate) -> tuple[int, ...]:
    """The rainy months that have rain after them too, less the peak of a very hot summer."""
    rain, mean, rainy = climate.monthly_rain_mm, climate.monthly_mean_c, rainy_months(climate)
    scorching_c = max(SCORCHING_MEAN_C, max(mean) - 1)
    months = {
        month
        for month in rainy
        if rain[month % 12] >= _rainy_threshold_mm(climate) / 2 and mean[month - 1] < scorching_c
    }
    # A lull of a month or two does not end the season.
    months |= {
        shifted(month, step)
        for month in months
        for gap in (2, 3)
        if shifted(month, gap) in months
        for step in range(gap)
    }
    return tuple(sorted(months)) or rainy


def planting_window(climate: Climate, frost: Frost | None) -> tuple[int, ...]:
    """The months in which a young plant has the best chance to root before drought, heat or frost."""
    rain, mean = climate.monthly_rain_mm, climate.monthly_mean_c
    wet_share = sum(sorted(rain)[-4:]) / max(sum(rain), 1)
    in_the_rains = _rooting_months(climate)

    has_monsoon = wet_share >= MONSOON_SHARE and sum(rain) >= MONSOON_ANNUAL_MM and min(mean) > FROZEN_WINTER_MEAN_C
    has_mild_rainy_season = wet_share >= SEASONAL_SHARE and min(mean) >= MILD_WINTER_MEAN_C
    if in_the_rains and (has_monsoon or has_mild_rainy_season):
        return in_the_rains
    if frost:
        spring = (frost.last - datetime.timedelta(7)).month
        autumn = (frost.first - datetime.timedelta(7)).month
        months = {spring, shifted(spring, 1)}
        if climate.winter_low_c > TOO_COLD_FOR_AUTUMN_PLANTING_C:
            months |= {shifted(autumn, -1), autumn}
        return tuple(sorted(months))
    if in_the_rains and (max(mean) - min(mean) < DISTINCT_SUMMER_RANGE_C or sum(rain) >= MONSOON_ANNUAL_MM):
        return in_the_rains
    return tuple(sorted(sorted(MONTHS, key=lambda month: mean[month - 1])[:6]))
