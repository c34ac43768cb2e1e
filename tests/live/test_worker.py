"""Through the real broker and worker."""

import re

import pytest
import requests

from hosting.launcher.health import ROLES
from tests.support.pages import form_values
from tests.support.server import manage, wait_for


def submit(session, url, **changes):
    response = session.post(url, form_values(session.get(url).text) | changes)
    response.raise_for_status()
    return response


@pytest.fixture
def search(server, stand_in):
    def page(place, query="a shade tree"):
        return submit(requests.Session(), f"{server.url}/", place=place, query=query).text.replace("\u00a0", " ")

    return page


def test_editing_a_description_in_the_admin_changes_the_ranking(server, search):
    def first_plant():
        return re.search(r"<article.*?<h3><a.*?>(.*?)</a>", search("Nagpur", "a tree for flying silk kites"), re.S)[1]

    assert first_plant() != "Neem"
    credentials = {**server.environment, "DJANGO_SUPERUSER_PASSWORD": "monsoon-mango-7"}
    assert manage(credentials, "createsuperuser", "--no-input", "--email", "Curator@example.org").returncode == 0
    curator = requests.Session()
    submit(curator, f"{server.url}/accounts/login/", login="curator@example.org", password="monsoon-mango-7")
    listing = curator.get(f"{server.url}/admin/species/species/?q=azadirachta").text
    page = server.url + re.search(r"/admin/species/species/\d+/change/", listing)[0]

    text = "A tree for flying silk kites, grown by kite flyers for silk. " * 5 + "Full sun and 450–1,200 mm of rain."
    assert "was changed successfully" in submit(curator, page, description=text).text
    wait_for(lambda: "Up to date" in curator.get(page).text, "the worker to embed the new text")
    assert first_plant() == "Neem"


def test_worker_brings_live_weather_and_then_the_archive(search, server, stand_in):
    # Or it would wait behind every place that earlier tests searched, at six a minute.
    forget = "from climate.models import WeatherCell; WeatherCell.objects.all().delete()"
    assert manage(server.environment, "shell", "-c", forget).returncode == 0
    stand_in.weather = {"now": 41.5, "high": 43}
    wait_for(lambda: "it was 41.5 °C" in search("Bhopal"), "the forecast")
    page = search("Bhopal")
    assert "Too hot to plant this week: it will reach 43 °C" in page
    assert "Weather data by Open-Meteo.com" in page
    assert "Live weather could not be had" not in page
    wait_for(lambda: "The last 12 months were 50% drier" in search("Bhopal"), "the archive")
    assert len([query for query in stand_in.asked("/v1/forecast") if query["latitude"] == "23.3"]) == 1


@pytest.mark.parametrize(("place", "fault"), [("Indore", {"delay": 600}), ("Nashik", {"status": 503})])
def test_search_answers_when_open_meteo_hangs_or_fails(search, stand_in, place, fault):
    vars(stand_in).update(fault)
    page = search(place)
    assert "Live weather could not be had" in page
    assert page.count("<article") == 5


@pytest.mark.parametrize("role", ROLES)
def test_each_role_reports_its_health(server, role):
    wait_for(lambda: manage(server.environment, "health", role).returncode == 0, f"a healthy {role}")
