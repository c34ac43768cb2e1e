"""Gardeners and a curator who keep writing through the pages, whatever is failing."""

import json
import re
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http import HTTPStatus
from itertools import count, cycle
from typing import Any

import requests
from django.db.models import QuerySet
from django.urls import reverse

from accounts.models import User
from advisor.models import Turn
from gardens.models import Garden, SavedPlant
from planner.models import Bed, Plan
from recommendations.models import Search
from species.models import Species
from tools.drills.ledger import NO_ANSWER, Failure, Ledger, Write
from tools.scratch.client import Gardener
from tools.scratch.pages import form_values

SEARCH, EDIT = "search", "species edit"
KINDS = (SEARCH, "garden", "saved plant", "bed", "plan", "advisor message", EDIT)
PAUSE_SECONDS = 0.1
EDIT_PAUSE_SECONDS = 0.5
PLACES = ("Jodhpur", "Pune", "Nagpur", "Columbus, Ohio")
QUESTIONS = ("a shade tree", "flowers for butterflies", "a hedge for birds")
# So that a long run stays within what one gardener may keep.
ROUNDS_A_GARDEN = 4
UUID = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}")


class UnansweredError(Exception):
    """The request failed, and the ledger has that."""


class Writer:
    def __init__(self, client: Gardener, ledger: Ledger, stop: threading.Event) -> None:
        self.client, self.ledger, self.stop = client, ledger, stop
        # Or a connection that the server closes for being idle could pass for a failure.
        client.headers["Connection"] = "close"

    def ask(self, kind: str, path: str, data: dict[str, Any] | None, expected: HTTPStatus) -> requests.Response:
        try:
            response = self.client.request("POST" if data else "GET", path, data=data, allow_redirects=False)
        except requests.RequestException:
            answer = NO_ANSWER
        else:
            self.ledger.read(response.text)
            is_signed_out = response.headers.get("Location", "").startswith(reverse("account_login"))
            if response.status_code == expected and not is_signed_out:
                return response
            answer = "signed out" if is_signed_out else str(response.status_code)
        self.ledger.failures.append(Failure(kind, answer, time.monotonic()))
        self.stop.wait(PAUSE_SECONDS)
        raise UnansweredError

    def write(
        self,
        kind: str,
        path: str,
        data: dict[str, Any],
        find: Callable[[str], QuerySet],
        expected: HTTPStatus = HTTPStatus.FOUND,
    ) -> str:
        """Returns the id in the address that it is sent on to, which `find` is also given."""
        began = time.monotonic()
        pk = _id_in(self.ask(kind, path, data, expected))
        self.ledger.writes.append(Write(kind, began, time.monotonic(), find(pk)))
        self.stop.wait(PAUSE_SECONDS)
        return pk

    def garden(self, place: str, slugs: list[str]) -> None:
        plants, garden = cycle(slugs), ""
        for number in count():
            if self.stop.is_set():
                return
            with suppress(UnansweredError):
                self._search(place, QUESTIONS[number % len(QUESTIONS)])
                if not garden or number % ROUNDS_A_GARDEN == 0:
                    data = {"name": f"Garden {number}", "place": place, "kind": "bed"}
                    garden = self.write("garden", reverse("garden-new"), data, lambda pk: Garden.objects.filter(pk=pk))
                self._save_plant(garden, next(plants))
                self._plan_bed(garden)
                self._ask_advisor()

    def curate(self, ids: list[int]) -> None:
        for pk in cycle(ids):
            if self.stop.wait(EDIT_PAUSE_SECONDS):
                return
            with suppress(UnansweredError):
                self._edit_species(pk)

    def _search(self, place: str, question: str) -> None:
        data = {"place": place, "query": question}
        pk = self.write(SEARCH, reverse("finder"), data, lambda pk: Search.objects.filter(pk=pk, question=question))
        self.ask(SEARCH, reverse("search", args=[pk]), None, HTTPStatus.OK)

    def _save_plant(self, garden: str, slug: str) -> None:
        note = uuid.uuid4().hex
        data = {"garden": garden, "count": 3, "note": note}
        row = SavedPlant.objects.filter(garden__pk=garden, species__slug=slug, note__contains=note)
        self.write("saved plant", reverse("save-plant", args=[slug]), data, lambda _: row)

    def _plan_bed(self, garden: str) -> None:
        data = {"name": uuid.uuid4().hex, "width_ft": 4, "length_ft": 8, "north": "top"}
        bed = self.write("bed", reverse("bed-new", args=[garden]), data, lambda pk: Bed.objects.filter(pk=pk))
        plan = _id_in(self.ask("plan", reverse("bed", args=[bed]), None, HTTPStatus.FOUND))
        edit = {"revision": 0, "placements": [{"plant": "raphanus-sativus", "x": 1, "y": 2}]}
        row = Plan.objects.filter(pk=plan, revision=1, layout__placements__0__y=2)
        self.write("plan", reverse("plan-save", args=[plan]), {"edit": json.dumps(edit)}, lambda _: row, HTTPStatus.OK)

    def _ask_advisor(self) -> None:
        message = "My wheat field is tired, and it rarely rains"
        turns = Turn.objects.filter(message=message)
        self.write(
            "advisor message", reverse("advisor"), {"message": message}, lambda pk: turns.filter(conversation__pk=pk)
        )

    def _edit_species(self, pk: int) -> None:
        path = reverse("admin:species_species_change", args=[pk])
        data = form_values(self.ask(EDIT, path, None, HTTPStatus.OK).text)
        sentence = f"Noted as {uuid.uuid4().hex[:8]}."
        data["description"] = [f"{data['description'][0]} {sentence}"]
        self.write(EDIT, path, data, lambda _: Species.objects.filter(pk=pk, description__contains=sentence))


@contextmanager
def writing(url: str, gardeners: int) -> Iterator[Ledger]:
    ledger, stop = Ledger(), threading.Event()
    species = Species.objects.published().order_by("slug")
    slugs, ids = list(species.values_list("slug", flat=True)), list(species.values_list("pk", flat=True))
    users = [User.objects.create_user(f"gardener{number}@example.org") for number in range(gardeners)]
    curator, *writers = (
        Writer(Gardener(url, user), ledger, stop)
        for user in [User.objects.create_superuser("curator@example.org"), *users]
    )
    pool = ThreadPoolExecutor(gardeners + 1)
    try:
        jobs = [pool.submit(writer.garden, place, slugs) for writer, place in zip(writers, cycle(PLACES))]
        jobs.append(pool.submit(curator.curate, ids))
        yield ledger
    finally:
        stop.set()
        pool.shutdown(wait=False)
    for job in jobs:
        job.result()


def _id_in(response: requests.Response) -> str:
    found = UUID.search(response.headers.get("Location", ""))
    return found[0] if found else ""
