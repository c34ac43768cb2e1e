"""Turns a gardener's description of a place into the conditions there."""

import datetime
import threading
import time
from collections.abc import Callable
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import connection
from django.utils import timezone

from climate import geography, grids, places, tasks, weather_cache, zone_map
from climate.domain.place_text import Point
from climate.domain.request import SiteRequest
from climate.domain.site import Location, Site, build_site
from climate.domain.weather import Weather
from climate.models import WeatherCell
from common import background, page_threads

# The promise is 2 s, and the last look at the cache comes after this.
WEATHER_WAIT_SECONDS = 1.8
POLL_SECONDS = 0.03


def resolve_location(request: SiteRequest, *, can_ask: bool = False) -> Location:
    """With `can_ask`, namesakes raise UnclearPlaceError."""
    if request.lat is not None and request.lon is not None:
        return places.locate(Point(request.lat, request.lon))
    return places.find(request.place or "", can_ask=can_ask)


def resolve_site(request: SiteRequest, location: Location | None = None, *, has_worker: bool = True) -> Site:
    """Without a worker, this process fetches the forecast itself."""
    return _site(request, location or resolve_location(request), lambda cell: _weather_at(cell, has_worker))


def site_from_cache(request: SiteRequest, location: Location) -> Site:
    """With whatever weather is held already. It marks the place as used, so that beat keeps its forecast fresh."""
    return _site(request, location, weather_cache.weather_in)


def _site(request: SiteRequest, location: Location, weather_in: Callable[[WeatherCell], Weather]) -> Site:
    normals = grids.normals_at(location.lat, location.lon, request.elevation_m)
    weather = Weather() if settings.OFFLINE else weather_in(_cell_at(request, location))
    return build_site(request, location, normals, weather, today_at(location), zone_map.zone_at(location))


def ask_for_forecast(request: SiteRequest, location: Location) -> bool:
    """Has a worker fetch it, and waits for nothing. Returns whether one is on its way."""
    if settings.OFFLINE:
        return False
    cell = _cell_at(request, location)
    return weather_cache.wants_forecast(cell) and background.send(tasks.fetch_forecast, cell.pk)


def today_at(location: Location) -> datetime.date:
    return timezone.localdate(timezone=ZoneInfo(location.time_zone))


def _cell_at(request: SiteRequest, location: Location) -> WeatherCell:
    return weather_cache.use_cell(location.lat, location.lon, request.elevation_m)


def _weather_at(cell: WeatherCell, has_worker: bool) -> Weather:
    deadline = time.monotonic() + WEATHER_WAIT_SECONDS
    is_coming = weather_cache.wants_forecast(cell)
    if is_coming and has_worker:
        is_coming = background.send(tasks.fetch_forecast, cell.pk)
    elif is_coming:
        fetch = threading.Thread(target=_fetch_forecast_here, args=[cell.pk], daemon=True)
        fetch.start()
        fetch.join(deadline - time.monotonic())
        cell.refresh_from_db()
    # Without a worker, the archive waits for the next sweep of a running server.
    if has_worker and weather_cache.wants_archive(cell):
        background.send(tasks.fetch_archive, cell.pk)

    weather = weather_cache.weather_in(cell)
    while is_coming and not weather.forecast and time.monotonic() < deadline and page_threads.step_aside():
        time.sleep(POLL_SECONDS)
        cell.refresh_from_db()
        weather = weather_cache.weather_in(cell)
        is_coming = not weather_cache.forecast_just_failed(cell)
    return weather


def _fetch_forecast_here(cell_id: int) -> None:
    try:
        weather_cache.fetch_forecast(cell_id)
    finally:
        connection.close()


def site_in_the_wild(point: Point) -> Site | None:
    """The offline normals at a point, quickly and without its state. None at sea."""
    time_zone = geography.time_zone_at(point)
    if time_zone is None or places.is_offshore(point):
        return None
    location = Location("", point.lat, point.lon, geography.country_of(time_zone), "", None, time_zone)
    return _offline_site(location)


def sites_of_chief_towns(region: str, count: int) -> list[Site]:
    return [_offline_site(location) for location in places.chief_towns(region, count)]


def _offline_site(location: Location) -> Site:
    request = SiteRequest.model_construct(lat=location.lat, lon=location.lon)
    return build_site(request, location, grids.normals_at(location.lat, location.lon), Weather(), timezone.now().date())
