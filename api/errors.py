"""The one shape of every refusal and failure."""

import logging
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist, PermissionDenied, RequestDataTooBig, SuspiciousOperation
from django.db import IntegrityError, InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, UnreadablePostError
from ninja.errors import HttpError, ValidationError

from api.schemas.base import Json, Reply, doc, example, reply
from climate.places import UnclearPlaceError
from common.limits import LimitError
from common.outages import RETRY_SECONDS
from language_models.encoder import EncoderError
from reading.inputs import InputError, printable

logger = logging.getLogger(__name__)

MAX_BODY_MB = settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20
# Each status, with its code and meaning.
STATUSES = {
    400: ("invalid", "The request cannot be answered as it stands."),
    401: ("unauthorised", "The token is missing, mistyped or revoked."),
    403: ("forbidden", "The request is not allowed."),
    404: ("not_found", "There is no such thing, or it is not yours."),
    405: ("method_not_allowed", "The path does not take this method. See the Allow header."),
    409: ("conflict", "It would undo other work, so nothing was changed."),
    413: ("too_large", f"The request is too large: the limit is {MAX_BODY_MB:g} MB."),
    429: ("rate_limited", "A rate limit was reached. See the Retry-After header."),
    500: ("server_error", "EcoEcho failed on this request. The cause is in the server's log."),
    503: ("unavailable", "EcoEcho cannot answer just now. Try again shortly."),
}


class Error(Reply):
    """Every reply with a status of 400 or more."""

    model_config = example(
        error="The soil pH must be between 2 and 12, not 15.", code="invalid", field="ph", details={}
    )

    error: str = doc("For a person to read. The wording may change.")
    code: str = doc(f"For a program: {', '.join(code for code, _ in STATUSES.values())}, stale or would_drop.")
    field: str | None = doc("The field at fault, when it is one field.")
    details: Json = doc("`choices` for an unclear place, `revision` when stale, and `dropped` and `agreed`.")


class ApiError(Exception):
    def __init__(
        self, status: int, message: str = "", code: str = "", field: str | None = None, **details: Any
    ) -> None:
        own_code, meaning = STATUSES[status]
        super().__init__(message or meaning)
        self.status, self.code, self.field, self.details = status, code or own_code, field, details

    def response(self) -> HttpResponse:
        body = {"error": str(self), "code": self.code, "field": self.field, "details": self.details}
        response = reply(body, self.status)
        if self.status == HTTPStatus.UNAUTHORIZED:
            response["WWW-Authenticate"] = "Bearer"
        if self.status == HTTPStatus.SERVICE_UNAVAILABLE:
            response["Retry-After"] = RETRY_SECONDS
        return response


def response_for(request: HttpRequest, error: Exception) -> HttpResponse:
    response = _as_api_error(error).response()
    if isinstance(error, LimitError):
        response["Retry-After"] = error.retry_after_seconds
    return response


def _as_api_error(error: BaseException) -> ApiError:
    match error:
        case ApiError():
            return error
        case UnclearPlaceError():
            return ApiError(400, str(error), field=error.field, choices=error.choices)
        case InputError():
            return ApiError(400, str(error), field=error.field)
        case ValidationError():
            return _of_fault(error.errors[0])
        case HttpError() if error.__cause__:
            # django-ninja wraps whatever our parser raises.
            return _as_api_error(error.__cause__)
        case RequestDataTooBig():
            return ApiError(413)
        case SuspiciousOperation() | UnreadablePostError():
            return ApiError(400, "The request is malformed, cut short or has too many parameters.")
        case PermissionDenied():
            return ApiError(403)
        # The second is a row that another request deleted meanwhile.
        case Http404() | ObjectDoesNotExist():
            return ApiError(404)
        case IntegrityError():
            logger.warning("An API request clashed with another")
            return ApiError(409, "Another request changed this at the same moment. Read it again.")
        case LimitError():
            return ApiError(429, str(error))
        case OperationalError() | InterfaceError() | EncoderError():
            logger.warning("The API cannot answer: %s", type(error).__name__)
            return ApiError(503)
    logger.error("An API request failed", exc_info=error)
    return ApiError(500)


def _of_fault(fault: Json) -> ApiError:
    """Its `loc` starts with the source and, in a body, goes on with the name of the route's argument."""
    source, *path = fault["loc"]
    names = [printable(part) for part in path[source == "body" :] if isinstance(part, str)]
    if not names and fault["type"] != "value_error":
        return ApiError(400, "The request's body must be a JSON object.")
    field = names[-1] if names and names[-1] != "asked" else None
    messages = {
        "value_error": fault.get("ctx", {}).get("error"),
        "missing": f"The request needs “{field}”.",
        "extra_forbidden": f"There is no field called “{field}” that can be sent here.",
        "model_type": f"“{field}” must hold JSON objects.",
    }
    return ApiError(400, messages.get(fault["type"]) or f"“{field}”: {fault['msg']}.", field=field)
