"""The one shape of every refusal and failure."""

import logging
from http import HTTPStatus
from typing import Any, cast

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist, PermissionDenied, RequestDataTooBig, SuspiciousOperation
from django.db import IntegrityError, InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, UnreadablePostError
from ninja.errors import HttpError, ValidationError
from pydantic_core import ErrorDetails

from api.bodies import reply
from climate.places import UnclearPlaceError
from common.failures import CODES, Error
from common.limits import LimitError
from common.outages import RETRY_SECONDS
from language_models.encoder import EncoderError
from reading.inputs import InputError, fault_in_words, printable
from wording.messages import Message, message
from wording.replies import Json
from wording.voice import WordedError

logger = logging.getLogger(__name__)

MAX_BODY_MB = settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20
MEANINGS = {
    400: message("api.invalid", "The request cannot be answered as it stands."),
    401: message("api.unauthorised", "The token is missing, mistyped or revoked."),
    403: message("api.forbidden", "The request is not allowed."),
    404: message("api.not_found", "There is no such thing, or it is not yours."),
    405: message("api.wrong_method", "The path does not take this method. See the Allow header."),
    409: message("api.conflict", "It would undo other work, so nothing was changed."),
    413: message("api.too_large", "The request is too large: the limit is {most} MB.", most=MAX_BODY_MB),
    429: message("api.rate_limited", "A rate limit was reached. See the Retry-After header."),
    500: message("api.server_error", "EcoEcho failed on this request. The cause is in the server's log."),
    503: message("api.unavailable", "EcoEcho cannot answer just now. Try again shortly."),
}


class ApiError(WordedError):
    def __init__(
        self, status: int, message: Message | None = None, code: str = "", field: str | None = None, **details: Any
    ) -> None:
        super().__init__(message or MEANINGS[status])
        self.status, self.code, self.field, self.details = status, code or CODES[status], field, details

    def response(self) -> HttpResponse:
        body = Error(error=self.message, code=self.code, field=self.field, details=self.details)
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
            return ApiError(400, error.message, field=error.field, choices=error.choices)
        case InputError():
            return ApiError(400, error.message, field=error.field)
        case ValidationError():
            return _of_fault(error.errors[0])
        case HttpError() if error.__cause__:
            # django-ninja wraps whatever our parser raises.
            return _as_api_error(error.__cause__)
        case RequestDataTooBig():
            return ApiError(413)
        case SuspiciousOperation() | UnreadablePostError():
            return ApiError(
                400, message("api.malformed", "The request is malformed, cut short or has too many parameters.")
            )
        case PermissionDenied():
            return ApiError(403)
        # The second is a row that another request deleted meanwhile.
        case Http404() | ObjectDoesNotExist():
            return ApiError(404)
        case IntegrityError():
            logger.warning("An API request clashed with another")
            return ApiError(
                409, message("api.clash", "Another request changed this at the same moment. Read it again.")
            )
        case LimitError():
            return ApiError(429, error.message)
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
        return ApiError(400, message("api.not_object", "The request's body must be a JSON object."))
    field = names[-1] if names and names[-1] != "asked" else None
    match fault["type"]:
        case "extra_forbidden":
            said = message(
                "api.unknown_field", "There is no field called “{field}” that can be sent here.", field=str(field)
            )
        case "model_type":
            said = message("api.not_objects", "“{field}” must hold JSON objects.", field=str(field))
        case _:
            said = fault_in_words(cast(ErrorDetails, fault), field)
    return ApiError(400, said, field=field)
