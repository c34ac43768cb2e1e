"""Each rate at and past its edge, and the routes that count against it. Accounts' are in test_account_limits.py."""

import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client, RequestFactory
from django.urls import get_resolver, reverse

from advisor import conversations
from advisor.models import Upload
from common import limits
from common.limits import Limit, LimitError
from hosting.config import Config
from recommendations.models import Search
from species.models import PendingImport, Photo
from tests.support.land import WHEAT
from tests.support.limits import HERE, assert_refused, end_periods_before, leave
from tests.support.pages import form_values
from tests.support.stored import neem
from wording.voice import english


def declared_limits():
    """Wherever they are: the routes import every module that has one."""
    root = str(ROOT)
    assert get_resolver().url_patterns
    modules = [each for each in list(sys.modules.values()) if str(vars(each).get("__file__")).startswith(root)]
    found = {value for module in modules for value in vars(module).values() if type(value) is Limit}
    return sorted(found, key=lambda limit: limit.what)


ROOT = Path(__file__).parents[2]
LIMITS = declared_limits()
HTMX = {"HX-Request": "true"}


def test_the_manual_states_every_rate():
    text = (ROOT / "docs/rate-limits.md").read_text()
    rows = re.findall(r"^\| ([^|]+) \|([\d, ]+)\|([\d, ]+)\|([\d, ]+)\|", text, re.MULTILINE)
    stated = [Limit(what.lower(), *(int(n.replace(",", "")) if n.strip() else None for n in ns)) for what, *ns in rows]
    visitors = Limit("searches as a visitor", per_hour=Config.model_fields["visitor_searches_per_hour"].default)
    assert set(stated) == {*(replace(limit, is_scaled=True) for limit in LIMITS), visitors}
    assert len({limit.what for limit in LIMITS}) == len(LIMITS)


@pytest.mark.parametrize("limit", LIMITS, ids=lambda limit: limit.what)
def test_each_period_allows_its_figure_and_no_more(limit, settings):
    # The large figures are scaled down, to keep the test quick.
    settings.RATE_LIMIT_FACTOR = 0.1 if limit.per_minute else 1
    used, shortest = 0, min(limit.allowances().values())
    for seconds, most in limit.allowances().items():
        while used < most:
            if used % shortest == 0:
                end_periods_before(seconds, limit, "one")
            limits.spend(limit, "one")
            used += 1
        with pytest.raises(
            LimitError, match=f"is {most:,} {limit.what} in {english(limits.PERIODS[seconds])}"
        ) as refused:
            limits.spend(limit, "one")
        assert seconds - 60 < refused.value.retry_after_seconds <= seconds
        limits.spend(limit, f"another {seconds}")


def test_the_factor_scales_all_but_the_visitors_setting(settings, client):
    settings.RATE_LIMIT_FACTOR, settings.VISITOR_SEARCHES_PER_HOUR = 2.5, 1
    assert Limit("things", 3, per_day=10).allowances() == {60: 8, 86400: 25}
    answers = [client.post("/plants/azadirachta-indica/", {"place": "Jodhpur"}) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 429]
    assert 3500 < int(answers[1]["Retry-After"]) <= 3600
    settings.VISITOR_SEARCHES_PER_HOUR = 0
    assert "Sign up or sign in to search" in client.post("/", {"query": "a tree", "place": "Jodhpur"}).text


@pytest.mark.parametrize(
    ("remote", "counted"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8::5:6", "2001:db8::/64"),
        ("fe80::1%eth0", "fe80::/64"),
        ("", ""),
    ],
)
def test_a_network_is_read_from_the_connection(remote, counted):
    assert limits.address(RequestFactory().get("/", REMOTE_ADDR=remote, HTTP_X_FORWARDED_FOR="192.0.2.99")) == counted


def test_waits_are_rounded_up():
    words = ["1 second", "60 seconds", "2 minutes", "60 minutes", "2 hours"]
    assert [english(limits.duration(seconds)) for seconds in (1, 60, 61, 3600, 3601)] == words


@pytest.fixture
def edge(gardener, settings):
    """Sends a request as the last use that the limit allows, and then again."""
    settings.RATE_LIMIT_FACTOR = 0.1

    def send_twice(limit, send, *kept, spender=gardener):
        end_periods_before(limits.DAY + 1, limit, spender)
        leave(1, limit, spender)
        assert send().status_code in (200, 302)
        assert_refused(refused := send(), limit, *kept)
        return refused

    return send_twice


def test_searches(edge, signed_in, keep_search):
    search, asked = keep_search(), {"query": "a tree for my swing", "place": "Jodhpur"}
    part = edge(limits.SEARCH, lambda: signed_in.post("/", asked, headers=HTMX), *asked.values())
    assert "<html" not in part.text
    for route in ("search-refine", "search-again"):
        url = reverse(route, args=[search.pk])
        edge(limits.SEARCH, lambda url=url: signed_in.post(url, {"remove": 0}), search.question)
    edge(limits.SEARCH, lambda: signed_in.post(neem().get_absolute_url(), {"place": "Bikaner"}), "Bikaner")
    assert Search.objects.count() == 4


