"""/healthz and /readyz, for load balancers and container engines."""

import shutil
import time
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from pathlib import Path

import redis
from django.conf import settings
from django.db import Error, ProgrammingError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, JsonResponse
from django.http.response import HttpResponseBase

from hosting import pulse

# In Compose, the worker starts only once the web server has.
FIRST_PULSE_SECONDS = 60
# PostgreSQL writes its log in files of 16 MB, and stops when it cannot make the next.
LEAST_FREE_BYTES = 32 * 2**20


class HealthMiddleware:
    """It comes first, because a probe calls by address over plain HTTP, which the checks that follow would refuse."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        probe = PROBES.get(request.path_info.removesuffix("/"))
        if not probe:
            return self.get_response(request)
        response = probe()
        response["Cache-Control"], response["Content-Length"] = "no-store", len(response.content)
        return response


def _alive() -> JsonResponse:
    return JsonResponse({"status": "ok"})


def _ready() -> JsonResponse:
    """The broker is only reported. An outage of any length shows in the tasks."""
    database, disk, (broker, tasks) = _database_state(), _disk_state(), _broker_and_tasks()
    is_ready = database == disk == "ok" and tasks != "stopped"
    states = {"database": database, "broker": broker, "tasks": tasks, "disk": disk}
    return JsonResponse(
        {"status": "ok" if is_ready else "unavailable", **states},
        status=HTTPStatus.OK if is_ready else HTTPStatus.SERVICE_UNAVAILABLE,
    )


PROBES = {"/healthz": _alive, "/readyz": _ready}


@cache
def _newest_migrations() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).graph.leaf_nodes())


def _database_state() -> str:
    try:
        applied = set(MigrationRecorder(connection).migration_qs.values_list("app", "name"))
    except ProgrammingError:
        return "unmigrated"
    except Error:
        return "unreachable"
    return "ok" if _newest_migrations() <= applied else "unmigrated"


def _disk_state() -> str:
    # The embedded database may have a disk to itself.
    folders = filter(Path.exists, (settings.DATA_DIR, settings.DATA_DIR / "postgres"))
    return "full" if any(shutil.disk_usage(folder).free < LEAST_FREE_BYTES for folder in folders) else "ok"


def _broker_and_tasks() -> tuple[str, str]:
    try:
        broker, seconds_left = "ok", pulse.seconds_left()
    except redis.RedisError:
        broker, seconds_left = "unreachable", 0
    return broker, _tasks.state(seconds_left)


class _Tasks:
    """A worker that is starting, or a broker that is away for a moment, must not take the site out of service."""

    def __init__(self) -> None:
        self.awaited_until = time.monotonic() + FIRST_PULSE_SECONDS

    def state(self, pulse_seconds_left: int) -> str:
        if pulse_seconds_left:
            self.awaited_until = time.monotonic() + pulse_seconds_left
            return "ok"
        return "awaited" if time.monotonic() < self.awaited_until else "stopped"


_tasks = _Tasks()
