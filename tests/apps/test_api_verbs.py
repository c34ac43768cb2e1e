import io
import json

import pytest
from django.core.management import call_command

from accounts.models import ModelUsage
from api.root import document
from api.routes import verbs
from planner.proposals import NO_ALLOWANCE
from recommendations.domain.request import FinderRequest
from recommendations.models import Search
from tests.support.api import ApiClient
from wording.voice import english

OHIO = {"place": "43215", "date": "2027-04-15"}
LAND = {"soil_organic_carbon_pct": 0.3, "land_use": "cropland", "erosion": True, "soil_ph": None}
ASKED = {
    "site": [{"site": OHIO}, {"site": {"lat": "48,85", "lon": 2.35}}, {"site": {"place": "Pune", "ph": 15}}, {}, []],
    "recommend": [
        {"site": {"place": "Jodhpur"}, "query": "like gulmohar, evergreen, under 2 m, blue flowers, safe for cats"},
        {"site": OHIO, "query": "an oak, ideally fast", "limit": "2", "forms": "trees"},
        {"site": OHIO, "query": "a tree", "limt": 2},
    ],
    "verdict": [{"site": OHIO, "species": name} for name in ("tomato", "neem", "no such plant", 7)],
    "layout": [{"site": OHIO, "width_ft": 3, "length_ft": 4, "goal": "tomatoes, basil, fennel and a banyan"}],
    "advise": [{"land": LAND, "site": {"place": "Anantapur"}}, {"messages": ["Hello", "My soil is dry", 0.3]}, {}],
}


@pytest.fixture
def api(gardener):
    return ApiClient(gardener)


@pytest.mark.parametrize("verb", ASKED)
def test_route_gives_what_the_command_prints(verb, api, tmp_path):
    (batch := tmp_path / "requests.jsonl").write_text("\n".join(map(json.dumps, ASKED[verb])))
    call_command(verb, batch=str(batch), stdout=(printed := io.StringIO()))
    for asked, line in zip(ASKED[verb], printed.getvalue().splitlines(), strict=True):
        if "error" in (expected := json.loads(line)):
            assert api.refused(400, verb, body=asked)["error"] == expected["error"]
        else:
            assert api(verb, body=asked) == expected
    assert not Search.objects.exists()


def test_document_has_the_commands_fields_and_bounds_with_the_apis_own():
    schemas = document()["components"]["schemas"]
    finder = schemas["FinderBody"]
    assert finder["properties"].keys() == {*FinderRequest.model_fields, "garden"}
    assert (finder["required"], finder["properties"]["limit"]["maximum"]) == (["query"], 50)
    assert schemas["SiteRequest"]["properties"]["ph"]["maximum"] == 12
    assert schemas["AdviceBody"]["properties"]["messages"]["maxItems"] == 20


def test_garden_stands_for_the_site_and_brings_its_conditions(api, make_garden):
    garden = make_garden(place="Kochi", soil="clay", used_by=["people"]).pk
    reply = api("recommend", body={"garden": garden, "site": {"date": "2027-06-15"}, "query": "a tree"})
    assert (reply["site"]["soil"], reply["site"]["date"]) == ("clay", "2027-06-15")
    assert reply["site"]["place"].startswith("Kochi")
    assert {plant["toxicity"]["people"] for plant in reply["results"]} == {"none reported"}
    for field, value in {"site": {"place": "Pune"}, "used_by": ["cats"], "garden": "the yard"}.items():
        assert api.refused(400, "recommend", body={"garden": garden, "query": "a tree", field: value})["field"] == field


def test_history_keeps_filters_and_runs_again(api, keep_search):
    asked = {"site": {"place": "Jodhpur"}, "query": "a shade tree under 20 m", "limit": 2}
    kept = api("create_search", body=asked)
    assert kept["reply"] == api("recommend", body=asked) == api("get_search", kept["id"])["reply"]
    other = keep_search(place="Kochi")
    assert api("update_search", kept["id"], {"name": " Yard "})["name"] == "Yard"
    api("update_search", kept["id"], {"is_starred": True})

    def found(**query):
        return [each["id"] for each in api("list_searches", **query)["items"]]

    assert found() == [str(other.pk), kept["id"]]
    assert found(q="yard") == found(is_starred="true") == [kept["id"]]
    assert found(q="kochi") == found(is_starred="false") == [str(other.pk)]
    again = api("run_search_again", kept["id"])
    assert (again["name"], again["comparison"]["changes"], again["id"] != kept["id"]) == ("Yard", [], True)


def test_kept_search_is_given_as_it_was_stored(api, keep_search):
    search = keep_search(query="an evergreen tree under 3 m, like neem")
    given = api("get_search", search.pk)
    assert (given["request"], given["reply"]) == (search.request, search.reply)


@pytest.mark.parametrize("chat_model", ["openai"], indirect=True)
def test_advise_spends_the_daily_allowance_of_the_chat_model(api, chat_model, settings):
    settings.CHAT_CALLS_PER_DAY = 1
    turns = api("advise", body={"messages": ["Who won the cricket?", "What is the capital of Peru?"]})["turns"]
    assert (len(chat_model.requests), ModelUsage.objects.get().calls) == (1, 1)
    assert turns[1]["model_failure"] == english(NO_ALLOWANCE)


@pytest.mark.parametrize("chat_model", ["openai"], indirect=True)
def test_advise_stops_calling_the_model_once_its_time_is_up(api, chat_model, settings):
    settings.CHAT_TIMEOUT_SECONDS = -1
    assert api("advise", body={"messages": ["Who won the cricket?"]})["turns"][0]["model_failure"]
    assert not chat_model.requests
    assert not ModelUsage.objects.exists()


@pytest.mark.parametrize("size", [{"width_ft": 40, "length_ft": 40}, {"goal": "tomatoes in a 40 x 40 bed"}])
def test_late_variant_of_a_large_bed_is_refused_before_any_is_laid_out(api, size, monkeypatch):
    monkeypatch.delattr("planner.goals.lay_out")
    refusal = api.refused(400, "layout", body={"site": OHIO, "goal": "tomatoes", "variant": 2, **size})
    assert (refusal["field"], refusal["error"].endswith("40 × 40 ft is 1.")) == ("variant", True)


def test_layout_at_the_cap_is_answered(api, monkeypatch):
    monkeypatch.setattr(verbs, "MAX_LAYOUT_CELLS", 8)
    assert api.send("layout", body={"site": OHIO, "goal": "basil in a 2 x 2 bed", "variant": 1}).status_code == 200


def test_long_talk_is_pointed_to_conversations(api):
    assert len(api("advise", body={"messages": ["Hello"] * 20})["turns"]) == 20
    for count in (21, 101):
        assert "is 20. For more, start a conv" in api.refused(400, "advise", body={"messages": ["Hi"] * count})["error"]


def test_id_in_a_path_may_be_in_capitals(api, make_garden):
    key = str(make_garden().pk)
    assert api("update_garden", key.upper(), {"name": "Front"})["id"] == key
    assert api.http.get(f"/api/v1/gardens/{key.upper()}/").json()["name"] == "Front"
    ApiClient().refused(401, "get_garden", key.upper())
