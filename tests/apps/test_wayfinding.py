"""Where the masthead says that you are, and what one page passes to the next."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from gardens.models import Garden
from tests.support.beds import TOMATO
from tests.support.pages import form_values


def marked(response):
    return re.findall(r'aria-current="(?:page|true)">([^<]+)', response.text)


def test_current_section_and_tab_are_marked(signed_in, make_garden, keep_search):
    garden, search = make_garden(), keep_search()
    for route, arguments, expected in [
        ("search", [search.pk], ["Finder"]),
        ("history", [], ["History"]),
        ("garden", [garden.pk], ["Gardens"]),
        ("bed-new", [garden.pk], ["Planner"]),
        ("advisor-form", [], ["Advisor"]),
        ("species", [TOMATO], ["Plants"]),
        ("account_change_password", [], ["Account", "Password"]),
        ("own-data-delete", [], ["Account", "Your data"]),
    ]:
        assert marked(signed_in.get(reverse(route, args=arguments))) == expected
    assert marked(signed_in.get("/nowhere/")) == []


@pytest.mark.parametrize("units", ["metric", "us"])
def test_first_garden_is_made_from_the_last_search_with_nothing_retyped(signed_in, gardener, keep_search, units):
    User.objects.filter(pk=gardener.pk).update(units=units)
    search = keep_search("Pune", "in a pot, in shade, safe for cats", site={"annual_rain_mm": 900, "soil": "sandy"})
    url = reverse("search-garden", args=[search.pk])
    for route in ("finder", "gardens", "planner"):
        assert url in signed_in.get(reverse(route)).text
    response = signed_in.post(url, form_values(signed_in.get(url).text))
    garden = Garden.objects.get()
    assert response.url == garden.get_absolute_url()
    assert (garden.where.name, garden.kind, garden.used_by) == (search.place, "balcony", ["cats"])
    assert (garden.sun, garden.soil, garden.annual_rain_mm) == ("shade", "sandy", pytest.approx(900, abs=2))
    assert "Pune" not in garden.name


@pytest.mark.parametrize(("back", "is_followed"), [("/planner/", True), ("//example.org/", False), ("gardens", False)])
def test_new_garden_leads_back_only_within_the_site(signed_in, back, is_followed):
    response = signed_in.post(f"{reverse('garden-new')}?next={back}", {"name": "Yard", "place": "Pune", "kind": "bed"})
    assert response.url == (back if is_followed else Garden.objects.get().get_absolute_url())


def test_stranger_can_make_no_garden_from_a_search(client, keep_search):
    client.force_login(User.objects.create_user("stranger@example.org"))
    assert client.get(reverse("search-garden", args=[keep_search().pk])).status_code == 404


def test_plants_page_starts_from_the_visitors_own_last_place(client):
    client.post("/", {"query": "a tree", "place": "Jodhpur", "soil": "sandy"})
    own, other = (form_values(each.get(reverse("species", args=[TOMATO])).text) for each in (client, Client()))
    assert (own["place"], own["soil"], other["place"]) == (["Jodhpur"], ["sandy"], [""])


def test_crop_is_judged_for_a_bed_in_each_garden_even_if_it_is_native(signed_in, make_garden):
    make_garden(name="Yard")
    make_garden(name="Cat run", place="Columbus, Ohio", used_by=["cats"])
    tomato, tulsi = (signed_in.get(reverse("species", args=[slug])).text for slug in (TOMATO, "ocimum-tenuiflorum"))
    assert re.search(r"Yard</a>: it suits a bed there. .*lant out from", tomato)
    assert re.search(r"Cat run</a>: take care with it.*toxic to cats", tomato, re.S)
    assert (tulsi.count("Yard</a>:"), "Yard</a>: it suits a bed there." in tulsi) == (1, True)
