"""Whole requests, at and past their limits."""

from pathlib import Path

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client, RequestFactory
from django.urls import reverse

from common import sizes
from common.sizes import MEGABYTE
from tests.support.stored import neem

MOST = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
FORM = "application/x-www-form-urlencoded"


class Unreadable:
    def read(self, *size):
        raise AssertionError("The body was read")

    readline = read


def announce(client, url, length, **headers):
    """Sends only the headers of a multipart request."""
    stated = {"CONTENT_LENGTH": str(length), "CONTENT_TYPE": "multipart/form-data; boundary=b"}
    return client.generic("POST", url, headers=headers, **stated, **{"wsgi.input": Unreadable()})


def test_the_manual_states_every_size():
    text = (Path(__file__).parents[2] / "docs/rate-limits.md").read_text()
    rows = {
        "A request's body": f"{MOST // MEGABYTE} MB",
        "Fields in a request": f"{settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,}",
        "Files in a request": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        "An e-mail address": f"{sizes.MAX_EMAIL_CHARACTERS} characters",
        "A password": f"{sizes.MAX_PASSWORD_CHARACTERS:,} characters",
    }
    assert "\n".join(f"| {name} | {most} |" for name, most in rows.items()) in text


def test_a_body_may_be_as_large_as_the_limit(client):
    body = "place=Jodh&rest=".ljust(MOST, "x")
    assert "Jodhpur" in client.post(reverse("place-suggestions"), body, FORM).text


@pytest.mark.parametrize("url", ["/", "/accounts/login/", "/nowhere/", "/admin/species/species/import/"])
def test_a_larger_body_is_refused_unread(url, gardener):
    client = Client(enforce_csrf_checks=True)
    for _ in ("as a visitor", "as a gardener"):
        refused = announce(client, url, MOST + 1)
        assert (refused.status_code, "The limit is 3 MB for a request." in refused.text) == (413, True)
        client.force_login(gardener)


def test_programs_and_scripts_are_refused_in_json(client):
    for refused in (
        announce(client, "/api/v1/recommend", MOST + 1),
        announce(client, "/", MOST + 1, accept="application/json"),
    ):
        assert refused.status_code == 413
        assert refused.json()["error"] == "That is too large. The limit is 3 MB for a request."


def test_only_upload_pages_take_more_from_a_curator(client, curator):
    curator.refresh_from_db()
    assert announce(client, reverse("admin:species_species_add"), MOST + 1).status_code == 413
    for url, megabytes, files in (
        (reverse("admin:species_species_import"), 50, 2),
        (reverse("admin:species_species_photo", args=[neem().pk]), 25, 1),
        (reverse("admin:advisor_upload_add"), 50, 1),
    ):
        most = MOST + files * megabytes * MEGABYTE
        request = RequestFactory().post(url, CONTENT_LENGTH=str(most))
        request.user = curator
        sizes.check_length(request)
        refused = announce(client, url, most + 1)
        assert (refused.status_code, f"The limit is {megabytes} MB for a file." in refused.text) == (413, True)
    curator.groups.clear()
    assert announce(client, reverse("admin:advisor_upload_add"), MOST + 1).status_code == 413


def test_numbers_of_fields_and_files(client):
    def fields(count):
        return "&".join(f"f{number}=" for number in range(count))

    def files(count):
        return {f"f{number}": SimpleUploadedFile("a.txt", b"a") for number in range(count)}

    url = reverse("place-suggestions")
    assert client.post(url, fields(1000), FORM).status_code == client.post(url, files(2)).status_code == 200
    for refused, limit in (
        (client.post(url, fields(1001), FORM), "1,000 fields"),
        (client.get(f"/?{fields(1001)}"), "1,000 fields"),
        (client.post(url, files(3)), "2 files"),
    ):
        assert (refused.status_code, f"The limit is {limit} in a request." in refused.text) == (413, True)
