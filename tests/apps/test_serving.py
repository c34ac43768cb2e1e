"""What every response passes through: the content policy, compression, the probes and the pages for failures."""

import gzip
import json
import re
import time
from contextlib import contextmanager
from types import SimpleNamespace

import psycopg
import pytest
from django.core.cache import cache
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder
from django.templatetags.static import static
from django.urls import reverse

from common.failures import Error
from ecoecho_site.web.failures import server_error
from hosting import probes as health
from hosting import pulse

GZIP = {"Accept-Encoding": "gzip, br"}
POLICY = (
    "default-src 'self'; img-src 'self' data:; script-src 'self'; style-src 'self'; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


@pytest.fixture(autouse=True)
def _newly_started(monkeypatch):
    monkeypatch.setattr(health, "_tasks", health._Tasks())


@contextmanager
def failing_database(cause):
    def fail(*arguments):
        raise OperationalError(str(cause)) from cause

    with connection.execute_wrapper(fail):
        yield


@pytest.mark.parametrize("path", ["/", "/admin/", "/no-such-page/", "/static/icon.svg"])
def test_content_policy_is_on_every_page(client, curator, path):
    assert set(client.get(path)["Content-Security-Policy"].split("; ")) == set(POLICY.split("; "))


def test_results_page_with_its_styles_and_scripts_is_under_100_kb(signed_in):
    page = signed_in.post("/", {"query": "a shade tree", "place": "Jodhpur"}, headers=GZIP, follow=True)
    addresses = set(re.findall(r'"(/static/[^"]+)"', gzip.decompress(page.content).decode()))
    files = [signed_in.get(address, headers=GZIP) for address in addresses]
    assert any("htmx" in address for address in addresses)
    assert {file["Cache-Control"] for file in files} == {"max-age=315360000, public, immutable"}
    assert len(page.content) + sum(len(file.getvalue()) for file in files) < 100_000


def test_page_is_compressed_only_for_those_who_ask_and_its_length_is_blurred(client):
    plain, *packed = (client.get("/no-such-page/", headers=headers) for headers in ({}, *[GZIP] * 8))
    assert {gzip.decompress(response.content) for response in packed} == {plain.content}
    assert all(int(response["Content-Length"]) == len(response.content) for response in packed)
    assert len({len(response.content) for response in packed}) > 1
    assert "Accept-Encoding" in plain["Vary"]


def test_static_file_is_compressed_only_for_those_who_ask(client):
    plain, packed = (client.get(static("css/base.css"), headers=headers) for headers in ({}, GZIP))
    content = packed.getvalue()
    assert gzip.decompress(content) == plain.getvalue()
    assert (int(packed["Content-Length"]), packed["Vary"]) == (len(content), "Accept-Encoding")


def test_module_that_a_script_imports_is_checked_again_at_each_use(client):
    module = client.get("/static/js/bed/store.js")
    assert module["Cache-Control"] == "max-age=0, public"
    assert client.get("/static/js/bed/store.js", headers={"If-None-Match": module["ETag"]}).status_code == 304


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/readyz/"])
def test_probe_answers_any_host_without_a_redirect(client, settings, path):
    settings.SECURE_SSL_REDIRECT = True
    response = client.get(path, headers={"Host": "10.0.0.7:8000"})
    assert (response.status_code, response.json()["status"]) == (200, "ok")


def readiness(client, *parts):
    response = client.get("/readyz")
    return response.status_code, *(response.json()[part] for part in parts)


def wait(monkeypatch, seconds):
    monkeypatch.setattr(health, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + seconds))


@pytest.fixture
def take_pulse(monkeypatch):
    # The live tests ask about the heartbeats in the same data folder.
    monkeypatch.setattr(pulse, "record_heartbeat", lambda role: None)
    return pulse.take_pulse


def test_ready_while_the_first_worker_starts_but_not_if_none_comes(client, monkeypatch, take_pulse):
    assert readiness(client, "tasks") == (200, "awaited")
    wait(monkeypatch, health.FIRST_PULSE_SECONDS)
    assert readiness(client, "status", "broker", "tasks") == (503, "unavailable", "ok", "stopped")
    take_pulse()
    assert client.get("/readyz").json() == dict.fromkeys(["status", "database", "broker", "tasks", "disk"], "ok")
    cache.clear()
    wait(monkeypatch, health.FIRST_PULSE_SECONDS + pulse.SILENT_SECONDS)
    assert readiness(client, "tasks") == (503, "stopped")


def test_ready_through_a_short_outage_of_the_broker_only(client, settings, tmp_path, monkeypatch, take_pulse):
    take_pulse()
    assert readiness(client, "broker") == (200, "ok")
    settings.REDIS_URL = f"unix://{tmp_path}/none.sock"
    assert readiness(client, "broker") == (200, "unreachable")
    wait(monkeypatch, pulse.SILENT_SECONDS)
    assert readiness(client, "broker", "tasks") == (503, "unreachable", "stopped")


def test_not_ready_with_a_full_disk(client, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=2**20))
    assert readiness(client, "database", "disk") == (503, "ok", "full")


def test_not_ready_before_migrating(client):
    MigrationRecorder(connection).migration_qs.filter(app="gardens").delete()
    response = client.get("/readyz")
    assert (response.status_code, response.json()["database"]) == (503, "unmigrated")


def test_alive_but_not_ready_without_the_database(client):
    with failing_database(psycopg.OperationalError("connection failed")):
        alive, ready = client.get("/healthz"), client.get("/readyz")
    assert (alive.status_code, ready.status_code, ready.json()["database"]) == (200, 503, "unreachable")


@pytest.mark.parametrize(
    ("cause", "status", "heading"),
    [
        (psycopg.OperationalError("connection failed"), 503, "Back shortly"),
        (psycopg.errors.AdminShutdown(), 503, "Back shortly"),
        (psycopg.errors.ProgramLimitExceeded(), 500, "Something went wrong"),
    ],
)
def test_failure_gets_a_plain_page_that_needs_no_database(signed_in, cause, status, heading):
    signed_in.raise_request_exception = False
    with failing_database(cause):
        response = signed_in.get(reverse("gardens"))
    assert (response.status_code, "Retry-After" in response) == (status, status == 503)
    assert f"<h1>{heading}</h1>" in response.text


def test_outage_before_the_api_is_reached_still_has_its_shape(rf):
    try:
        raise OperationalError("connection failed")
    except OperationalError:
        response = server_error(rf.get("/api/v1/gardens"))
    assert (response.status_code, "Retry-After" in response) == (503, True)
    assert json.loads(response.content).keys() == {*Error.model_fields, "codes"}
