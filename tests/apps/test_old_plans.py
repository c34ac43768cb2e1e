"""Plans, questions and proposals that were stored before their sentences had codes."""

import json
from dataclasses import asdict
from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse

from planner.models import Plan, Proposal
from tests.support.beds import BASIL, TOMATO, put
from wording.voice import english

NOTE, REASON = "We could not read “{2 m}”.", "It grows too large for a bed."
ORIGIN = {"goal": "tomatoes", "preset": "", "variant": 0, "size": None, "zone": None, "safe_for": ["dogs"]}
ORIGIN |= {"notes": [NOTE], "left_out": [["Mango", REASON]]}
RELEASED = {"format": 1, "placements": [asdict(put(TOMATO, 0, 0))], "origin": ORIGIN}


def migrate():
    import_module("planner.migrations.0003_code_what_was_said").add_codes(apps, None)


@pytest.mark.parametrize("old", [RELEASED, RELEASED | {"removed": [asdict(put(BASIL, 1, 1))]}])
def test_an_old_plan_keeps_all_that_it_held_and_can_be_edited(plan, signed_in, call, old):
    Plan.objects.update(layout=old)
    migrate()
    plan.refresh_from_db()
    assert plan.layout == plan.draft.as_json()
    assert plan.layout["origin"].items() >= ORIGIN.items()
    assert (plan.layout["placements"], plan.layout["removed"]) == (old["placements"], old.get("removed", []))
    page = signed_in.get(plan.get_absolute_url()).text
    assert [each for each in (NOTE, REASON, "used by dogs") if each not in page] == []
    # As a tab that was open before the upgrade sends it.
    assert call("plan-save", [put(TOMATO, 1, 1)], origin=ORIGIN).json()["origin"]["notes"] == [NOTE]


def test_a_plan_that_held_nothing_opens(plan, signed_in):
    Plan.objects.update(layout={})
    migrate()
    assert signed_in.get(plan.get_absolute_url()).context["reading"].placements == ()


def test_old_answers_stay_word_for_word_and_an_unanswered_question_still_waits(plan, signed_in):
    plan.turns.create(question="How tall?", answer="Tomato: about 1.4 m (4.4 ft) tall.\nSow {thinly}.")
    plan.turns.create(question="Why yellow?")
    migrate()
    page = signed_in.get(reverse("plan-chat", args=[plan.pk])).text
    assert ("Tomato: about 1.4 m (4.4 ft) tall.<br>Sow {thinly}." in page, "Asking the model" in page) == (True, True)
    exported = json.loads(signed_in.post(reverse("own-data-export")).getvalue())["plan_turns"]
    assert sorted(turn["answer"][:6] for turn in exported) == ["", "Tomato"]


def test_a_proposal_that_had_failed_says_why_when_it_is_collected(plan, signed_in):
    proposal = Proposal.objects.create(plan=plan, revision=0, goal="tomatoes", failure="the model is busy")
    migrate()
    signed_in.post(reverse("proposal", args=[proposal.pk]))
    note = Plan.objects.get().draft.origin.notes[0]
    assert english(note) == "Our own optimiser made this layout, because the model is busy."
