"""Beds and their plans, through the pages and the calls that the canvas makes."""

import csv
import io
import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from django.core.management import call_command
from django.urls import reverse
from icalendar import Calendar

from planner import catalogue, goals
from planner.domain.requests import LayoutRequest
from planner.models import Bed, Plan
from reading.inputs import InputError, parse
from species.models import Species
from tests.support.beds import BASIL, BEAN, CARROT, ONION, POTATO, TOMATO, put
from tests.support.pages import form_values


@pytest.fixture
def edit_bed(signed_in, plan):
    url = reverse("bed-edit", args=[plan.bed.pk])
    return lambda **changes: signed_in.post(url, form_values(signed_in.get(url).text) | changes)


def stored(plan):
    return list(Plan.objects.get(pk=plan.pk).draft.placements)


def test_a_save_is_answered_with_the_servers_own_score_and_badges(call, plan):
    placed = [put(BEAN, 0, 0), put(ONION, 1, 0), put(CARROT, 2, 0, locked=True)]
    reply = call("plan-save", placed).json()
    assert stored(plan) == placed
    assert f'id="fit-score">{reply["fit_score"]}<' in reply["parts"]["review"]
    assert {badge["kind"] for badge in reply["badges"]["1,0"]} == {"conflict", "companion"}


def test_the_browser_is_not_trusted_with_footprints_or_counts(call, plan):
    reply = call("plan-save", [replace(put(TOMATO, 9, 9), side=1, count=99, name="<b>")]).json()
    assert (stored(plan), reply["changes"]) == ([put(TOMATO, 2, 6)], ["Moved Tomato inside the bed."])


def test_a_second_tab_cannot_overwrite_the_first_but_a_save_can_be_repeated(call, plan):
    first = [put(TOMATO, 0, 0)]
    assert [call("plan-save", first, revision=0).status_code for _ in range(2)] == [200, 200]
    for refused in (call("plan-save", [put(BASIL, 0, 0)], revision=0), call("plan-lay-out", goal="salsa", revision=0)):
        assert (refused.status_code, refused.json()["revision"]) == (409, 1)
    assert stored(plan) == first


@pytest.mark.parametrize(
    "sent",
    [
        "",
        "[" * 5000,
        "[]",
        '{"revision": 1, "placements": [{"plant": "x", "x": NaN, "y": 0}]}',
        '{"revision": 1, "placements": [], "origin": {"size": [41, 1]}}',
        '{"revision": 1, "placements": [], "origin": {"zone": "99"}}',
        '{"revision": 1, "placements": [], "origin": {"sealed": "\\ud800:"}}',
    ],
    ids=lambda sent: sent[-30:],
)
def test_a_malformed_save_is_refused(call, plan, sent):
    call("plan-save", [put(TOMATO, 0, 0)])
    assert call("plan-save", edit=sent).status_code == 400
    assert stored(plan) == [put(TOMATO, 0, 0)]


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("", "Say what you would like to grow"),
        ("qwrtp zzyzx", "We found nothing to plant"),
        ("tomatoes in a 90 x 90 bed", "from 1 to 40 ft"),
        ("carrots in a 2 x 2 bed", "would not reach your locked Tomato"),
        ("a mango", "too large for a bed"),
        ("a native shelterbelt", "planting mix"),
    ],
)
def test_a_goal_that_cannot_be_met_leaves_the_bed_as_it_was(call, plan, goal, message):
    placed = [put(BASIL, 0, 0), put(TOMATO, 2, 6, locked=True)]
    call("plan-save", placed)
    response = call("plan-lay-out", goal=goal)
    assert (response.status_code, stored(plan)) == (400, placed)
    assert message in response.json()["error"]


def test_a_size_and_zone_in_a_goal_beat_the_beds_for_that_layout_only(call, plan, signed_in):
    call("plan-lay-out", goal="a salsa garden in a 6x6 bed in zone 9")
    page = signed_in.get(plan.get_absolute_url()).text
    assert "6 × 6 ft (from the goal; the bed is 4 × 8)" in page
    assert "(from the goal)" in page
    assert max(each.x + each.side for each in stored(plan)) == 6
    call("plan-lay-out", preset="salad")
    assert (plan.draft.origin.size, plan.draft.origin.zone, Bed.objects.get().size) == (None, None, (4, 8))


def test_another_layout_keeps_the_goal_and_the_locked_plants(call, plan):
    call("plan-save", [locked := put(BASIL, 0, 7, locked=True)])
    call("plan-lay-out", preset="salsa")
    first = stored(plan)
    call("plan-lay-out", another="yes")
    assert set(stored(plan)) != set(first)
    assert (locked in stored(plan), plan.draft.origin.preset) == (True, "salsa")


