"""What a request gets when it fails: 503 while a service is away, otherwise 500. Neither needs the database."""

import sys
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from api.errors import ApiError
from common.outages import RETRY_SECONDS, is_outage


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's handler500. Unlike middleware, it also sees a failure to load the session, before any view runs."""
    status = HTTPStatus.SERVICE_UNAVAILABLE if is_outage(sys.exception()) else HTTPStatus.INTERNAL_SERVER_ERROR
    if request.path_info.startswith("/api/"):
        return ApiError(status).response()
    # Without the request, so that no context processor asks the database who is signed in.
    response = HttpResponse(render_to_string(f"{status.value}.html"), status=status)
    if status == HTTPStatus.SERVICE_UNAVAILABLE:
        response["Retry-After"] = RETRY_SECONDS
    return response
