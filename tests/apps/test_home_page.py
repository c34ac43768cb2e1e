"""The home page's work is bounded, and what it leaves out can still be reached."""

import time

import pytest
from django.db import connection
from django.db.models.signals import post_init
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from climate import weather_cache
from climate.models import WeatherCell
from gardens import today
from gardens.domain.corrections import watched_facts
from gardens.models import Garden, SavedPlant
from gardens.services import save_plant, site_of
from species.domain.vocabulary import WHO
from species.models import Species
from tests.support.stored import neem

HTMX = {"HX-Request": "true"}
KINDS = 20


@pytest.fixture
def add_gardens(make_garden, gardener, monkeypatch):
    """Each holds over half as many plants as a page reads."""
    monkeypatch.setattr(today, "MOST_PLANTS", KINDS * 3 // 2)
    location = make_garden().location
    Garden.objects.all().delete()
    facts = {each: watched_facts(each.as_entry()) for each in Species.objects.native_to("IN-MH")[:KINDS]}

    def add(count):
        gardens = Garden.objects.bulk_create(
            Garden(owner=gardener, name="Plot", kind="plot", place="Pune", location=location) for _ in range(count)
        )
        SavedPlant.objects.bulk_create(
            SavedPlant(garden=garden, species=species, count=1, facts_seen=seen)
            for garden in gardens
            for species, seen in facts.items()
        )

    return add


@pytest.fixture
def online(settings, stand_in):
    settings.OFFLINE, settings.OPEN_METEO_FORECAST_URL = False, stand_in.url
    return stand_in


def seen_otherwise(saved_plants, **facts):
    for saved in saved_plants:
        saved.facts_seen |= facts
        saved.save()


def work_of(client, url):
    """The queries made, and the saved plants read."""
    read = []

    def note(instance, **kwargs):
        read.append(instance)

    post_init.connect(note, SavedPlant)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    post_init.disconnect(note, SavedPlant)
    return len(queries), len(read)


@pytest.mark.parametrize(("route", "plants"), [("finder", KINDS), ("gardens-today", KINDS), ("gardens", 0)])
def test_page_does_no_more_for_a_hundred_gardens_than_for_two(signed_in, add_gardens, route, plants):
    add_gardens(2)
    signed_in.get(reverse(route))
    queries, _ = work_of(signed_in, reverse(route))
    add_gardens(98)
    assert work_of(signed_in, reverse(route)) == (queries, plants)


def test_frost_and_a_correction_in_the_last_gardens_are_told(signed_in, add_gardens, make_garden, online):
    add_gardens(3)
    save_plant(make_garden(name="Paddock"), neem(), 1, "")
    seen_otherwise(SavedPlant.objects.filter(garden__name="Paddock"), toxicity_cats="none reported")
    online.weather = {"low": -2}
    site_of(make_garden(name="Hill farm", place="Shimla"))
    weather_cache.fetch_forecast(WeatherCell.objects.get().pk)

    home, url = signed_in.get("/").text, reverse("gardens-today")
    assert all(text in home for text in (f'hx-get="{url}', f'href="{url}">Check 4 more gardens'))
    for headers in (HTMX, {}):
        page = " ".join(signed_in.get(url, headers=headers).text.split())
        assert page.index("Hill farm</a>.</b> Frost from") < page.index("Paddock</a>.</b> We have corrected")
        assert "no live weather for <a" in page


def test_plant_that_was_found_toxic_is_not_buried_under_other_corrections(signed_in, add_gardens):
    add_gardens(1)
    seen_otherwise(SavedPlant.objects.all(), height_max_m=0.01, toxicity_cats="unknown")
    Species.objects.native_to("IN-MH").update(**{f"toxicity_{who}": "unknown" for who in WHO})
    last = SavedPlant.objects.last()
    Species.objects.filter(pk=last.species_id).update(toxicity_cats="toxic")
    page = signed_in.get("/").text
    assert page.index(last.get_absolute_url()) < page.index(f"Corrections to {KINDS - 3} more")


def test_small_gardens_are_all_told_in_full_with_no_second_request(signed_in, make_garden):
    for name in ("Front", "Back", "Roof"):
        save_plant(make_garden(name=name), neem(), 1, "")
    page = signed_in.get("/").text
    assert (page.count('<a id="today-'), reverse("gardens-today") in page) == (3, False)


def test_browser_waits_for_the_forecast_a_few_times_and_the_server_never(signed_in, make_garden, online, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: pytest.fail("The server waited."))
    make_garden()
    url = reverse("gardens-today")
    assert f"{url}?look=0" in signed_in.get("/").text
    assert f"{url}?look=1" in signed_in.get(url, {"look": 0}, headers=HTMX).text
    assert "hx-get" not in signed_in.get(url, {"look": 3}, headers=HTMX).text
    weather_cache.fetch_forecast(WeatherCell.objects.get().pk)
    arrived = signed_in.get(url, {"look": 1}, headers=HTMX).text
    assert ("hx-get" in arrived, "Open-Meteo.com" in arrived) == (False, True)
