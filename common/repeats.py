"""Makes a form harmless when it is sent twice: the second is given the first one's answer, and is not carried out.

Django masks the CSRF token afresh for each page that it draws. So a second tap sends just what the first did, while a
form that was opened again, to record a second planting, does not. A form that stays on the page after it is sent must
therefore be drawn again with its token.
"""

import hashlib
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRedirect

from common import refusals
from common.page_threads import step_aside
from common.sizes import View
from wording.messages import message

KEPT_SECONDS = 5 * 60
# A process that is killed at work leaves its claim, and nobody knows whether the work was done.
CLAIM_SECONDS = 2 * 60
MOST_WAIT_SECONDS = 25
POLL_SECONDS = 0.05
AT_WORK = "at work"
STILL_AT_WORK = message(
    "repeat.at_work", "You have sent this already, and we are still working on it. It will not be done twice."
)
# Where a request notes the key that it has claimed, or the answer that it is to be given.
CLAIMED, ANSWERED = "ecoecho.claimed", "ecoecho.answered"


def changes_nothing(view: View) -> View:
    """For a view that is posted to only to ask something. It is answered afresh each time."""
    view.changes_nothing = True  # type: ignore[attr-defined]
    return view


@dataclass(frozen=True)
class Answer:
    response: HttpResponse
    # The sender's, before and after. They differ when the form signed someone in or out.
    sessions: frozenset[str]


class RepeatMiddleware:
    """It stands outside the session and the messages, so that the answer is kept with the cookies that they set."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        # Back must draw a form again, with a new token. Nor may a browser keep what it was shown for a session.
        if "Cache-Control" not in response and (settings.CSRF_COOKIE_NAME in response.cookies or _session(request)):
            add_never_cache_headers(response)
        if key := request.META.get(CLAIMED):
            _settle(key, request, response)
        answer: Answer | None = request.META.get(ANSWERED)
        return answer.response if answer else response

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *arguments: Any) -> HttpResponse | None:
        is_exempt = getattr(view, "csrf_exempt", False) or getattr(view, "changes_nothing", False)
        if request.method != "POST" or is_exempt or "csrfmiddlewaretoken" not in request.POST:
            return None
        key, deadline = _key(request), time.monotonic() + MOST_WAIT_SECONDS
        while not cache.add(key, AT_WORK, CLAIM_SECONDS):
            if isinstance(answer := cache.get(key), Answer):
                if _session(request) not in answer.sessions:
                    return None
                request.META[ANSWERED] = answer
                # A stand-in, for the middleware inside this one to set cookies on.
                return HttpResponse()
            if time.monotonic() > deadline or not step_aside():
                return refusals.refused(request, STILL_AT_WORK, HTTPStatus.CONFLICT)
            time.sleep(POLL_SECONDS)
        request.META[CLAIMED] = key
        return None


def _key(request: HttpRequest) -> str:
    """Of the fields and not the body, whose boundaries a browser makes up afresh when it sends a file."""
    files = []
    for name in request.FILES:
        for upload in request.FILES.getlist(name):
            files.append((name, upload.name, hashlib.sha256(upload.read()).hexdigest()))
            upload.seek(0)
    headers = [request.headers.get(name) for name in ("HX-Request", "Accept", "Accept-Encoding")]
    sent = json.dumps([request.get_full_path(), headers, list(request.POST.lists()), files])
    return f"sent:{hashlib.sha256(sent.encode()).hexdigest()}"


def _session(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")


def _settle(key: str, request: HttpRequest, response: HttpResponseBase) -> None:
    """What was refused or is unfinished may be sent again. So may a download, which leaves its form on the page."""
    is_done = response.status_code in (HTTPStatus.OK, HTTPStatus.FOUND) and "Content-Disposition" not in response
    if not (is_done and isinstance(response, HttpResponse)):
        cache.delete(key)
        return
    new = response.cookies.get(settings.SESSION_COOKIE_NAME)
    sessions = frozenset([_session(request), *([new.value] if new else [])])
    if address := response.get("HX-Push-Url"):
        # Results are long, and have an address of their own.
        cookies, response = response.cookies, HttpResponseClientRedirect(address)
        response.cookies = cookies
    cache.set(key, Answer(response, sessions), KEPT_SECONDS)
