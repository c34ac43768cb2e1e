"""What a request gets when it fails: 503 while a service is away, otherwise 500. Neither needs the database."""

import sys
from http import HTTPStatus

import redis
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

RETRY_SECONDS = 10
# PostgreSQL's codes for a lost connection, too many connections, and a server that is stopping or starting.
OUTAGE_CODES = ("08", "53300", "57P")


def is_outage(error: BaseException | None) -> bool:
    if isinstance(error, OperationalError | InterfaceError):
        code = getattr(error.__cause__, "sqlstate", None)
        return code is None or code.startswith(OUTAGE_CODES)
    return isinstance(error, redis.ConnectionError | redis.TimeoutError)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's handler500. Unlike middleware, it also sees a failure to load the session, before any view runs."""
    if is_outage(sys.exception()):
        response = _answer(
            request, HTTPStatus.SERVICE_UNAVAILABLE, "EcoEcho is briefly unavailable. Try again shortly."
        )
        response["Retry-After"] = RETRY_SECONDS
        return response
    return _answer(request, HTTPStatus.INTERNAL_SERVER_ERROR, "Something went wrong, and the fault is ours.")


def _answer(request: HttpRequest, status: HTTPStatus, message: str) -> HttpResponse:
    headers = {"Cache-Control": "no-store"}
    if request.path_info.startswith("/api/"):
        return JsonResponse({"error": message}, status=status, headers=headers)
    # Without the request, so that no context processor asks the database who is signed in.
    return HttpResponse(render_to_string(f"{status.value}.html"), status=status, headers=headers)
