"""A gardener's browser, signed in without the cost of hashing a password."""

import gzip
import time
import uuid
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from typing import Any, Self
from urllib.parse import urljoin, urlsplit

import requests
from django.conf import settings
from django.core.management.base import CommandError
from django.http import HttpRequest
from django.middleware.csrf import CSRF_SECRET_LENGTH, get_token
from django.test import Client
from django.urls import reverse
from django.utils.crypto import get_random_string

from accounts.models import User
from gardens.models import Garden
from planner import beds
from planner.models import Bed, Plan

TIMEOUT_SECONDS = 120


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


class Gardener(requests.Session):
    """Takes paths as well as whole addresses, and passes the CSRF check."""

    def __init__(self, url: str, user: User) -> None:
        super().__init__()
        self.url, self.user = url, user
        # No proxy from the environment.
        self.trust_env = False
        (client := Client()).force_login(user)
        self.cookies.set(settings.SESSION_COOKIE_NAME, client.cookies[settings.SESSION_COOKIE_NAME].value)
        self.headers["X-CSRFToken"] = secret = get_random_string(CSRF_SECRET_LENGTH)
        self.cookies.set(settings.CSRF_COOKIE_NAME, secret)

    @classmethod
    def new(cls, url: str) -> Self:
        """With a garden, so that each card has its form for saving the plant."""
        gardener = cls(url, User.objects.create_user(f"{uuid.uuid4()}@example.org"))
        gardener.post(reverse("garden-new"), {"name": "Home", "place": "Bengaluru", "kind": "plot"}).raise_for_status()
        return gardener

    def garden(self) -> Garden:
        return Garden.objects.for_user(self.user).get()

    def new_plan(self, width_ft: int, length_ft: int) -> Plan:
        beds.save_bed(bed := Bed(garden=self.garden(), name="Bed", width_ft=width_ft, length_ft=length_ft))
        return bed.plans.get()

    def request(self, method: str, url: str, *args: Any, **options: Any) -> requests.Response:  # type: ignore[override]
        options.setdefault("timeout", TIMEOUT_SECONDS)
        return super().request(method, urljoin(self.url, url), *args, **options)

    def fetch(self, path: str, form: dict[str, str] | None = None, *, as_script: bool = False) -> Answer:
        """A form is posted as htmx posts it, or else as the canvas does. The bare client's work is not timed.

        Each request has a connection of its own, as it would through a proxy, so that any web process may get it.
        """
        headers = {"Accept-Encoding": "gzip", "Connection": "close"}
        if as_script:
            headers["Accept"] = "application/json"
        elif form:
            headers["HX-Request"], form = "true", {**form, "csrfmiddlewaretoken": self._fresh_token()}
        request = self.prepare_request(requests.Request("POST" if form else "GET", self.url + path, headers, data=form))
        with closing(HTTPConnection(urlsplit(self.url).netloc, timeout=TIMEOUT_SECONDS)) as connection:
            start = time.perf_counter()
            connection.request(str(request.method), path, request.body, dict(request.headers))
            response = connection.getresponse()
            answer = Answer(response.headers, response.read(), 1000 * (time.perf_counter() - start))
        if response.status != 200:
            raise WrongAnswerError(f"{request.method} {path} was answered with status {response.status}.")
        return answer

    def _fresh_token(self) -> str:
        """As a page that was drawn again would have, so that no form passes for the last one sent twice."""
        request = HttpRequest()
        request.META["CSRF_COOKIE"] = self.headers["X-CSRFToken"]
        return get_token(request)
