"""The requests that a gardener's browser makes, timed and checked."""

import re
import time
import uuid
from typing import Any

import requests
from django.core.management.base import CommandError
from django.urls import reverse

from accounts.models import User
from ecoecho_site.benchmark.questions import CARDS, PLACES, Question
from ecoecho_site.scratch.client import Gardener

_CARD = re.compile(r'<article class="card\b')
_ASSET = re.compile(r'<(?:link|script|img)\b[^>]*?\b(?:href|src)="(/[^"]+)"')


class WrongAnswerError(CommandError):
    """A wrong answer can be quick, so it must never be timed as a right one."""


def new_gardener(url: str) -> Gardener:
    """With a garden, so that each card has its form for saving the plant."""
    gardener = Gardener(url, User.objects.create_user(f"{uuid.uuid4()}@example.org"))
    # A connection for each request, as a proxy makes them, so that any web process may get it.
    gardener.headers.update({"Connection": "close", "Accept-Encoding": "gzip"})
    fetch(gardener, "POST", reverse("garden-new"), data={"name": "Home", "place": PLACES[0], "kind": "plot"})
    return gardener


def fetch(gardener: Gardener, method: str, path: str, **options: Any) -> tuple[requests.Response, float]:
    """The answer, and the milliseconds until its last byte."""
    start = time.perf_counter()
    response = gardener.request(method, path, **options)
    ms = 1000 * (time.perf_counter() - start)
    if response.status_code != 200:
        raise WrongAnswerError(f"{method} {path} was answered with status {response.status_code}.")
    return response, ms


def search(gardener: Gardener, question: Question) -> tuple[str, float]:
    """The saved search's address, and the milliseconds that the search took."""
    response, ms = fetch(gardener, "POST", reverse("finder"), data=question.form, headers={"HX-Request": "true"})
    if len(_CARD.findall(response.text)) != CARDS or "Weather data by" not in response.text:
        raise WrongAnswerError(f"“{question.words}” at {question.place} did not get {CARDS} cards and the weather.")
    return response.headers["HX-Push-Url"], ms


def bytes_on_the_wire(gardener: Gardener, path: str) -> int:
    """A page with all that it links, as sent to a browser that holds none of it yet."""
    assets = set(_ASSET.findall(fetch(gardener, "GET", path)[0].text))
    return sum(len(fetch(gardener, "GET", each, stream=True)[0].raw.read()) for each in (path, *assets))
