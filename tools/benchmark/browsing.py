"""The requests that a gardener's browser makes, timed and checked."""

import gzip
import re
import time
import uuid
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from urllib.parse import urlsplit

from django.core.management.base import CommandError
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.urls import reverse
from requests import Request

from accounts.models import User
from gardens.models import Garden
from planner import beds
from planner.models import Bed, Plan
from tools.benchmark.questions import CARDS, PLACES, Question
from tools.scratch.client import TIMEOUT_SECONDS, Gardener

_CARD = re.compile(r'<article class="card\b')
_ASSET = re.compile(r'<(?:link|script|img)\b[^>]*?\b(?:href|src)="(/[^"]+)"')


class WrongAnswerError(CommandError):
    """A wrong answer can be quick, so it must never be timed as a right one."""


@dataclass(frozen=True)
class Answer:
    headers: HTTPMessage
    body: bytes
    # From connecting until the last byte.
    ms: float

    @property
    def text(self) -> str:
        return (gzip.decompress(self.body) if self.headers["Content-Encoding"] == "gzip" else self.body).decode()


def new_gardener(url: str) -> Gardener:
    """With a garden, so that each card has its form for saving the plant."""
    gardener = Gardener(url, User.objects.create_user(f"{uuid.uuid4()}@example.org"))
    gardener.post(reverse("garden-new"), {"name": "Home", "place": PLACES[0], "kind": "plot"}).raise_for_status()
    return gardener


def garden_of(gardener: Gardener) -> Garden:
    return Garden.objects.for_user(gardener.user).get()


def new_plan(gardener: Gardener, width_ft: int, length_ft: int) -> Plan:
    beds.save_bed(bed := Bed(garden=garden_of(gardener), name="Bed", width_ft=width_ft, length_ft=length_ft))
    return bed.plans.get()


def fetch(gardener: Gardener, path: str, form: dict[str, str] | None = None, *, as_script: bool = False) -> Answer:
    """A form is posted as htmx posts it, or else as the canvas does. The bare client keeps its work out of the time.

    Each request has a connection of its own, as it would through a proxy, so that any web process may get it.
    """
    headers = {"Accept-Encoding": "gzip", "Connection": "close"}
    if as_script:
        headers["Accept"] = "application/json"
    elif form:
        headers["HX-Request"], form = "true", {**form, "csrfmiddlewaretoken": _fresh_token(gardener)}
    request = gardener.prepare_request(Request("POST" if form else "GET", gardener.url + path, headers, data=form))
    with closing(HTTPConnection(urlsplit(gardener.url).netloc, timeout=TIMEOUT_SECONDS)) as connection:
        start = time.perf_counter()
        connection.request(str(request.method), path, request.body, dict(request.headers))
        response = connection.getresponse()
        answer = Answer(response.headers, response.read(), 1000 * (time.perf_counter() - start))
    if response.status != 200:
        raise WrongAnswerError(f"{request.method} {path} was answered with status {response.status}.")
    return answer


def _fresh_token(gardener: Gardener) -> str:
    """As a page that was drawn again would have, so that no form passes for the last one sent twice."""
    request = HttpRequest()
    request.META["CSRF_COOKIE"] = gardener.headers["X-CSRFToken"]
    return get_token(request)


def search(gardener: Gardener, question: Question) -> tuple[str, float]:
    """The saved search's address, and the milliseconds that the search took."""
    answer = fetch(gardener, reverse("finder"), question.form)
    text = answer.text
    if len(_CARD.findall(text)) != CARDS or "Weather data by" not in text:
        raise WrongAnswerError(f"“{question.words}” at {question.place} did not get {CARDS} cards and the weather.")
    return answer.headers["HX-Push-Url"], answer.ms


def bytes_on_the_wire(gardener: Gardener, path: str) -> int:
    """A page with all that it links, as sent to a browser that holds none of it yet."""
    page = fetch(gardener, path)
    return len(page.body) + sum(len(fetch(gardener, asset).body) for asset in set(_ASSET.findall(page.text)))
