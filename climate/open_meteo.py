"""The Open-Meteo adapter: the only module that talks to it. It is given cells, and so only rounded positions."""

import datetime
import json
import time
from collections.abc import Callable
from typing import TypeVar

import requests
from django.conf import settings
from urllib3.exceptions import HTTPError

from climate.domain import weather
from climate.domain.normals import Climate
from climate.models import WeatherCell
from common.deadlines import within

T = TypeVar("T")

# Each is for the whole call.
FORECAST_TIMEOUT_SECONDS = 6
ARCHIVE_TIMEOUT_SECONDS = 60
ARCHIVE_YEARS = 10
DAILY = "precipitation_sum,temperature_2m_min,temperature_2m_max"
# Open-Meteo counts a request as max(1, variables / 10 × days / 14) calls.
ARCHIVE_CALLS = 78.3
LAST_YEAR_CALLS = 2.7


class OpenMeteoError(Exception):
    """Its message never holds the address, which has coordinates and perhaps a key in it."""


class RateLimitedError(OpenMeteoError):
    def __init__(self, reason: str) -> None:
        super().__init__("its rate limit was reached")
        self.reason = reason


class ForbiddenError(OpenMeteoError):
    pass


def forecast(cell: WeatherCell) -> weather.Forecast:
    query = {"current": "temperature_2m", "daily": DAILY, "past_days": weather.PAST_DAYS, "forecast_days": 16}
    address = f"{settings.OPEN_METEO_FORECAST_URL}/v1/forecast"
    return _get(address, cell, query, FORECAST_TIMEOUT_SECONDS, weather.read_forecast)


def archive(cell: WeatherCell, today: datetime.date) -> Climate:
    last_year = (today - datetime.timedelta(weather.MAX_NULL_TAIL_DAYS)).year - 1
    start, end = datetime.date(last_year - ARCHIVE_YEARS + 1, 1, 1), datetime.date(last_year, 12, 31)
    return _get_archive(cell, start, end, DAILY, weather.read_archive)


def last_year_rain(cell: WeatherCell, today: datetime.date) -> float:
    """`today` is the date in UTC: the archive refuses India's "today" until 05:30 there."""
    start = today - datetime.timedelta(weather.YEAR_DAYS + weather.MAX_NULL_TAIL_DAYS)
    end = today - datetime.timedelta(1)
    return _get_archive(cell, start, end, "precipitation_sum", weather.read_last_year_rain)


def _get_archive(
    cell: WeatherCell, start: datetime.date, end: datetime.date, daily: str, read: Callable[[object], T]
) -> T:
    query = {"start_date": start, "end_date": end, "daily": daily, "models": "era5_seamless"}
    return _get(f"{settings.OPEN_METEO_ARCHIVE_URL}/v1/archive", cell, query, ARCHIVE_TIMEOUT_SECONDS, read)


def _get(address: str, cell: WeatherCell, query: dict[str, object], timeout: int, read: Callable[[object], T]) -> T:
    if settings.OFFLINE:
        raise OpenMeteoError("ECOECHO_OFFLINE is set")
    # Open-Meteo shifts its temperatures to the elevation, or to its own 90 m map if given none.
    lat, lon = cell.lat_hundredths / 100, cell.lon_hundredths / 100
    where = {"latitude": lat, "longitude": lon, "elevation": cell.elevation_m}
    fields = {**where, **query, "timezone": "auto", "apikey": settings.OPEN_METEO_API_KEY or None}
    parameters = {key: str(value) for key, value in fields.items() if value is not None}
    try:
        status, reply = within(timeout, lambda: _download(address, parameters, timeout))
    except (OSError, HTTPError) as error:
        raise OpenMeteoError(type(error).__name__) from None
    if status == requests.codes.too_many_requests:
        raise RateLimitedError(str(reply.get("reason")) if isinstance(reply, dict) else "")
    if status == requests.codes.forbidden:
        raise ForbiddenError("the key's plan does not allow it (status 403)")
    if status != requests.codes.ok:
        raise OpenMeteoError(f"status {status}")
    try:
        return read(reply)
    except weather.UnusableReplyError as error:
        raise OpenMeteoError(str(error)) from None


def _download(address: str, parameters: dict[str, str], seconds: float) -> tuple[int, object]:
    """The status, and the JSON if there is any. It hangs up on a server that is still sending when the time is up."""
    deadline, body = time.monotonic() + seconds, bytearray()
    with requests.get(address, params=parameters, timeout=seconds, stream=True) as response:
        while piece := response.raw.read1(2**16, decode_content=True):
            if time.monotonic() > deadline:
                raise TimeoutError
            body += piece
    try:
        return response.status_code, json.loads(body)
    except ValueError:
        return response.status_code, None
