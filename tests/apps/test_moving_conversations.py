import pytest
from django.urls import reverse

from accounts.models import User
from advisor import conversations
from gardens.models import Garden
from reading.inputs import InputError
from tests.support.api import ApiClient
from tests.support.pages import form_values


@pytest.fixture
def misplaced(gardener, make_garden):
    conversation = conversations.start(gardener)
    conversations.set_garden(conversation, make_garden(place="Jodhpur", kind="plot", is_salty="on"))
    conversations.say(conversation, "Organic carbon is 0.3%")
    return conversation


def move(client, conversation, garden):
    response = client.post(
        reverse("conversation-move", args=[conversation.pk]), {"garden": garden.pk if garden else ""}
    )
    conversation.refresh_from_db()
    return response


def test_the_new_gardens_facts_replace_the_old_and_the_gardeners_word_stays(signed_in, misplaced, make_garden):
    move(signed_in, misplaced, kochi := make_garden(place="Kochi", kind="plot"))
    facts = misplaced.now.land.values
    assert (misplaced.garden, facts["region_type"], facts["soil_organic_carbon_pct"]) == (kochi, "tropical", 0.3)
    assert ("salinity" in facts, facts["annual_rain_mm"] > 2000) == (False, True)


def test_a_deleted_gardens_facts_do_not_outlast_the_next_garden(signed_in, misplaced, make_garden):
    misplaced.garden.delete()
    move(signed_in, misplaced, make_garden(place="Kochi", kind="plot"))
    assert misplaced.now.land.values["region_type"] == "tropical"


def test_it_can_be_tied_to_no_garden(signed_in, misplaced):
    move(signed_in, misplaced, None)
    own = {"soil_organic_carbon_pct": 0.3, "soil_carbon": "low"}
    assert (misplaced.garden, dict(misplaced.now.land.values)) == (None, own)


def test_it_moves_neither_to_a_balcony_nor_to_a_strangers_garden(signed_in, misplaced, make_garden):
    before = misplaced.garden, misplaced.state
    for garden in (make_garden(kind="balcony"), make_garden(User.objects.create_user("stranger@example.org"))):
        assert move(signed_in, misplaced, garden).status_code == 400
    assert (misplaced.garden, misplaced.state) == before


def test_the_api_changes_only_what_is_named(gardener, misplaced, make_garden):
    api, kochi = ApiClient(gardener), make_garden(place="Kochi", kind="plot")
    api.send("update_conversation", misplaced.pk, {"name": "Top field"})
    misplaced.refresh_from_db()
    assert misplaced.now.land.values["salinity"]
    api.send("update_conversation", misplaced.pk, {"garden": str(kochi.pk)})
    misplaced.refresh_from_db()
    assert (misplaced.title, misplaced.garden) == ("Top field", kochi)


def test_rain_follows_the_gardens_country_and_is_read_as_it_was_labelled(signed_in, misplaced, make_garden):
    url = reverse("conversation-facts", args=[misplaced.pk])
    in_millimetres = form_values(signed_in.get(url).text)
    move(signed_in, misplaced, make_garden(place="43215", kind="plot"))
    assert form_values(signed_in.get(url).text)["units"] == ["us"]
    signed_in.post(url, in_millimetres | {"annual_rain_mm": "300"})
    misplaced.refresh_from_db()
    assert misplaced.now.land.values["annual_rain_mm"] == 300


def test_a_garden_that_was_deleted_meanwhile_is_refused(misplaced, make_garden):
    garden = make_garden(kind="plot")
    Garden.objects.filter(pk=garden.pk).delete()
    with pytest.raises(InputError, match="has been deleted"):
        conversations.set_garden(misplaced, garden)
