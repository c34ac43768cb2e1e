"""One shape for every error, the limits, and the docs."""

import json
import re
import uuid

import pytest
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, InterfaceError, OperationalError
from hypothesis import given
from hypothesis import strategies as st

from api.bodies import read_json
from api.root import document
from common import limits
from reading.inputs import InputError
from tests.support.api import ApiClient, error_in, example_of, operations

BAD_BODIES = {
    b"": "JSON object",
    b"null": "JSON object",
    b"[1]": "JSON object",
    b'{"name": ': "not valid JSON",
    b'{"name": "\xff\xfe\xfd"}': "not UTF-8",
    rb'{"name": "a\u0000"}': "NUL",
    rb'{"\u0000": 1}': "NUL",
    rb'{"name": ["\ud800"]}': "not valid Unicode",
    b'{"ph": NaN}': "NaN",
    b'{"ph": 1e999}': "too large",
    b'{"ph": 1' + b"0" * 400 + b"}": "too large",
    b'{"ph": 1' + b"0" * 5000 + b"}": "too large",
    b"[" * 20 + b"]" * 20: "nested",
    b"[" + b"0," * 50_000 + b"0]": "more than 50,000",
    b"[" * 100_000: "nested",
}


@pytest.fixture
def api(gardener):
    return ApiClient(gardener)


@pytest.mark.parametrize("name", ["site", "create_garden"])
def test_unusable_body_is_refused_with_its_cause(name, api, settings):
    for body, cause in BAD_BODIES.items():
        assert cause in api.refused(400, name, body=body)["error"], body[:40]
    assert "MB" in api.refused(413, name, body=b" " * (settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1))["error"]


def test_body_is_read_however_it_was_saved_or_labelled(api):
    text = '{"site": {"place": "जोधपुर"}}'
    replies = [api("site", body=text.encode(encoding)) for encoding in ("utf-8", "utf-8-sig", "utf-16")]
    replies.append(api.http.post("/api/v1/site/", text, "application/x-www-form-urlencoded").json())
    assert [reply["region"] for reply in replies] == ["IN-RJ"] * 4
    assert (
        "Content-Length" in error_in(api.http.generic("POST", "/api/v1/site", HTTP_TRANSFER_ENCODING="chunked")).error
    )


@given(st.binary(max_size=20) | st.text('[]{}":,\\ud80 1e9NaN-', max_size=20).map(str.encode))
def test_whatever_is_read_can_be_stored(content):
    try:
        data = read_json(content)
    except InputError:
        return
    assert b"\\u0000" not in json.dumps(data, allow_nan=False, ensure_ascii=False).encode()


def test_bad_parameter_is_refused_by_name(api):
    bad = {"page": 0, "page_size": 101, "no_toxicty": "cats", "form": ["tree", "herb"], "native": "FR", "q": "a\0"}
    for name, value in (bad | {"max_height_m": "nan"}).items():
        assert api.refused(400, "list_species", **{name: value})["field"] == name
    assert api.refused(400, "list_searches", q="\0")["field"] == "q"
    api.refused(400, "list_gardens", page=10**30)
    api.refused(413, "list_gardens", page=[1] * 2000)


def test_unknown_path_and_method_have_the_same_shape(api):
    for path in (
        "nothing",
        "nothing/",
        "gardens/1",
        "gardens/%00",
        "gardens/a%0Ab",
        "/site",
        f"gardens/{uuid.uuid4()}",
    ):
        response = api.http.delete(f"/api/v1/{path}")
        assert (response.status_code, error_in(response).code) == (404, "not_found"), path
    for path, allowed in {"site": "POST", "gardens": "GET, POST", "docs": "GET, HEAD"}.items():
        response = api.http.put(f"/api/v1/{path}")
        assert (response.status_code, error_in(response).code, response["Allow"]) == (
            405,
            "method_not_allowed",
            allowed,
        )


@pytest.mark.parametrize(
    ("failure", "status"),
    [(OperationalError, 503), (InterfaceError, 503), (KeyError, 500), (PermissionDenied, 403), (IntegrityError, 409)],
)
def test_failure_has_the_same_shape_and_gives_nothing_away(failure, status, api, monkeypatch, settings):
    def fail(*arguments):
        raise failure("secret words")

    settings.DEBUG = True
    for where in ("species.browsing.find", "accounts.tokens.user_of"):
        monkeypatch.setattr(where, fail)
        response = api.http.get("/api/v1/species")
        assert (response.status_code, "secret" in error_in(response).error) == (status, False)
        assert ("Retry-After" in response) == (status == 503)


def test_each_costly_operation_has_its_limit(api, gardener, settings, plan, keep_search):
    keys = dict.fromkeys(("lay_out_plan", "replace_placements"), plan.pk)
    keys |= {"run_search_again": keep_search().pk, "update_garden": plan.bed.garden_id}
    keys["send_message"] = api("create_conversation", body={"message": "Hello"})["id"]
    costly = {
        limits.SEARCH: ["site", "recommend", "verdict", "create_search", "run_search_again"],
        limits.LAYOUT: ["layout", "lay_out_plan"],
        limits.CHAT: ["advise", "create_conversation", "send_message"],
        limits.GARDEN_SAVE: ["create_garden", "update_garden"],
        limits.PLAN_SAVE: ["replace_placements"],
        limits.API: ["list_gardens", "list_species"],
    }
    settings.RATE_LIMIT_FACTOR = 0.05
    for limit, names in costly.items():
        with pytest.raises(limits.LimitError):
            [limits.spend(limit, gardener) for _ in range(100)]
        for name in names:
            response = api.send(name, keys.get(name), example_of(name))
            assert (response.status_code, limit.what in error_in(response).error) == (429, True), name
            assert int(response["Retry-After"]) > 0


def test_long_request_counts_as_several_and_a_refused_one_as_none(api, settings):
    settings.RATE_LIMIT_FACTOR = 2.5 / limits.CHAT.per_minute
    api.refused(429, "advise", body={"messages": ["Hello"] * 7})
    api("advise", body={"messages": ["Hello"] * 6})
    api.refused(429, "advise", body={"messages": ["Hello"]})


def test_visitors_and_bad_tokens_are_limited_by_address(api, settings):
    settings.RATE_LIMIT_FACTOR = 1.5 / limits.API.per_minute
    visitor = ApiClient()
    assert visitor.http.get("/api/v1/species", headers={"Authorization": "Bearer wrong"}).status_code == 401
    visitor("list_species", page_size=1)
    visitor.refused(429, "list_species")
    api("list_gardens")


def test_docs_are_public_whole_and_need_nothing_from_elsewhere(client):
    assert client.get("/api/v1/openapi.json").json() == json.loads(json.dumps(document()))
    assert set(re.findall(r"#/components/schemas/(\w+)", str(document()))) <= document()["components"]["schemas"].keys()
    page = client.get("/api/v1/", follow=True).text
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert {*operations(), *re.findall(r'href="#([^"]+)"', page)} <= set(ids)
    assert not re.search(r'src="(?!/static/)|<style| style=', page)
