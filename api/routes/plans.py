"""A bed's plans, and what is placed in them."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Router

from api.auth import Call
from api.errors import ApiError
from api.forms import as_posted, cleaned
from api.paging import Paging, page_of
from api.schemas import plans as schemas
from api.schemas.base import Json, nothing, reply
from common import limits
from common.turns import in_turn
from gardens.services import site_of
from planner import beds, plans
from planner.domain.drafts import Edit
from planner.domain.grid import by_plant, place
from planner.domain.periods import Period, seasons_at
from planner.domain.plants import BedPlant
from planner.domain.review import review
from planner.domain.setting import Setting
from planner.forms import GoalForm
from planner.models import Plan
from planner.views import owned
from reading.inputs import InputError, parse
from recommendations.urgency import whom_to_call_first

MAY_CONFLICT: Json = {"responses": {409: {}}}

router = Router(tags=["Plans"])


def _summary(plan: Plan) -> Json:
    return {"id": plan.pk, "bed": plan.bed_id, "year": plan.year, "season": plan.season, "revision": plan.revision}


def _plant_json(plant: BedPlant, setting: Setting) -> Json:
    footprint, sowing = place(plant, 0, 0), setting.sowing(plant)
    return {
        "slug": plant.slug,
        "plant": plant.name,
        "botanical_name": plant.entry.botanical_name,
        "side": footprint.side,
        "count": footprint.count,
        "sowing": sowing and asdict(sowing),
        "toxicity": plant.entry.toxicity,
        "cautions": [mark.text for mark in setting.marks(plant)],
    }


def _whole(plan: Plan, setting: Setting | None = None) -> Json:
    draft, setting = plan.draft, setting or plans.setting_of(plan)
    reviewed, kept = review(draft.placements, setting), ("x", "y", "side", "count", "locked")
    placed = (setting.plants[slug] for slug in by_plant(draft.placements) if slug in setting.plants)
    return _summary(plan) | {
        "width_ft": setting.ground.width,
        "length_ft": setting.ground.length,
        "goal": draft.origin.goal,
        "preset": draft.origin.preset,
        "placements": [
            {"slug": each.plant, "plant": each.name, **{name: getattr(each, name) for name in kept}}
            for each in draft.placements
        ],
        "plants": [_plant_json(plant, setting) for plant in placed],
        "fit_score": reviewed.fit_score,
        "warnings": [each.text for each in reviewed.warnings],
        "companions": [each.text for each in reviewed.companions],
        "left_out": [{"plant": plant, "reason": reason} for plant, reason in draft.origin.left_out],
        "notes": draft.origin.notes,
    }


@contextmanager
def _unless_stale(plan: Plan) -> Iterator[None]:
    try:
        yield
    except plans.StaleError:
        message = "The plan has changed since that revision. Read it again."
        raise ApiError(409, message, "stale", "revision", revision=plan.revision) from None


@router.get("/beds/{uuid:id}/plans", response=page_of(schemas.PlanSummary))
def list_plans(request: Call, id: uuid.UUID, asked: Query[Paging]) -> HttpResponse:
    """A bed's, earliest first."""
    return reply(asked.of(beds.plans_of(owned.bed(request, id)), _summary))


@router.post("/beds/{uuid:id}/plans", response={201: schemas.Plan, 200: schemas.Plan})
def create_plan(request: Call, id: uuid.UUID, body: schemas.NewPlan) -> HttpResponse:
    """A bed has one plan a season. If it has this one already, that is given with 200, unchanged."""
    bed = owned.bed(request, id)
    copy_of = get_object_or_404(bed.plans, pk=body.copy_of) if body.copy_of else None
    if body.season not in (seasons := seasons_at(site_of(bed.garden))):
        raise InputError(f"The seasons here are {', '.join(seasons)}, not {body.season}.", "season")
    plan, is_new = beds.add_plan(bed, Period(body.year, body.season), copy_of)
    return reply(_whole(plan), 201 if is_new else 200)


@router.get("/plans/{uuid:id}", response=schemas.Plan)
def get_plan(request: Call, id: uuid.UUID) -> HttpResponse:
    """With its Fit Score and warnings, worked out afresh."""
    return reply(_whole(owned.plan(request, id)))


@router.get("/plans/{uuid:id}/palette", response=page_of(schemas.BedPlant), summary="List what can be placed")
def list_palette(request: Call, id: uuid.UUID, asked: Query[Paging]) -> HttpResponse:
    """The crops and small natives for this bed, by name."""
    setting = plans.setting_of(owned.plan(request, id))
    offered = sorted(setting.plants.values(), key=lambda plant: (plant.name, plant.slug))
    return reply(asked.of(offered, lambda plant: _plant_json(plant, setting)))


@router.put("/plans/{uuid:id}/placements", response=schemas.EditedPlan, openapi_extra=MAY_CONFLICT)
def replace_placements(request: Call, id: uuid.UUID, body: schemas.Placements) -> HttpResponse:
    """As on the canvas, a plant outside the bed is moved in, and one that is unknown or overlaps is discarded.
    Read `changes`. An old revision gets 409, unless the plan is already just so."""
    plan = owned.plan(request, id)
    limits.spend(limits.PLAN_SAVE, request.user)
    placements = [each.model_dump() | {"plant": each.slug} for each in body.placements]
    edit = parse(Edit, {"revision": body.revision, "placements": placements, "origin": plan.draft.origin})
    with _unless_stale(plan):
        setting, changes = plans.edit(plan, edit)
    return reply(_whole(plan, setting) | {"changes": changes})


@router.post("/plans/{uuid:id}/layout", response=schemas.Plan, openapi_extra=MAY_CONFLICT)
def lay_out_plan(request: Call, id: uuid.UUID, body: schemas.Goal) -> HttpResponse:
    """The optimiser replaces everything that is not locked. An old revision gets 409."""
    plan, data = owned.plan(request, id), cleaned(GoalForm(as_posted(body.model_dump())))
    if data["goal"] and data["preset"]:
        raise InputError("Give “goal” or “preset”, not both. A goal can name a preset.", "preset")
    with whom_to_call_first(data, "goal"), in_turn(request.user), _unless_stale(plan):
        if body.revision != plan.revision:
            raise plans.StaleError
        limits.spend(limits.LAYOUT, request.user)
        job = plans.job_for(plan, data["goal"], data["preset"], is_another=body.another)
        plans.store(plan, body.revision, job.as_draft(job.optimised()))
    return reply(_whole(plan, job.setting))


@router.delete("/plans/{uuid:id}", response={204: None})
def delete_plan(request: Call, id: uuid.UUID) -> HttpResponse:
    """A bed always has a plan, so its last gives way to an empty one."""
    beds.delete_plan(owned.plan(request, id))
    return nothing()