def test_a_curators_trials_count_as_searches(client, curator):
    leave(0, limits.SEARCH, curator)
    trial = client.post(reverse("try-query"), {"trial-place": "Jodhpur", "trial-query": "a tree"})
    assert "120 searches in a minute" in trial.text


def test_look_ups_and_suggestions(edge, signed_in):
    edge(limits.LOOK_UP, lambda: signed_in.get(reverse("history"), {"q": "jamun"}), "jamun")
    assert signed_in.get(reverse("history")).status_code == 200
    edge(limits.LOOK_UP, lambda: Client().get(reverse("catalogue"), {"q": "jamun"}), "jamun", spender=HERE)
    leave(1, limits.SUGGESTION, HERE)
    last, refused = (Client().post(reverse("place-suggestions"), {"place": "Jodh"}) for _ in range(2))
    assert ("Jodhpur" in last.text, refused.status_code, refused.text.strip()) == (True, 429, "")


def test_gardens_and_mixes(edge, signed_in, make_garden):
    garden = {"name": "Roof", "place": "Pune", "kind": "bed"}
    edge(limits.GARDEN_SAVE, lambda: signed_in.post(reverse("garden-new"), garden), "Roof")
    url = reverse("garden-mix", args=[make_garden(kind="plot").pk])
    asked = {"purpose": "woodland", "cover": "bare", "size": "431 m2"}
    edge(limits.LAYOUT, lambda: signed_in.get(url, asked), "431 m2")


def test_plans(edge, signed_in, plan, call):
    assert "changes to plans" in edge(limits.PLAN_SAVE, lambda: call("plan-save", [])).json()["error"]
    assert "layouts" in edge(limits.LAYOUT, lambda: call("plan-lay-out", goal="two tomatoes")).json()["error"]
    url = reverse("plan-lay-out", args=[plan.pk])
    assert_refused(signed_in.post(url, {"goal": "nine leeks", "revision": 1}), limits.LAYOUT, "nine leeks")
    url, question = reverse("plan-chat", args=[plan.pk]), "When do I sow?"
    edge(limits.CHAT, lambda: signed_in.post(url, {"question": question}, headers=HTMX), f'value="{question}"')
    assert plan.turns.count() == 1


def test_the_advisor(edge, signed_in, gardener, make_garden):
    garden, conversation = make_garden(place="Jodhpur", kind="plot"), conversations.start(gardener)
    message, facts, typed = {"message": WHEAT}, {"soil_ph": "7.3"}, f"{WHEAT}</textarea>"
    url = conversation.get_absolute_url()
    edge(limits.CHAT, lambda: signed_in.post(reverse("advisor"), message), typed)
    edge(limits.CHAT, lambda: signed_in.post(reverse("advisor-form"), facts), 'value="7.3"')
    edge(limits.CHAT, lambda: signed_in.post(reverse("garden-advice", args=[garden.pk])))
    edge(limits.CHAT, lambda: signed_in.post(url, message, headers=HTMX), typed)
    edge(limits.CHAT, lambda: signed_in.post(f"{url}facts/", facts), 'value="7.3"')
    natives = reverse("conversation-natives", args=[conversation.pk, "windbreak"])
    assert_refused(signed_in.post(natives, {"garden": garden.pk}), limits.CHAT)
    conversations.set_garden(conversation, garden)
    edge(limits.SEARCH, lambda: signed_in.get(natives))
    part = signed_in.get(natives, headers=HTMX)
    assert (part.status_code, part["HX-Reswap"], "<html" in part.text) == (429, "afterbegin", False)


def test_uploads(edge, client, curator, small_catalogue):
    def send(route, content, **fields):
        return lambda: client.post(reverse(route), {"file": SimpleUploadedFile("notes.txt", content), **fields})

    report = send("admin:advisor_upload_add", b"Mulch keeps soil moist.", short_name="Mulch trials")
    edge(limits.UPLOAD, report, "Mulch trials", spender=curator)
    edge(limits.UPLOAD, send("admin:species_species_import", b"botanical_name\nFrutex novus\n"), spender=curator)
    assert Upload.objects.count() == 1
    url = reverse("admin:species_species_preview", args=[PendingImport.objects.get().pk])
    choices = {"source": "Our own list", "column:botanical_name": "botanical_name"}
    edge(limits.PREVIEW, lambda: client.post(url, choices), "Our own list", "column:botanical_name", spender=curator)


def test_photographs(client, curator, neem_photo):
    url = reverse("admin:species_species_photo", args=[neem().pk])
    leave(1, limits.PHOTO, curator)
    fields = {"credit": "The nursery", "licence": "CC-BY-4.0", "about": neem_photo.digest}
    last, refused = (client.post(url, fields | {"upload": SimpleUploadedFile("a.jpg", b"x")}) for _ in range(2))
    assert last.status_code == 200
    assert_refused(refused, limits.PHOTO, "The nursery")
    # Sent again with no file, the new credit must not pass to the old picture.
    client.post(url, form_values(refused.text))
    assert Photo.objects.get().credit == neem_photo.credit
