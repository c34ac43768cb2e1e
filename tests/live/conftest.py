"""One real stack for these tests: gunicorn, a Celery worker, beat and Chromium, on a copy of the seeded database."""

import os
import shutil
from urllib.parse import quote

import pytest
import redis
from playwright.sync_api import expect, sync_playwright

from hosting.config import load_config
from hosting.launcher.postgres import Postgres
from tests.support.browsing import sign_up
from tests.support.server import Server

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
DATABASE = "ecoecho_live"


@pytest.fixture(scope="session")
def environment(open_meteo_server, prism_server):
    config = load_config()
    with Postgres(config).connect("postgres") as connection:
        connection.execute(f"DROP DATABASE IF EXISTS {DATABASE} WITH (FORCE)")
        connection.execute(f"CREATE DATABASE {DATABASE} TEMPLATE ecoecho")
    broker = f"unix://{config.valkey_socket}?db=1"
    redis.Redis.from_url(broker).flushdb()
    return {
        "DATABASE_URL": f"postgresql://ecoecho@{quote(str(config.postgres_socket_dir), safe='')}/{DATABASE}",
        "REDIS_URL": broker,
        "ECOECHO_OFFLINE": "0",
        "ECOECHO_OPEN_METEO_FORECAST_URL": open_meteo_server.url,
        "ECOECHO_OPEN_METEO_ARCHIVE_URL": open_meteo_server.url,
        "ECOECHO_ZONES_URL": prism_server.url,
        "ECOECHO_VISITOR_SEARCHES_PER_HOUR": "1000",
    }


# It must stop with this package. Its worker goes on fetching archives for minutes, from the stand-ins whose requests
# the other tests count.
@pytest.fixture(scope="package")
def server(environment, chat_server, tmp_path_factory):
    environment = environment | chat_server.environment("anthropic")
    with Server(environment, tmp_path_factory.mktemp("server") / "log") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The browser tests need Chromium or Chrome on PATH. On Debian: apt install chromium")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture
def new_page(browser, server, stand_in):
    contexts, errors = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(f"{message.location['url']}: {message.text}")

    def open_page(**options):
        contexts.append(browser.new_context(base_url=server.url, **options))
        contexts[-1].on("console", note_violation)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto("/")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def new_gardener(new_page):
    def start(email, **options):
        page = new_page(**options)
        page.get_by_role("link", name="Sign up").click()
        sign_up(page, email)
        return page

    return start
