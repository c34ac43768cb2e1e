import os
from typing import Any

from celery import Celery
from celery.signals import heartbeat_sent

from ecoecho_site.launcher.health import record_heartbeat
from ecoecho_site.resilience import CatchUp, PatientTask

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ecoecho_site.settings")
# The system checks import every view, which a worker or beat would then hold for nothing.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("ecoecho", task_cls=PatientTask)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.steps["consumer"].add(CatchUp)
app.set_default()
app.autodiscover_tasks()


# Celery sends this every two seconds, while the worker is connected to the broker.
@heartbeat_sent.connect
def _record_heartbeat(**_: Any) -> None:
    record_heartbeat("worker")
