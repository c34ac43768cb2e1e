"""/healthz and /readyz, for load balancers and container engines."""

from collections.abc import Callable
from functools import cache
from http import HTTPStatus

import redis
from django.conf import settings
from django.db import Error, ProgrammingError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, JsonResponse
from django.http.response import HttpResponseBase
from redis.backoff import NoBackoff
from redis.retry import Retry

BROKER_SECONDS = 0.5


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
    """Searches are answered without the broker, so its state is only reported."""
    database = _database_state()
    is_ready = database == "ok"
    return JsonResponse(
        {"status": "ok" if is_ready else "unavailable", "database": database, "broker": _broker_state()},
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


def _broker_state() -> str:
    impatient = {"socket_connect_timeout": BROKER_SECONDS, "socket_timeout": BROKER_SECONDS}
    try:
        with redis.Redis.from_url(settings.REDIS_URL, retry=Retry(NoBackoff(), 0), **impatient) as broker:
            broker.ping()
    except redis.RedisError:
        return "unreachable"
    return "ok"
