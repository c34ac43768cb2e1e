"""Every operation of the API, as its owner, a stranger and a visitor, with the body that the docs show."""

import datetime

import pytest
from django.urls import get_resolver

from accounts.models import User
from advisor import conversations
from advisor.models import Conversation, Turn
from api.root import document
from gardens import services
from gardens.models import Garden, Planting, SavedPlant
from planner import beds
from planner.models import Bed, Plan
from recommendations.models import Search
from tests.support.api import ApiClient, example_of, operations
from tests.support.stored import neem

PUBLIC = ["list_species", "get_species"]
SIGNED_IN = [
    *("site", "recommend", "verdict", "layout", "advise", "list_searches", "create_search", "list_gardens"),
    *("create_garden", "list_beds", "list_conversations", "create_conversation"),
]
# By the kind of row whose id is in the path.
OWNED = {
    Search: ["get_search", "update_search", "run_search_again", "delete_search"],
    Garden: ["get_garden", "update_garden", "list_saved_plants", "save_plant", "create_bed", "delete_garden"],
    SavedPlant: ["get_saved_plant", "update_saved_plant", "list_plantings", "create_planting", "delete_saved_plant"],
    Planting: ["get_planting", "update_planting", "delete_planting"],
    Bed: ["get_bed", "update_bed", "list_plans", "create_plan", "delete_bed"],
    Plan: ["get_plan", "list_palette", "replace_placements", "lay_out_plan", "delete_plan"],
    Conversation: ["get_conversation", "send_message", "update_conversation", "delete_conversation"],
}
# Each operation's field or parameter that holds an id, with the kind of row and the rest of a good body.
OTHER_IDS = {
    ("site", "garden"): (Garden, {}),
    ("recommend", "garden"): (Garden, {"query": "a tree", "limit": 1}),
    ("verdict", "garden"): (Garden, {"species": "neem"}),
    ("create_search", "garden"): (Garden, {"query": "a tree", "limit": 1}),
    ("create_conversation", "garden"): (Garden, {}),
    ("update_conversation", "garden"): (Garden, {}),
    ("create_plan", "copy_of"): (Plan, {"year": 2040, "season": "rabi"}),
    ("list_searches", "garden"): (Garden, None),
    ("list_beds", "garden"): (Garden, None),
}


@pytest.fixture
def private(gardener, make_garden, keep_search):
    garden = make_garden(name="private corner")
    saved, _ = services.save_plant(garden, neem(), 3, "private note")
    beds.save_bed(bed := Bed(garden=garden, name="private bed", width_ft=3, length_ft=3))
    conversations.say(conversation := conversations.start(gardener), "private field")
    Conversation.objects.update(title="private field")
    planting = saved.plantings.create(planted_on=datetime.date(2026, 7, 1), planted=3, alive=3)
    rows = (garden, saved, planting, bed, bed.plans.get(), conversation, keep_search(query="a private wish"))
    return {type(row): row.pk for row in rows}


@pytest.fixture
def strangers():
    return [User.objects.create_user("a@example.org"), User.objects.create_superuser("b@example.org")]


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (*OWNED, Turn)]


def test_every_operation_is_in_the_sweep():
    swept = [*PUBLIC, *SIGNED_IN, *(name for names in OWNED.values() for name in names)]
    assert sorted(operations()) == sorted(swept)
    # And none is served that the document leaves out.
    served = {pattern.name for pattern in get_resolver().namespace_dict["api"][1].url_patterns}
    assert served == {*swept, "api-root", "docs", "openapi", "unknown"}
    assert [name for name, each in operations().items() if {} in each["security"]] == PUBLIC


def test_every_id_outside_a_path_is_in_the_sweep():
    schemas, found = document()["components"]["schemas"], set()
    for name, operation in operations().items():
        fields = {each["name"]: each["schema"] for each in operation["parameters"] if each["in"] != "path"}
        if body := operation.get("requestBody"):
            fields |= schemas[body["content"]["application/json"]["schema"]["$ref"].split("/")[-1]]["properties"]
        found |= {(name, field) for field, schema in fields.items() if "'uuid'" in str(schema)}
    assert found == OTHER_IDS.keys()


def test_visitor_has_only_the_catalogue_even_with_a_session(gardener, private):
    visitor, before = ApiClient(), stored()
    visitor.http.force_login(gardener)
    keys = {name: private[model] for model, names in OWNED.items() for name in names}
    for name in operations():
        response = visitor.send(name, keys.get(name, "azadirachta-indica"), example_of(name))
        assert response.status_code == (200 if name in PUBLIC else 401), name
        assert name in PUBLIC or response["WWW-Authenticate"] == "Bearer"
        assert not response.cookies
    assert stored() == before


def test_signed_in_operations_show_a_stranger_nothing(gardener, private, strangers):
    owner, lists = ApiClient(gardener), [name for name in SIGNED_IN if name.startswith("list_")]
    assert all("private " in owner.send(name).text for name in lists)
    for stranger in map(ApiClient, strangers):
        assert [stranger(name)["count"] for name in lists] == [0] * len(lists)
    for name in SIGNED_IN:
        assert "private " not in str(stranger(name, body=example_of(name))), name
    assert [owner(name)["count"] for name in lists] == [1] * len(lists)


@pytest.mark.parametrize("model", OWNED)
def test_owned_operations_answer_their_owner_alone(model, gardener, private, strangers):
    owner, others = ApiClient(gardener), [ApiClient(each) for each in strangers]
    for name in OWNED[model]:
        before, body = stored(), example_of(name)
        if name == "lay_out_plan":
            body = body | {"revision": 1}
        for stranger in others:
            assert "private " not in str(stranger.refused(404, name, private[model], body))
        assert stored() == before, name
        owner(name, private[model], body)
        assert (stored() != before) == (operations()[name]["method"] != "get"), name
    assert not model.objects.filter(pk=private[model]).exists()


def test_ids_in_bodies_and_parameters_are_the_owners_alone(gardener, private, strangers, make_garden):
    for user in (*strangers, gardener):
        client = ApiClient(user)
        beds.save_bed(bed := Bed(garden=make_garden(owner=user), name="Own", width_ft=2, length_ft=2))
        for (name, field), (model, body) in OTHER_IDS.items():
            key = private[Bed] if user == gardener else bed.pk
            if name == "update_conversation":
                key = Conversation.objects.create(owner=user).pk
            before, sent = stored(), {field: private[model]}
            response = client.send(name, key, **sent) if body is None else client.send(name, key, body | sent)
            assert response.status_code in ((200, 201) if user == gardener else (404,)), name
            assert user == gardener or stored() == before
