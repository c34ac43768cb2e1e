"""Live weather, and how it is read from Open-Meteo's replies. A null is never taken for zero."""

import datetime
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from climate.domain.normals import Climate

PAST_DAYS = 30
WEEK_DAYS = 7
YEAR_DAYS = 365
MIN_ARCHIVE_YEARS = 8
# The archive runs about five days behind, and writes nulls for them.
MAX_NULL_TAIL_DAYS = 10


class UnusableReplyError(ValueError):
    pass


@dataclass(frozen=True)
class ForecastDay:
    date: datetime.date
    rain_mm: float
    min_c: float
    max_c: float


@dataclass(frozen=True)
class Forecast:
    local_time: datetime.datetime
    temperature_c: float
    rain_30d_mm: float
    days: tuple[ForecastDay, ...]


@dataclass(frozen=True)
class Weather:
    """Whatever has been fetched for a place. Each part can be missing."""

    forecast: Forecast | None = None
    archive: Climate | None = None
    last_year_rain_mm: float | None = None


_Celsius = Annotated[float, Field(ge=-95, le=65)]
_Millimetres = Annotated[float, Field(ge=0, le=2500)]


class _Units(BaseModel):
    precipitation_sum: Literal["mm"] = "mm"
    temperature_2m: Literal["°C"] = "°C"
    temperature_2m_min: Literal["°C"] = "°C"
    temperature_2m_max: Literal["°C"] = "°C"


class _Daily(BaseModel):
    time: list[datetime.date]
    precipitation_sum: list[_Millimetres | None]
    temperature_2m_min: list[_Celsius | None] = []
    temperature_2m_max: list[_Celsius | None] = []


class _Current(BaseModel):
    time: datetime.datetime
    temperature_2m: _Celsius | None


class _Reply(BaseModel):
    daily_units: _Units
    daily: _Daily
    current_units: _Units = _Units()
    current: _Current | None = None


def _validated(reply: object) -> _Reply:
    try:
        valid = _Reply.model_validate(reply)
    except ValidationError as error:
        raise UnusableReplyError(f"unexpected {'.'.join(map(str, error.errors()[0]['loc'])) or 'shape'}") from None
    if len(valid.daily.time) != len(valid.daily.precipitation_sum):
        raise UnusableReplyError("the daily lists differ in length")
    return valid


def _complete_days(daily: _Daily) -> list[ForecastDay]:
    if not len(daily.time) == len(daily.temperature_2m_min) == len(daily.temperature_2m_max):
        raise UnusableReplyError("the daily lists differ in length")
    rows = zip(daily.time, daily.precipitation_sum, daily.temperature_2m_min, daily.temperature_2m_max, strict=True)
    return [
        ForecastDay(date, rain, low, high)
        for date, rain, low, high in rows
        if rain is not None and low is not None and high is not None
    ]


def read_forecast(reply: object) -> Forecast:
    valid = _validated(reply)
    if not valid.current or valid.current.temperature_2m is None:
        raise UnusableReplyError("no temperature now")
    today = valid.current.time.date()
    # Recent rain is the rows before today. The rest is forecast, and has not fallen.
    past = [
        rain
        for date, rain in zip(valid.daily.time, valid.daily.precipitation_sum, strict=True)
        if rain is not None and 0 < (today - date).days <= PAST_DAYS
    ]
    ahead = tuple(day for day in _complete_days(valid.daily) if day.date >= today)
    if len(past) < PAST_DAYS or sum((day.date - today).days < WEEK_DAYS for day in ahead) < WEEK_DAYS:
        raise UnusableReplyError("days are missing from the last month or the coming week")
    return Forecast(valid.current.time, valid.current.temperature_2m, round(sum(past), 1), ahead)


def read_archive(reply: object) -> Climate:
    """The climate of the whole calendar years in the reply. A year with gaps is left out."""
    by_year = defaultdict(list)
    for day in _complete_days(_validated(reply).daily):
        by_year[day.date.year].append(day)
    years = [days for days in by_year.values() if len({day.date for day in days}) >= YEAR_DAYS]
    if len(years) < MIN_ARCHIVE_YEARS:
        raise UnusableReplyError(f"only {len(years)} complete years")
    months = [[day for days in years for day in days if day.date.month == month] for month in range(1, 13)]
    return Climate(
        monthly_rain_mm=tuple(sum(day.rain_mm for day in days) / len(years) for days in months),
        monthly_mean_c=tuple(fmean((day.min_c + day.max_c) / 2 for day in days) for days in months),
        winter_low_c=fmean(min(day.min_c for day in days) for days in years),
        summer_high_c=max(fmean(day.max_c for day in days) for days in months),
    )


def read_last_year_rain(reply: object) -> float:
    rain = _validated(reply).daily.precipitation_sum
    for _ in range(MAX_NULL_TAIL_DAYS):
        if rain and rain[-1] is None:
            rain.pop()
    year = [day for day in rain[-YEAR_DAYS:] if day is not None]
    if len(year) < YEAR_DAYS:
        raise UnusableReplyError("days are missing from the last year")
    return round(sum(year), 1)
