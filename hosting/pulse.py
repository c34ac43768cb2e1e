"""Proof that tasks are running: each worker keeps sending a task by the way that every other goes, and runs it."""

from contextlib import suppress
from typing import Any, cast

import redis
from celery import bootsteps, shared_task
from django.conf import settings
from django.db import Error, connection
from redis.backoff import NoBackoff
from redis.retry import Retry

from common.background import send
from hosting.launcher.health import SILENT_SECONDS, record_heartbeat

EVERY_SECONDS = 5
BROKER_SECONDS = 0.5
KEY = "ecoecho:pulse"


@shared_task
def take_pulse() -> None:
    # No task can do its work without these two. The failure shows as silence.
    with suppress(Error, redis.RedisError), _broker() as broker:
        connection.ensure_connection()
        broker.set(KEY, 1, ex=SILENT_SECONDS)
        record_heartbeat("worker")


def seconds_left() -> int:
    """How much longer the last pulse, of any worker, counts as recent. Raises `RedisError`."""
    with _broker() as broker:
        return max(0, cast(int, broker.ttl(KEY)))


def _broker() -> redis.Redis:
    impatient = {"socket_connect_timeout": BROKER_SECONDS, "socket_timeout": BROKER_SECONDS}
    return redis.Redis.from_url(settings.REDIS_URL, retry=Retry(NoBackoff(), 0), **impatient)


class Pulse(bootsteps.StartStopStep):
    requires = ("celery.worker.consumer.tasks:Tasks",)
    timer: Any = None

    def start(self, parent: Any) -> None:
        send(take_pulse)
        self.timer = parent.timer.call_repeatedly(EVERY_SECONDS, send, (take_pulse,))

    def stop(self, parent: Any) -> None:
        if self.timer:
            self.timer.cancel()
