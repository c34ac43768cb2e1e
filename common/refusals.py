"""How a passed limit is told: in the form that was sent, or else in a page or JSON of its own."""

from collections.abc import Callable
from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse, UnreadablePostError
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.html import format_html
from django_htmx.http import HttpResponseClientRedirect, reswap

from common import limits, sizes
from common.failures import CODES, Error
from common.limits import Limit, LimitError
from common.voices import said
from wording.messages import Message

# Where a request notes that it was refused, and for how long.
WAIT = "ecoecho.retry_after_seconds"


def shown(request: HttpRequest, error: LimitError) -> str:
    """The message, for a view that shows it in its own page. That page then goes out as a 429."""
    request.META[WAIT] = error.retry_after_seconds
    return said(error.message)


def refusal(request: HttpRequest, limit: Limit) -> str | None:
    """Counts one use by whoever is asking. If it is one too many, gives the message to show."""
    try:
        limits.spend(limit, limits.spender(request))
    except LimitError as error:
        return shown(request, error)
    return None


def allows(request: HttpRequest, limit: Limit, form: BaseForm, field: str | None = None) -> bool:
    """Counts one use. A refusal becomes an error of the form, which keeps what was typed."""
    if message := refusal(request, limit):
        form.add_error(field, message)
    return not message


def gone(request: HttpRequest, message: str, route: str) -> HttpResponse:
    """A 404 for htmx, which would show none: the page's subject was deleted elsewhere, so it goes on to `route`."""
    messages.warning(request, message)
    response = HttpResponseClientRedirect(reverse(route))
    response.status_code = HTTPStatus.NOT_FOUND
    return response


class RefusalMiddleware:
    """It runs after the user is known, and before the CSRF check reads the body."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            sizes.check_length(request)
            # The API takes no forms, and reading one would use up the body.
            sizes.check_parts(request, reads_form=not _is_api(request))
        except sizes.TooLargeError as error:
            return refused(request, error.message, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        except UnreadablePostError:
            # The sender has hung up.
            return HttpResponseBadRequest()
        response = self.get_response(request)
        if WAIT in request.META and response.status_code < HTTPStatus.INTERNAL_SERVER_ERROR:
            response.status_code = HTTPStatus.TOO_MANY_REQUESTS
            response["Retry-After"] = request.META[WAIT]
            add_never_cache_headers(response)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, ObjectDoesNotExist) and request.method == "POST":
            # Another request deleted the row after this one had found it.
            return render(request, "404.html", status=HTTPStatus.NOT_FOUND)
        if not isinstance(error, LimitError):
            return None
        shown(request, error)
        return refused(request, error.message, HTTPStatus.TOO_MANY_REQUESTS)


def _is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def refused(request: HttpRequest, message: Message, status: HTTPStatus) -> HttpResponse:
    if _is_api(request) or request.headers.get("Accept") == "application/json":
        return JsonResponse(Error(error=message, code=CODES[status]).as_json(), status=status)
    if request.headers.get("HX-Request"):
        notice = format_html('<p class="notice notice-error" role="alert">{}</p>', said(message))
        return reswap(HttpResponse(notice, status=status), "afterbegin")
    return render(request, f"{status.value}.html", {"refusal": said(message)}, status=status)
