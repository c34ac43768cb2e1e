"""How the worker and beat outlast a dead broker or database."""

import logging
from typing import Any

from celery import Task, bootsteps
from celery.beat import ScheduleEntry, Scheduler
from django.db import InterfaceError, OperationalError

from common.background import send
from hosting.launcher.health import record_heartbeat

logger = logging.getLogger(__name__)


class PatientTask(Task):
    """Waits some minutes for the database to return. After that the task's sweep takes over."""

    autoretry_for = throws = (OperationalError, InterfaceError)
    max_retries = 12
    retry_backoff = True
    retry_backoff_max = 20

    def on_failure(self, exc: Exception, task_id: str, args: Any, kwargs: Any, einfo: Any) -> None:
        if isinstance(exc, self.throws):
            logger.warning("Gave up %s, because the database kept failing: %s", self.name, type(exc).__name__)


class CatchUp(bootsteps.StartStopStep):
    """Queues every sweep each time the worker reaches the broker: the death of either may have lost tasks."""

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def start(self, parent: Any) -> None:
        for entry in parent.app.conf.beat_schedule.values():
            send(parent.app.tasks[entry["task"]])


class SweepScheduler(Scheduler):
    """Every job is a sweep that is safe to repeat or to miss. So there is no schedule file for a crash to corrupt,
    no waiting for a dead broker, and no harm in a second beat."""

    max_interval = 10
    # Celery's own would wait for the broker.
    producer: Any = None

    def tick(self, *args: Any, **kwargs: Any) -> float:
        record_heartbeat("beat")
        return float(super().tick(*args, **kwargs))

    def apply_entry(self, entry: ScheduleEntry, producer: Any = None) -> None:
        send(self.app.signature(str(entry.task)))