def test_undo_brings_back_the_notes_of_an_earlier_layout_and_clearing_drops_them(call, plan):
    first = call("plan-lay-out", goal="50 tomatoes and zzyzx").json()["origin"]
    before, placed = plan.draft.origin, stored(plan)
    assert (before.notes[0].code, before.left_out[0][1].code) == ("layout.fewer", "left_out.unknown")
    assert first["left_out"] == [["zzyzx", "No plant in our catalogue goes by this name."]]
    call("plan-lay-out", preset="salad")
    call("plan-save", placed, origin=first)
    assert plan.draft.origin == before
    call("plan-save", placed, origin=first | {"notes": []})
    assert (plan.draft.origin.notes, plan.draft.origin.left_out) == ((), before.left_out)


def test_the_browser_cannot_write_a_note(call, plan):
    origin = call("plan-lay-out", goal="50 tomatoes").json()["origin"]
    before, note = plan.draft.origin, {"code": "x", "template": "{missing}"}
    assert call("plan-save", [], origin=origin | {"codes": {"notes": [note]}}).status_code == 400
    for seal in (origin["sealed"], origin["sealed"][1:], "", "क:ख"):
        assert call("plan-save", [], origin=origin | {"notes": ["{missing}"], "sealed": seal}).status_code == 200
        assert plan.draft.origin == before


def test_the_page_has_every_phrase_that_its_scripts_name(plan, signed_in, settings):
    scripts = "".join(path.read_text() for path in (settings.ASSETS_DIR / "static/js/bed").iterdir())
    offered = re.findall(r'<p data-name="(\w+)"', signed_in.get(plan.get_absolute_url()).text)
    assert set() < set(re.findall(r'phrase\("(\w+)"', scripts)) <= set(offered)


def test_a_layout_needs_no_script(signed_in, plan):
    response = signed_in.post(reverse("plan-lay-out", args=[plan.pk]), {"goal": "tomatoes", "revision": 0}, follow=True)
    assert (response.status_code, TOMATO in {each.plant for each in stored(plan)}) == (200, True)


def test_shrinking_asks_before_it_drops_a_plant_and_again_if_the_plan_has_changed(call, plan, edit_bed):
    call("plan-save", [put(BASIL, 0, 0), put(TOMATO, 0, 5)])
    asked = edit_bed(length_ft=6)
    assert "1 × Tomato" in asked.text
    assert (Bed.objects.get().size, len(stored(plan))) == ((4, 8), 2)

    call("plan-save", [put(BASIL, 0, 0), put(POTATO, 0, 7)])
    again = edit_bed(length_ft=6, agreed=asked.context["dropping"].token)
    assert "× Potato" in again.text
    assert edit_bed(length_ft=6, agreed=again.context["dropping"].token).status_code == 302
    assert (Bed.objects.get().size, stored(plan)) == ((4, 6), [put(BASIL, 0, 0)])
    assert call("plan-save", [put(BASIL, 0, 7)], revision=2).status_code == 409


@pytest.mark.parametrize("width", ["0", "41", "2.5", "wide"])
def test_an_impossible_size_is_refused(edit_bed, width):
    response = edit_bed(width_ft=width)
    assert (response.status_code, list(response.context["form"].errors)) == (400, ["width_ft"])
    assert Bed.objects.get().size == (4, 8)


def test_the_beds_own_ground_marks_a_plant_and_stops_nothing(call, plan, edit_bed):
    edit_bed(sun="shade", soil="rocky", ph="3.5")
    review = call("plan-save", [put(TOMATO, 0, 0)]).json()["parts"]["review"]
    assert all(words in review for words in ("this bed has shade", "is 3.5"))
    assert stored(plan) == [put(TOMATO, 0, 0)]


def test_each_season_has_its_plan_and_remembers_the_last(call, plan, signed_in):
    call("plan-save", [put(TOMATO, 0, 0)])
    url = reverse("plan-new", args=[plan.pk])
    copied = signed_in.post(url, {"year": 2061, "season": "spring", "copy": "on"}, follow=True)
    assert "Tomato follows Tomato of Spring and summer 2060" in copied.text
    assert "already" in signed_in.post(url, {"year": 2060, "season": "spring"}, follow=True).text
    assert (Plan.objects.count(), stored(plan)) == (2, [put(TOMATO, 0, 0)])


def test_a_plan_keeps_a_plant_that_the_catalogue_loses(call, plan, signed_in):
    call("plan-save", [put(TOMATO, 0, 0)])
    Species.objects.filter(slug=TOMATO).delete()
    reply = call("plan-save", [put(TOMATO, 1, 1)]).json()
    assert "no longer in the catalogue" in reply["parts"]["review"]
    assert stored(plan) == [put(TOMATO, 1, 1)]
    for route in ("plan", "plan-print", "plan-svg", "plan-csv", "plan-calendar"):
        assert signed_in.get(reverse(route, args=[plan.pk])).status_code == 200


