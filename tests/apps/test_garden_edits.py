"""Edits from a stale tab, and edits that race another request."""

import pytest
from django.http import QueryDict
from django.urls import reverse

from accounts.forms import PreferencesForm
from accounts.models import User
from gardens.forms import GardenForm
from gardens.models import Garden, Planting, SavedPlant
from gardens.services import save_plant, set_shared
from tests.support.pages import form_values
from tests.support.stored import neem


@pytest.fixture
def open_tab(signed_in):
    """Opens a form, and gives the function that sends it later with some changes."""

    def open_(route, *arguments):
        url = reverse(route, args=arguments)
        values = form_values(signed_in.get(url).text)
        return lambda **changes: signed_in.post(url, values | changes)

    return open_


def send_again(client, response):
    return client.post(response.request["PATH_INFO"], form_values(response.text))


def test_stale_tab_is_told_and_then_saves_its_changes_over_the_others(signed_in, make_garden, open_tab):
    garden = make_garden(is_wet="on", used_by=["horses"])
    first, second = open_tab("garden-edit", garden.pk), open_tab("garden-edit", garden.pk)
    first(used_by=["horses", "dogs"], is_wet=[], soil="clay")
    told = second(name="Orchard", used_by=["cats"])
    assert (told.status_code, Garden.objects.get().name) == (409, "Back yard")
    assert "“Who uses it?” is now “Dogs, Horses”" in told.text

    assert send_again(signed_in, told).status_code == 302
    now = Garden.objects.values_list("name", "used_by", "is_wet", "soil", "revision").get()
    assert now == ("Orchard", ["cats", "dogs"], False, "clay", 2)


@pytest.mark.parametrize("sent", [{}, {"revision": "x", "shown": "[1"}, {"shown": '{"used_by": 3, "name": [[]]}'}])
def test_post_that_names_no_revision_clears_nothing(signed_in, make_garden, open_tab, sent):
    garden = make_garden()
    open_tab("garden-edit", garden.pk)(used_by=["dogs"])
    data = {"name": "Orchard", "place": "Pune", "kind": "bed", **sent}
    assert signed_in.post(reverse("garden-edit", args=[garden.pk]), data).status_code == 409
    assert Garden.objects.get().used_by == ["dogs"]


def test_same_edit_sent_again_is_no_conflict(make_garden, open_tab):
    tab = open_tab("garden-edit", make_garden().pk)
    assert [tab(name="Orchard").status_code for _ in range(2)] == [302, 302]
    assert Garden.objects.get().revision == 1


def test_nothing_that_read_the_garden_before_its_link_was_revoked_brings_it_back(make_garden):
    set_shared(garden := make_garden(), is_shared=True)
    revoked, editing, sharing = garden.share_token, Garden.objects.get(), Garden.objects.get()
    form = GardenForm(QueryDict("name=Orchard&place=Pune&kind=bed"), editing, "")
    assert form.is_valid()
    set_shared(garden, is_shared=False)
    form.save()
    assert Garden.objects.values_list("name", "share_token").get() == ("Orchard", None)
    set_shared(sharing, is_shared=True)
    assert Garden.objects.get().share_token not in (None, revoked)


def test_edits_of_a_deleted_garden_say_so_and_give_back_what_was_typed(make_garden, open_tab):
    saved, _ = save_plant(garden := make_garden(), neem(), 3, "")
    planting = saved.plantings.create(planted_on="2026-07-01", planted=3, alive=3)
    tabs = {
        "name": open_tab("garden-edit", garden.pk),
        "note": open_tab("saved-plant", saved.pk),
        "planted": open_tab("planting-new", saved.pk),
        "alive": open_tab("planting", planting.pk),
    }
    saving = open_tab("save-plant", neem().slug)
    garden_id = garden.pk
    garden.delete()
    for field, tab in tabs.items():
        response = tab(**{field: "<b>typed"})
        assert response.status_code == 404
        assert all(text in response.text for text in ("has been deleted", "&lt;b&gt;typed"))
    page = saving(garden=garden_id, note="By the gate").text
    assert all(text in page for text in ("That garden has been deleted", "By the gate"))
    assert not any(model.objects.exists() for model in (Garden, SavedPlant, Planting))


def test_stale_tabs_of_a_plant_and_a_planting_undo_nothing(signed_in, make_garden, open_tab):
    saved, _ = save_plant(make_garden(), neem(), 3, "")
    planting = saved.plantings.create(planted_on="2026-07-01", planted=3, alive=3)
    for route, row, first, second in [
        ("saved-plant", saved, {"note": "By the gate"}, {"count": "5"}),
        ("planting", planting, {"alive": "1"}, {"planted_on": "2026-06-01"}),
    ]:
        one, other = open_tab(route, row.pk), open_tab(route, row.pk)
        one(**first)
        told = other(**second)
        assert told.status_code == 409
        send_again(signed_in, told)
        row.refresh_from_db()
        assert {name: str(getattr(row, name)) for name in first | second} == first | second


def test_stale_preferences_do_not_turn_reminders_on_again(signed_in, open_tab):
    User.objects.update(wants_alerts=True)
    tab = open_tab("preferences")
    User.objects.update(wants_alerts=False)
    send_again(signed_in, tab(units="us"))
    assert User.objects.values_list("units", "wants_alerts").get() == ("us", False)


def test_preferences_write_nothing_else_of_the_account(gardener):
    form = PreferencesForm(QueryDict("units=us"), gardener)
    User.objects.update(password="newer")
    assert form.is_valid()
    form.save()
    assert User.objects.values_list("units", "password").get() == ("us", "newer")
