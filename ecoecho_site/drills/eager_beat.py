"""The Celery app for a beat that asks for reminders every second, and prints a line each time."""

from typing import Any

from celery.signals import after_task_publish
from django.conf import settings

from ecoecho_site.beat import app

__all__ = ["app"]

settings.CELERY_BEAT_SCHEDULE["e-mail reminders"]["schedule"] = 1


@after_task_publish.connect
def _report(sender: str, **_: Any) -> None:
    print(f"Queued {sender}")
