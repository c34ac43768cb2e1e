"""Beds. They alone are measured in feet, since a cell is a foot."""

import datetime
import uuid

from django.db import transaction
from django.http import HttpResponse
from ninja import Query, Router

from api.auth import Call
from api.bodies import Sent, doc, example, nothing, reply
from api.errors import ApiError
from api.forms import as_posted, cleaned
from api.paging import Paging, page_of
from climate.domain.ground import Soil, Sun
from climate.domain.request import SoilGiven, SunGiven
from gardens.models import MAX_NAME_CHARACTERS
from gardens.views import owned as owned_gardens
from planner import beds, models
from planner.domain.grid import MAX_SIDE_FT, Edge
from planner.forms import BedForm
from planner.views import owned
from wording.messages import message
from wording.replies import Json, Reply
from wording.voice import english

THE_GARDENS = "Null means the garden's."
WOULD_DROP = message(
    "bed.would_drop", "Some plants would no longer fit. To let them go, send this again with “agreed”."
)

router = Router(tags=["Beds"])


class BedSettings(Sent):
    name: str = doc("A new bed is numbered by default.", default="", min_length=1, max_length=MAX_NAME_CHARACTERS)
    width_ft: int = doc("Across the plan.", default=4, ge=1, le=MAX_SIDE_FT)
    length_ft: int = doc("Down the plan.", default=8, ge=1, le=MAX_SIDE_FT)
    north: Edge = doc("The edge that faces north.", default=Edge.TOP)
    sun: SunGiven | None = doc(THE_GARDENS, default=None)
    soil: SoilGiven | None = doc(THE_GARDENS, default=None)
    ph: float | None = doc(THE_GARDENS, default=None)


class NewBed(BedSettings):
    model_config = example(name="Kitchen bed", width_ft=4, length_ft=6)

    width_ft: int = doc("Across the plan.", ge=1, le=MAX_SIDE_FT)
    length_ft: int = doc("Down the plan.", ge=1, le=MAX_SIDE_FT)


class BedChanges(BedSettings):
    model_config = example(length_ft=10, north="left")

    agreed: str = doc("From the `details` of a `would_drop` refusal, to let just those plants go.", default="")


class Bed(Reply):
    id: uuid.UUID
    garden: uuid.UUID
    created_at: datetime.datetime
    name: str
    width_ft: int
    length_ft: int
    north: Edge
    sun: Sun | None = doc(THE_GARDENS)
    soil: Soil | None = doc(THE_GARDENS)
    ph: float | None = doc(THE_GARDENS)


class BedWithPlan(Bed):
    current_plan: uuid.UUID = doc("The first plan that can still be sown, or else the latest.")


class Filters(Paging):
    garden: uuid.UUID | None = doc("Only this garden's.", default=None)


def _settings(bed: models.Bed) -> Json:
    return {name: getattr(bed, name) or None for name in BedSettings.model_fields}


def _bed(bed: models.Bed) -> Bed:
    return Bed(id=bed.pk, garden=bed.garden_id, created_at=bed.created_at, **_settings(bed))


def _with_plan(bed: models.Bed) -> BedWithPlan:
    return BedWithPlan(**dict(_bed(bed)), current_plan=beds.current_plan(bed).pk)


def _saved(bed: models.Bed, body: BedSettings, agreed: str = "") -> models.Bed:
    form = BedForm(as_posted(_settings(bed) | body.given()), bed)
    cleaned(form)
    try:
        beds.save_bed(form.filled_in(), agreed=agreed)
    except beds.WouldDropError as error:
        dropped = [english(loss) for loss in error.losses]
        raise ApiError(409, WOULD_DROP, "would_drop", dropped=dropped, agreed=error.token) from None
    return bed


@router.get("/beds", response=page_of(Bed))
def list_beds(request: Call, asked: Query[Filters]) -> HttpResponse:
    """Yours, oldest first."""
    own = models.Bed.objects.for_user(request.user)
    if asked.garden:
        own = own.filter(garden=owned_gardens.garden(request, asked.garden))
    return reply(asked.of(own, _bed))


@router.post("/gardens/{uuid:id}/beds", response={201: BedWithPlan})
def create_bed(request: Call, id: uuid.UUID, body: NewBed) -> HttpResponse:
    """It starts with an empty plan for the coming season."""
    return reply(_with_plan(_saved(beds.next_bed(owned_gardens.garden(request, id)), body)), 201)


@router.get("/beds/{uuid:id}", response=BedWithPlan)
def get_bed(request: Call, id: uuid.UUID) -> HttpResponse:
    """What grows in it is in its plans."""
    return reply(_with_plan(owned.bed(request, id)))


@router.patch("/beds/{uuid:id}", response=BedWithPlan, openapi_extra={"responses": {409: {}}})
def update_bed(request: Call, id: uuid.UUID, body: BedChanges) -> HttpResponse:
    """Only the fields that are sent change. A size that would drop plants is refused with 409 until you agree.
    A new size gives each plan a new revision."""
    with transaction.atomic():
        # The lock that saving takes, taken before the bed is read, so that no other change is undone.
        beds.lock(owned.bed(request, id))
        bed = _saved(owned.bed(request, id), body, body.agreed)
    return reply(_with_plan(bed))


@router.delete("/beds/{uuid:id}", response={204: None})
def delete_bed(request: Call, id: uuid.UUID) -> HttpResponse:
    """With its plans for every season."""
    beds.delete_bed(owned.bed(request, id))
    return nothing()
