"""The database, the broker and the periodic sweeps."""

from typing import Any

import dj_database_url

from hosting.config import POSTGRES_DATABASE, POSTGRES_PORT, POSTGRES_ROLE, load_config

config = load_config()

_database: dict[str, Any] = (
    dict(dj_database_url.parse(config.database_url))
    if config.database_url
    else {
        "ENGINE": "django.db.backends.postgresql",
        "HOST": str(config.postgres_socket_dir),
        "PORT": POSTGRES_PORT,
        "NAME": POSTGRES_DATABASE,
        "USER": POSTGRES_ROLE,
    }
)
DATABASES = {"default": {**_database, "CONN_MAX_AGE": 300, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = config.redis_url or f"unix://{config.valkey_socket}"

# Celery spells a Unix socket's address its own way.
CELERY_BROKER_URL = (
    REDIS_URL.replace("unix://", "redis+socket://", 1).replace("?db=", "?virtual_host=")
    if REDIS_URL.startswith("unix://")
    else REDIS_URL
)
CELERY_TASK_IGNORE_RESULT = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CHANNEL_ERROR_RETRY = True
# No task is acknowledged late, so this only spares the log a warning each time that the broker goes.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_POOL = "hosting.lanes:LanePool"
# With any limit, the tasks that wait for one lane would keep the worker from fetching those of the others.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "hosting.resilience:SweepScheduler"
CELERY_BEAT_SCHEDULE = {
    "embed stale descriptions": {"task": "species.tasks.embed_stale_species", "schedule": 5 * 60},
    "embed stale evidence": {"task": "advisor.tasks.evidence.embed_stale_evidence", "schedule": 5 * 60},
    "resume uploads of evidence": {"task": "advisor.tasks.evidence.resume_uploads", "schedule": 60},
    "refresh recently used places": {"task": "climate.tasks.refresh_recent_places", "schedule": 15 * 60},
    "forget visitors' searches": {"task": "recommendations.tasks.forget_visitor_searches", "schedule": 60 * 60},
    "forget expired sessions": {"task": "accounts.tasks.forget_expired_sessions", "schedule": 60 * 60},
    "e-mail reminders": {"task": "gardens.tasks.send_reminders", "schedule": 15 * 60},
}
