"""Which units a reader gets, and that no figure changes its meaning on a trip through a form."""

from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse

from accounts.models import User
from gardens.models import Garden
from gardens.services import save_plant
from tests.support.pages import form_values
from tests.support.stored import neem


def choose(client, units):
    assert client.post(reverse("preferences"), {"units": units}).status_code == 302


def blank_form(client, **typed):
    return form_values(client.get(reverse("garden-new")).text) | {"name": "Yard", **typed}


def edit_form(client):
    url = reverse("garden-edit", args=[Garden.objects.get().pk])
    page = client.get(url).text
    return url, page, form_values(page)


@pytest.mark.parametrize(
    ("place", "chosen", "length_m", "rain_mm", "size"),
    [
        ("43215", "", 9.144, 1016, "30 x 40 ft"),
        ("Pune", "", 30, 40, "30 x 40 m"),
        ("43215", "metric", 30, 40, "30 x 40 m"),
        ("Pune", "us", 9.144, 1016, "30 x 40 ft"),
    ],
)
def test_bare_figures_follow_the_place_until_units_are_chosen(signed_in, place, chosen, length_m, rain_mm, size):
    choose(signed_in, chosen)
    signed_in.post(reverse("garden-new"), blank_form(signed_in, place=place, size="30 x 40", annual_rain_mm="40"))
    garden, (_, _, values) = Garden.objects.get(), edit_form(signed_in)
    assert (garden.length_m, garden.annual_rain_mm) == (pytest.approx(length_m), rain_mm)
    assert (values["size"], values["annual_rain_mm"]) == ([size], ["40"])


@pytest.mark.parametrize(
    ("drawn", "label", "elevation_m"), [("us", "(ft)", 1646), ("", "(m, or feet in the US)", 5400)]
)
def test_figure_is_read_as_its_label_said_whatever_is_chosen_meanwhile(signed_in, drawn, label, elevation_m):
    choose(signed_in, drawn)
    assert f"Elevation {label}" in signed_in.get(reverse("garden-new")).text
    values = blank_form(signed_in, place="Leh", elevation_m="5,400")
    choose(signed_in, "metric" if drawn else "us")
    signed_in.post(reverse("garden-new"), values)
    assert Garden.objects.get().elevation_m == elevation_m


@pytest.mark.parametrize("size", ["2 guntha", "Five acres", "10' x 4 1/2'"])
def test_what_was_typed_comes_back_and_stays_through_a_move_and_a_change_of_units(signed_in, make_garden, size):
    make_garden(place="Denver", size=size, elevation_m="5,400", annual_rain_mm="14.3")
    figures = Garden.objects.values_list("area_m2", "size_as_typed", "elevation_m", "annual_rain_mm")
    before, (url, page, values) = figures.get(), edit_form(signed_in)
    assert "Elevation (ft)" in page
    assert (values["size"], values["elevation_m"], values["annual_rain_mm"]) == ([size], ["5400"], ["14.3"])
    choose(signed_in, "metric")
    assert signed_in.post(url, values | {"place": "Shimla"}).status_code == 302
    assert signed_in.post(url, edit_form(signed_in)[2] | {"name": "Moved"}).status_code == 302
    assert figures.get() == before


def test_each_garden_has_its_own_units_on_its_page_and_in_its_files(signed_in, make_garden):
    for place, own, other in (("Leh", "°C", "°F"), ("Fargo", "°F", "°C")):
        saved, _ = save_plant(make_garden(place=place), neem(), 1, "Buy 2 m poles")
        for route in ("garden", "garden-list", "garden-csv"):
            text = signed_in.get(reverse(route, args=[saved.garden_id])).text
            assert (own in text, other in text, "Buy 2 m poles" in text) == (True, False, True)


def test_page_with_no_place_follows_the_first_garden(signed_in, make_garden):
    assert "Up to 1 m" in signed_in.get(reverse("catalogue")).text
    make_garden(place="43215")
    make_garden(place="Pune")
    assert "Up to 3.3 ft" in signed_in.get(reverse("catalogue")).text


def test_visitor_gets_the_units_of_the_place_that_they_last_asked_about(client):
    for place, heat, height in (("43215", "°F", "Up to 3.3 ft"), ("Pune", "°C", "Up to 1 m")):
        assert heat in client.post(neem().get_absolute_url(), {"place": place}, headers={"HX-Request": "true"}).text
        assert height in client.get(reverse("catalogue")).text


def test_stored_metric_counts_as_chosen_only_where_the_preferences_were_saved():
    stored = [{}, {"units": "us"}, {"wants_alerts": True}, {"shares_survival": True}]
    for number, fields in enumerate(stored):
        User.objects.create(email=f"{number}@example.org", **fields)
    import_module("accounts.migrations.0005_chosen_metric").mark_those_who_kept_metric(apps, None)
    users = User.objects.filter(email__regex=r"^\d@").order_by("email")
    assert [user.chosen_units for user in users] == ["", "us", "metric", "metric"]