def test_files_hold_the_plan_and_the_gardeners_words_stay_text(call, plan, signed_in, edit_bed):
    name = '<script>&"क्यारी";'
    edit_bed(name=name)
    call("plan-save", [put(TOMATO, 0, 0), put(TOMATO, 2, 0), put(CARROT, 0, 7)])
    page, svg, table, dates = (
        signed_in.get(reverse(f"plan-{kind}", args=[plan.pk])) for kind in ("print", "svg", "csv", "calendar")
    )
    assert ("<script>&" in page.text, "Seed list" in page.text) == (False, True)
    assert name in "".join(ElementTree.fromstring(svg.content).itertext())
    rows = csv.DictReader(io.StringIO(table.content.decode("utf-8-sig")))
    assert [(row["Plant"], row["Row"], row["Plants"]) for row in rows] == [("Tomato", "1", "2"), ("Carrot", "8", "16")]
    events = {str(each["summary"]): each["dtstart"].dt for each in Calendar.from_ical(dates.content).events}
    start, out, pick = (events[f"{step}: Tomato ({name})"] for step in ("Start seedlings", "Plant out", "Harvest"))
    assert start < out < pick
    assert (out.year, out.month) == (2060, 5)


def test_the_guide_lists_every_pair_to_a_visitor(client):
    def listed(**query):
        return [row[2] for _, rows in client.get(reverse("companions"), query).context["groups"] for row in rows]

    assert set(listed()) == set(catalogue.pairs())
    assert set(listed(plant=TOMATO)) == set(catalogue.pairs().of(TOMATO).values())


def layout(place="Pune", **fields):
    site = {"place": place, "date": "2027-02-01"}
    return goals.answer(parse(LayoutRequest, {"site": site, "width_ft": 4, "length_ft": 8, **fields})).as_json()


def test_layout_answers_in_blocks_and_explains_what_no_bed_can_hold():
    reply = layout(goal="bhindi, baingan, mirchi, zzyzx and neem for the shade")
    assert {each["plant"] for each in reply["placements"]} >= {"Okra", "Brinjal", "Chilli"}
    assert [each["plant"] for each in reply["left_out"]] == ["zzyzx", "Neem"]
    assert reply["fill"] == round(sum(each["w"] * each["h"] for each in reply["placements"]) / 32, 3)
    assert json.loads(json.dumps(reply))["placements"] == reply["placements"]


def test_layout_picks_the_season_in_which_the_crops_are_sown():
    assert layout(place="Delhi", goal="matar, gajar and gobhi")["season"] == "rabi"


def test_a_season_in_the_goal_chooses_the_season_and_its_vegetables():
    reply = layout(place="Delhi", goal="winter vegetables")
    assert reply["season"] == "rabi"
    assert {each["plant"] for each in reply["placements"]} & {"Cauliflower", "Pea", "Okra"} == {"Cauliflower", "Pea"}


def test_a_goal_that_asks_for_nothing_toxic_gets_nothing_toxic_or_unknown_but_what_it_names(call, plan):
    reply = call("plan-lay-out", goal="garlic, and herbs that are safe for my dog").json()
    others = Species.objects.filter(slug__in={each.plant for each in stored(plan)} - {"allium-sativum"})
    assert {species.toxicity_dogs for species in others} == {"none reported"}
    assert "Garlic: Toxic to" in reply["parts"]["review"]
    assert "Garlic: Toxic to" in call("plan-save", stored(plan)[::-1], origin=reply["origin"]).json()["parts"]["review"]


def test_plants_go_by_the_countrys_names():
    names = [layout(place, goal="only aubergines")["placements"][0]["plant"] for place in ("Pune", "Columbus, Ohio")]
    assert names == ["Brinjal", "Eggplant"]


def test_a_crops_page_does_not_hold_it_to_be_native(signed_in, plan):
    page = signed_in.get(reverse("species", args=[TOMATO])).text
    assert ("This is a crop" in page, "would not offer" in page) == (True, False)


def test_small_natives_go_in_beds():
    slugs = {each["slug"] for each in layout(place="Columbus, Ohio", goal="native wildflowers")["placements"]}
    assert Species.objects.filter(slug__in=slugs, native_regions__contains=["US-OH"]).count() == len(slugs) > 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "give a goal or a preset"),
        ({"preset": "moon"}, "There is no preset"),
        ({"goal": "basil", "width_ft": 41}, "40"),
        ({"goal": "basil", "width_ft": None}, "width_ft and length_ft"),
        ({"goal": "basil", "season": "spring"}, "zaid, kharif, rabi"),
    ],
)
def test_layout_refuses_with_the_cause(fields, message):
    with pytest.raises(InputError, match=message):
        layout(**fields)


def test_layout_command_draws_the_bed():
    call_command("layout", "only tomatoes in a 2x4 bed", place="Columbus, Ohio", stdout=(output := io.StringIO()))
    assert "To To\n" * 4 in output.getvalue()


@pytest.mark.parametrize("place", ["Columbus, Ohio", "Pune"])
def test_the_finder_offers_no_crop_as_a_native_where_it_is_not(recommend, place):
    reply = recommend(place, "tomatoes, basil and other vegetables to eat", limit=20)
    found = Species.objects.filter(slug__in=[each["slug"] for each in reply["results"]])
    assert found
    assert all(reply["site"]["country"] in species.native_countries for species in found)
