"""Keeps Open-Meteo's answers by rounded position, and spends its allowance with care."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import F, Q, QuerySet, Value
from django.db.models.functions import Greatest
from django.utils import timezone
from pydantic import TypeAdapter

from climate import grids, open_meteo, places
from climate.domain import quotas
from climate.domain.normals import Climate
from climate.domain.place_text import Point
from climate.domain.weather import Forecast, Weather
from climate.models import OpenMeteoUsage, WeatherCell
from common import locks

logger = logging.getLogger(__name__)

# A search refreshes a forecast after an hour, beat after three, and after four it is no longer shown.
FORECAST_FRESH = timedelta(hours=1)
FORECAST_SWEPT = timedelta(hours=3)
FORECAST_USABLE = timedelta(hours=4)
LAST_YEAR_FRESH = timedelta(days=7)
LAST_YEAR_USABLE = timedelta(days=21)
RETRY_FORECAST = timedelta(minutes=1)
RETRY_ARCHIVE = timedelta(hours=1)
# The Standard plan has no archive, and a plan seldom changes.
RETRY_FORBIDDEN_ARCHIVE = timedelta(days=1)
RECENTLY_USED = timedelta(days=3)
# These stay inside the free limits of 600 calls a minute and, at four sweeps an hour, 10,000 a day.
SWEEP_FORECASTS = 30
ARCHIVES_A_MINUTE = 6
# As far as rounding to 0.1° can move a point.
ROUNDING_KM = 8

_FORECAST = TypeAdapter(Forecast)
_CLIMATE = TypeAdapter(Climate)


def use_cell(lat: float, lon: float, given_elevation_m: float | None) -> WeatherCell:
    """The cell for a point, marked as recently used. Only the cell's position ever leaves here.

    That is the point to about 11 km. In hills, with no height to go by, so coarse a point can fall on a peak or in a
    gorge, and the nearest town stands in for it.
    """
    position = 10 * round(lat * 10), 10 * round(lon * 10)
    is_height_in_doubt = given_elevation_m is None and grids.normals_at(lat, lon).is_steep
    if is_height_in_doubt and (town := places.settlement_near(Point(lat, lon), ROUNDING_KM)):
        position = round(town.lat * 100), round(town.lon * 100)
    now = timezone.now()
    cell, _ = WeatherCell.objects.get_or_create(
        lat_hundredths=position[0],
        lon_hundredths=position[1],
        elevation_m=None if given_elevation_m is None else round(given_elevation_m / 100) * 100,
        defaults={"used_at": now},
    )
    if not _within(cell.used_at, timedelta(hours=1)):
        WeatherCell.objects.filter(pk=cell.pk).update(used_at=now)
    return cell


def weather_in(cell: WeatherCell) -> Weather:
    return Weather(
        forecast=_FORECAST.validate_python(cell.forecast) if _within(cell.forecast_at, FORECAST_USABLE) else None,
        archive=_CLIMATE.validate_python(cell.archive) if cell.archive else None,
        last_year_rain_mm=cell.last_year_rain_mm if _within(cell.last_year_at, LAST_YEAR_USABLE) else None,
    )


def forecast_just_failed(cell: WeatherCell) -> bool:
    return _within(cell.forecast_failed_at, RETRY_FORECAST)


def wants_forecast(cell: WeatherCell) -> bool:
    return not (_within(cell.forecast_at, FORECAST_FRESH) or forecast_just_failed(cell) or _is_paused())


def wants_archive(cell: WeatherCell) -> bool:
    is_complete = cell.archive is not None and _within(cell.last_year_at, LAST_YEAR_FRESH)
    return not (is_complete or _within(cell.archive_tried_at, RETRY_ARCHIVE) or _is_archive_paused())


def due_for_forecast() -> list[int]:
    due = _recently_used().filter(_before("forecast_at", FORECAST_SWEPT))
    return list(
        due.order_by(F("forecast_tried_at").asc(nulls_first=True)).values_list("pk", flat=True)[:SWEEP_FORECASTS]
    )


def next_for_archive() -> int | None:
    return _recently_used().filter(_archive_is_due()).order_by("-used_at").values_list("pk", flat=True).first()


def fetch_forecast(cell_id: int) -> None:
    row = WeatherCell.objects.filter(pk=cell_id)
    # The update is a claim: of several tasks for one cell, only one goes on.
    is_due = _before("forecast_at", FORECAST_FRESH) & _before("forecast_tried_at", RETRY_FORECAST)
    if _is_paused() or not row.filter(is_due).update(forecast_tried_at=timezone.now()):
        return
    try:
        forecast = open_meteo.forecast(row.get())
    except open_meteo.OpenMeteoError as error:
        logger.warning("No forecast from Open-Meteo: %s", error)
        row.update(forecast_failed_at=timezone.now())
        if isinstance(error, open_meteo.RateLimitedError):
            _pause("paused_until", quotas.open_again_at(error.reason, timezone.now()))
    else:
        row.update(forecast=_FORECAST.dump_python(forecast, mode="json"), forecast_at=timezone.now())


def fetch_archives(cell_id: int | None) -> None:
    """This cell's, and then the others that are due, until one fails or the minute's share is spent.

    Only one caller is ever at it, and any other returns at once, so an archive that hangs holds one thread.
    """
    with locks.if_free("weather archives") as is_ours:
        while is_ours and cell_id and _has_archive_turn() and _try_archive(WeatherCell.objects.filter(pk=cell_id)):
            cell_id = next_for_archive()


def _has_archive_turn() -> bool:
    lately = WeatherCell.objects.filter(archive_tried_at__gt=timezone.now() - timedelta(minutes=1))
    return not _is_archive_paused() and lately.count() < ARCHIVES_A_MINUTE


def _try_archive(row: QuerySet[WeatherCell]) -> bool:
    """False when Open-Meteo failed."""
    try:
        if row.filter(_archive_is_due()).update(archive_tried_at=timezone.now()):
            _fill_archive(row)
    except open_meteo.OpenMeteoError as error:
        logger.warning("No archive from Open-Meteo: %s", error)
        if isinstance(error, open_meteo.RateLimitedError):
            _pause("archive_paused_until", quotas.open_again_at(error.reason, timezone.now()))
            # No fault of this place's, which keeps its turn.
            row.update(archive_tried_at=None)
        elif isinstance(error, open_meteo.ForbiddenError):
            _pause("archive_paused_until", timezone.now() + RETRY_FORBIDDEN_ARCHIVE)
        return False
    return True


def _fill_archive(row: QuerySet[WeatherCell]) -> None:
    """The ten years are kept for good. The last twelve months are refreshed."""
    cell, today = row.get(), timezone.now().date()
    if cell.archive is None and _can_afford(open_meteo.ARCHIVE_CALLS):
        with _spending(open_meteo.ARCHIVE_CALLS):
            row.update(archive=_CLIMATE.dump_python(open_meteo.archive(cell, today), mode="json"))
    if not _within(cell.last_year_at, LAST_YEAR_FRESH) and _can_afford(open_meteo.LAST_YEAR_CALLS):
        with _spending(open_meteo.LAST_YEAR_CALLS):
            row.update(last_year_rain_mm=open_meteo.last_year_rain(cell, today), last_year_at=timezone.now())


def _usage_today() -> QuerySet[OpenMeteoUsage]:
    usage, _ = OpenMeteoUsage.objects.get_or_create(day=timezone.now().date())
    return OpenMeteoUsage.objects.filter(pk=usage.pk)


def _can_afford(calls: float) -> bool:
    return _usage_today().filter(archive_calls__lte=settings.OPEN_METEO_ARCHIVE_BUDGET - calls).exists()


@contextmanager
def _spending(calls: float) -> Iterator[None]:
    """A request that was refused costs nothing."""
    usage = _usage_today()
    usage.update(archive_calls=F("archive_calls") + calls)
    try:
        yield
    except (open_meteo.RateLimitedError, open_meteo.ForbiddenError):
        usage.update(archive_calls=F("archive_calls") - calls)
        raise


def _pause(field: str, until: datetime) -> None:
    """Never shortens a pause."""
    _usage_today().update(**{field: Greatest(field, Value(until))})


def _is_paused() -> bool:
    return OpenMeteoUsage.objects.filter(paused_until__gt=timezone.now()).exists()


def _is_archive_paused() -> bool:
    """What stops forecasts stops the archive too, but not the reverse: gardeners wait for forecasts."""
    now = timezone.now()
    return OpenMeteoUsage.objects.filter(Q(paused_until__gt=now) | Q(archive_paused_until__gt=now)).exists()


def _recently_used() -> QuerySet[WeatherCell]:
    return WeatherCell.objects.filter(used_at__gte=timezone.now() - RECENTLY_USED)


def _archive_is_due() -> Q:
    is_incomplete = Q(archive__isnull=True) | _before("last_year_at", LAST_YEAR_FRESH)
    return is_incomplete & _before("archive_tried_at", RETRY_ARCHIVE)


def _within(moment: datetime | None, age: timedelta) -> bool:
    return moment is not None and timezone.now() - moment < age


def _before(field: str, age: timedelta) -> Q:
    return Q(**{f"{field}__isnull": True}) | Q(**{f"{field}__lte": timezone.now() - age})
