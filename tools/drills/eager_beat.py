"""A scheduler that asks for reminders every second, and prints a line each time."""

from typing import Any

from celery.signals import after_task_publish

from hosting.resilience import SweepScheduler


class EagerScheduler(SweepScheduler):
    def setup_schedule(self) -> None:
        self.app.conf.beat_schedule["e-mail reminders"]["schedule"] = 1
        super().setup_schedule()


@after_task_publish.connect
def _report(sender: str, **_: Any) -> None:
    print(f"Queued {sender}")
