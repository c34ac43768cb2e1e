from celery import shared_task
from django.conf import settings

from climate import weather_cache


@shared_task
def fetch_forecast(cell_id: int) -> None:
    weather_cache.fetch_forecast(cell_id)


@shared_task
def fetch_archive(cell_id: int) -> None:
    weather_cache.fetch_archives(cell_id)


@shared_task
def refresh_recent_places() -> None:
    if settings.OFFLINE:
        return
    # One after another, since Open-Meteo serves a free address one request at a time, and a gardener may be waiting.
    for cell_id in weather_cache.due_for_forecast():
        weather_cache.fetch_forecast(cell_id)
    weather_cache.fetch_archives(weather_cache.next_for_archive())
