"""A bed's plans, and what is placed in them."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Router

from api.auth import Call
from api.bodies import Sent, doc, example, nothing, reply
from api.errors import ApiError
from api.forms import as_posted, cleaned
from api.paging import Paging, page_of
from climate.domain.request import YEARS
from common import limits
from common.turns import in_turn
from gardens.services import site_of
from planner import beds, plans
from planner.domain.drafts import MAX_REVISION, MAX_SLUG_CHARACTERS, Edit
from planner.domain.goals.reading import MAX_GOAL_CHARACTERS
from planner.domain.periods import Period, Season, check_season
from planner.domain.replies import BedPlantReply, EditedPlan, PlanReply, PlanSummary, bed_plant_reply, plan_reply
from planner.domain.setting import Setting
from planner.domain.validation import MAX_PROPOSED
from planner.forms import GoalForm
from planner.models import Plan
from planner.views import owned
from reading.inputs import parse, refusal
from recommendations.urgency import whom_to_call_first
from wording.messages import message
from wording.replies import Json

MAY_CONFLICT: Json = {"responses": {409: {}}}
STALE = message("plan.old_revision", "The plan has changed since that revision. Read it again.")

router = Router(tags=["Plans"])


class NewPlan(Sent):
    model_config = example(year=2031, season="rabi")

    year: int = doc("In which the season starts.", ge=YEARS[0], le=YEARS[-1])
    season: Season = doc("Spring or autumn; on India's plains zaid, kharif or rabi.")
    copy_of: uuid.UUID | None = doc("Another of this bed's plans, to start from.", default=None)


class Revised(Sent):
    revision: int = doc("The plan's, as you last read it.", ge=0, lt=MAX_REVISION)


class PlacementGiven(Sent):
    """One of a plan's `placements` can be sent back as it is."""

    slug: str = doc("From `GET /plans/{id}/palette`.", max_length=MAX_SLUG_CHARACTERS)
    x: int
    y: int
    locked: bool = doc("A layout leaves it where it is.", default=False)
    side: int = doc("Only to keep a footprint that the plan holds already.", default=0)
    plant: str = doc("Ignored.", default="")
    count: int = doc("Ignored.", default=0)


class Placements(Revised):
    model_config = example(revision=0, placements=[{"slug": "ocimum-basilicum", "x": 0, "y": 0, "locked": True}])

    placements: list[PlacementGiven] = doc("All of them.", max_length=MAX_PROPOSED)


class PlanGoal(Revised):
    """Give `goal` or `preset`, or `another` alone."""

    model_config = example(revision=0, goal="3 tomatoes, basil and no onions")

    goal: str = doc("What to grow, in your own words.", default="", max_length=MAX_GOAL_CHARACTERS)
    preset: str = doc("Such as salsa, three-sisters or indian-kitchen.", default="")
    another: bool = doc("A layout unlike the present one.", default=False)


def _summary(plan: Plan) -> PlanSummary:
    return PlanSummary(id=plan.pk, bed=plan.bed_id, year=plan.year, season=plan.period.season, revision=plan.revision)


def _whole(plan: Plan, setting: Setting | None = None) -> PlanReply:
    return plan_reply(_summary(plan), plan.draft, setting or plans.setting_of(plan))


@contextmanager
def _unless_stale(plan: Plan) -> Iterator[None]:
    try:
        yield
    except plans.StaleError:
        raise ApiError(409, STALE, "stale", "revision", revision=plan.revision) from None


@router.get("/beds/{uuid:id}/plans", response=page_of(PlanSummary))
def list_plans(request: Call, id: uuid.UUID, asked: Query[Paging]) -> HttpResponse:
    """A bed's, earliest first."""
    return reply(asked.of(beds.plans_of(owned.bed(request, id)), _summary))


@router.post("/beds/{uuid:id}/plans", response={201: PlanReply, 200: PlanReply})
def create_plan(request: Call, id: uuid.UUID, body: NewPlan) -> HttpResponse:
    """A bed has one plan a season. If it has this one already, that is given with 200, unchanged."""
    bed = owned.bed(request, id)
    copy_of = get_object_or_404(bed.plans, pk=body.copy_of) if body.copy_of else None
    check_season(body.season, site_of(bed.garden))
    plan, is_new = beds.add_plan(bed, Period(body.year, body.season), copy_of)
    return reply(_whole(plan), 201 if is_new else 200)


@router.get("/plans/{uuid:id}", response=PlanReply)
def get_plan(request: Call, id: uuid.UUID) -> HttpResponse:
    """With its Fit Score and warnings, worked out afresh."""
    return reply(_whole(owned.plan(request, id)))


@router.get("/plans/{uuid:id}/palette", response=page_of(BedPlantReply), summary="List what can be placed")
def list_palette(request: Call, id: uuid.UUID, asked: Query[Paging]) -> HttpResponse:
    """The crops and small natives for this bed, by name."""
    setting = plans.setting_of(owned.plan(request, id))
    offered = sorted(setting.plants.values(), key=lambda plant: (plant.name, plant.slug))
    return reply(asked.of(offered, lambda plant: bed_plant_reply(plant, setting)))


@router.put("/plans/{uuid:id}/placements", response=EditedPlan, openapi_extra=MAY_CONFLICT)
def replace_placements(request: Call, id: uuid.UUID, body: Placements) -> HttpResponse:
    """As on the canvas, a plant outside the bed is moved in, and one that is unknown or overlaps is discarded.
    Read `changes`. An old revision gets 409, unless the plan is already just so."""
    plan = owned.plan(request, id)
    limits.spend(limits.PLAN_SAVE, request.user)
    placements = [each.model_dump() | {"plant": each.slug} for each in body.placements]
    edit = parse(Edit, {"revision": body.revision, "placements": placements, "origin": plans.sealed(plan.draft.origin)})
    with _unless_stale(plan):
        setting, changes = plans.edit(plan, edit)
    return reply(EditedPlan(**dict(_whole(plan, setting)), changes=list(changes)))


@router.post("/plans/{uuid:id}/layout", response=PlanReply, openapi_extra=MAY_CONFLICT)
def lay_out_plan(request: Call, id: uuid.UUID, body: PlanGoal) -> HttpResponse:
    """The optimiser replaces everything that is not locked. An old revision gets 409."""
    plan, data = owned.plan(request, id), cleaned(GoalForm(as_posted(body.model_dump())))
    if data["goal"] and data["preset"]:
        raise refusal("plan.goal_and_preset", "Give “goal” or “preset”, not both. A goal can name a preset.", "preset")
    with whom_to_call_first(data, "goal"), in_turn(request.user), _unless_stale(plan):
        if body.revision != plan.revision:
            raise plans.StaleError
        limits.spend(limits.LAYOUT, request.user)
        job = plans.Job(plan, data["goal"], data["preset"], is_another=body.another)
        plans.store(plan, body.revision, job.as_draft(job.optimised()))
    return reply(_whole(plan, job.setting))


@router.delete("/plans/{uuid:id}", response={204: None})
def delete_plan(request: Call, id: uuid.UUID) -> HttpResponse:
    """A bed always has a plan, so its last gives way to an empty one."""
    beds.delete_plan(owned.plan(request, id))
    return nothing()
