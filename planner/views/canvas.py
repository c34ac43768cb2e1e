"""The plan's page, and what its script calls. Every answer carries the server's own reading of the plan."""

import json
import uuid
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.preferences import units_of
from common import background, limits, refusals
from common.turns import in_turn
from common.voices import said
from language_models import chat
from planner import beds, catalogue, chats, plans, proposals, tasks
from planner.domain.drafts import Edit, Origin
from planner.forms import GoalForm, QuestionForm
from planner.models import Plan
from planner.views import owned
from planner.views.readings import Reading
from reading.inputs import InputError, parse
from recommendations.urgency import urgent_in, whom_to_call_first
from wording.messages import Message, joined, message

STALE = message("plan.stale", "This plan was changed in another tab or on another device.")
SHOWN_BELOW = message("plan.shown_below", "It is shown below. Ask again to replace it.")


@never_cache
@require_safe
def detail(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    return page(request, owned.plan(request, pk))


def page(request: HttpRequest, plan: Plan, status: int = HTTPStatus.OK, **own: Any) -> HttpResponse:
    reading = Reading(plan, plans.setting_of(plan))
    context = {
        "reading": reading,
        "state": reading.state(units_of(request)),
        "plan": plan,
        "plans": beds.plans_of(plan.bed),
        "presets": catalogue.presets(),
        "goal_form": GoalForm(initial={"goal": plan.draft.origin.goal}),
        "question_form": QuestionForm(),
        "turns": chats.turns_of(plan),
        "has_model": chat.is_configured(),
    }
    return render(request, "planner/plan.html", context | own, status=status)


def _state(request: HttpRequest, reading: Reading, before: Origin, changes: tuple[Message, ...] = ()) -> JsonResponse:
    # The palette is long, and only these alter its marks.
    is_remarked = (reading.origin.zone, reading.origin.safe_for) != (before.zone, before.safe_for)
    names = ["summary", "review", "calendar", *(["palette"] if is_remarked else [])]
    parts = {name: render_to_string(f"planner/_{name}.html", {"reading": reading}, request) for name in names}
    return JsonResponse({**reading.state(units_of(request)), "parts": parts, "changes": [*map(said, changes)]})


def _stale(plan: Plan, why: Message = STALE) -> JsonResponse:
    return JsonResponse({"error": said(why), "revision": plan.revision}, status=HTTPStatus.CONFLICT)


def _refused(why: str) -> JsonResponse:
    return JsonResponse({"error": why}, status=HTTPStatus.BAD_REQUEST)


@require_POST
def save(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    plan = owned.plan(request, pk)
    limits.spend(limits.PLAN_SAVE, limits.spender(request))
    before = plan.draft.origin
    try:
        sent = json.loads(request.POST.get("edit", ""))
    except (ValueError, RecursionError):
        return _refused(_("The plan that was sent is not valid JSON."))
    try:
        setting, changes = plans.edit(plan, parse(Edit, sent))
    except InputError as error:
        return _refused(said(error.message))
    except plans.StaleError:
        return _stale(plan)
    return _state(request, Reading(plan, setting), before, changes)


@require_POST
def lay_out(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    """Answers the script in JSON, and a browser without it with the page."""
    plan, form = owned.plan(request, pk), GoalForm(request.POST)
    is_script = request.headers.get("Accept") == "application/json"
    before = plan.draft.origin
    try:
        if form.is_valid():
            data, revision = form.cleaned_data, form.cleaned_data["revision"]
            with whom_to_call_first(data, "goal"), in_turn(plan.bed.garden.owner):
                limits.spend(limits.LAYOUT, limits.spender(request))
                if revision != plan.revision:
                    raise plans.StaleError
                job = plans.job_for(plan, data["goal"], data["preset"], is_another=data["another"])
                if data["use_model"] and is_script and chat.is_configured():
                    return _ask_model(job, revision)
                plans.store(plan, revision, job.as_draft(job.optimised()))
                return _state(request, Reading(plan, job.setting), before) if is_script else redirect(plan)
    except limits.LimitError as error:
        form.add_error("goal", refusals.shown(request, error))
    except InputError as error:
        form.add_error("goal", said(error.message))
    except plans.StaleError:
        stale = joined(filter(None, [urgent_in(request.POST, "goal"), STALE]))
        if is_script:
            return _stale(plan, stale)
        form.add_error("goal", said(joined([stale, SHOWN_BELOW])))
    if is_script:
        return _refused(" ".join(str(error) for errors in form.errors.values() for error in errors))
    return page(request, plan, HTTPStatus.BAD_REQUEST, goal_form=form)


def _ask_model(job: plans.Job, revision: int) -> JsonResponse:
    proposal = proposals.open_for(job, revision)
    if not proposal.failure and not background.send(tasks.propose_layout, str(proposal.pk)):
        proposals.give_up(proposal, proposals.NO_WORKER)
    return _waiting(proposal.pk)


def _waiting(pk: uuid.UUID) -> JsonResponse:
    return JsonResponse({"wait": reverse("proposal", args=[pk])}, status=HTTPStatus.ACCEPTED)


@require_POST
def collect(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    """Puts the model's layout on the plan once it has come, or else the optimiser's."""
    proposal = owned.proposal(request, pk)
    if proposal.awaits_model:
        return _waiting(pk)
    plan = proposal.plan
    before = plan.draft.origin
    try:
        with in_turn(plan.bed.garden.owner):
            plans.store(plan, proposal.revision, proposals.outcome(proposal))
    except InputError as error:
        return _refused(said(error.message))
    except plans.StaleError:
        return _stale(plan)
    return _state(request, Reading(plan, plans.setting_of(plan)), before)
