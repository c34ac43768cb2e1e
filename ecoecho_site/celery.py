import os

from celery import Celery

from hosting.pulse import Pulse
from hosting.resilience import CatchUp, PatientTask

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ecoecho_site.settings")
# The system checks import every view, which a worker or beat would then hold for nothing.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("ecoecho", task_cls=PatientTask)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.steps["consumer"].update([CatchUp, Pulse])
app.set_default()
app.autodiscover_tasks()
