"""A garden's saved plants, and their plantings."""

import datetime
import uuid
from typing import Annotated

from django.db import transaction
from django.http import HttpResponse
from ninja import Query, Router
from pydantic import Field

from api.auth import Call
from api.bodies import Sent, doc, example, nothing, reply
from api.forms import as_posted, cleaned
from api.paging import Paging, page_of
from gardens import models, services
from gardens.domain.plants import SavedPlantReply
from gardens.forms import MAX_COUNT, PlantingForm, SavedPlantForm
from gardens.models import MAX_NOTE_CHARACTERS
from gardens.views import owned
from reading.inputs import printable, refusal
from species.models import Species
from wording.messages import marked
from wording.replies import Json, Reply

Count = Annotated[int, Field(ge=1, le=MAX_COUNT)]
PlantedOn = Annotated[str, doc("Today or earlier.", json_schema_extra={"format": "date"})]
Planted = Annotated[Count, doc("How many went in.")]

router = Router(tags=["Saved plants"])


class SavedPlantChanges(Sent):
    model_config = example(count=5, note="Along the east wall")

    count: Count = doc("How many you want.", default=1)
    note: str = doc("Your own.", default="", max_length=MAX_NOTE_CHARACTERS)


class NewSavedPlant(SavedPlantChanges):
    model_config = example(slug="cassia-fistula", count=2)

    slug: str = doc("Of a published species.")


class PlantingChanges(Sent):
    model_config = example(alive=1)

    planted_on: PlantedOn = ""
    planted: Planted = 1
    alive: int | None = doc("Null means all of them.", default=None, ge=0, le=MAX_COUNT)


class NewPlanting(PlantingChanges):
    model_config = example(planted_on="2026-07-15", planted=2)

    planted_on: PlantedOn
    planted: Planted


class Planting(Reply, from_attributes=True, validate_by_name=True):
    id: uuid.UUID
    saved_plant: uuid.UUID = Field(validation_alias="saved_plant_id")
    planted_on: datetime.date
    planted: int
    alive: int
    counted_on: datetime.date
    """When it was last changed."""


def _judged(saved: models.SavedPlant) -> SavedPlantReply:
    return saved.as_reply(services.site_of(saved.garden))


def _planted(planting: models.Planting, given: Json) -> Planting:
    stored = {name: getattr(planting, name) for name in PlantingChanges.model_fields}
    cleaned(PlantingForm(as_posted(stored | given), planting))
    services.save_planting(planting)
    return Planting.model_validate(planting)


@router.get("/gardens/{uuid:id}/saved-plants", response=page_of(SavedPlantReply))
def list_saved_plants(request: Call, id: uuid.UUID, asked: Query[Paging]) -> HttpResponse:
    """A garden's, in the order in which they were saved."""
    garden = owned.garden(request, id, with_plants=True)
    site = services.site_of(garden)
    return reply(asked.of(garden.saved_plants.all(), lambda saved: saved.as_reply(site)))


@router.post("/gardens/{uuid:id}/saved-plants", response={201: SavedPlantReply, 200: SavedPlantReply})
def save_plant(request: Call, id: uuid.UUID, body: NewSavedPlant) -> HttpResponse:
    """Saving a plant again gives 200: it sets the count, and adds to the note."""
    garden, data = owned.garden(request, id), cleaned(SavedPlantForm(as_posted(body.model_dump())))
    if not (species := Species.objects.published().filter(slug=body.slug).first()):
        template = marked("The catalogue has no plant with the slug “{slug}”.")
        raise refusal("garden.unknown_slug", template, "slug", slug=printable(body.slug))
    saved, is_new = services.save_plant(garden, species, data["count"], data["note"])
    return reply(_judged(saved), 201 if is_new else 200)


@router.get("/saved-plants/{uuid:id}", response=SavedPlantReply)
def get_saved_plant(request: Call, id: uuid.UUID) -> HttpResponse:
    """Judged afresh against the garden."""
    return reply(_judged(owned.saved_plant(request, id)))


@router.patch("/saved-plants/{uuid:id}", response=SavedPlantReply)
@transaction.atomic
def update_saved_plant(request: Call, id: uuid.UUID, body: SavedPlantChanges) -> HttpResponse:
    """Only the fields that are sent change."""
    saved, data = owned.saved_plant(request, id, lock=True), cleaned(SavedPlantForm(as_posted(body.model_dump())))
    models.SavedPlant.objects.filter(pk=saved.pk).update(**{name: data[name] for name in body.given()})
    return reply(_judged(owned.saved_plant(request, id)))


@router.delete("/saved-plants/{uuid:id}", response={204: None})
@transaction.atomic
def delete_saved_plant(request: Call, id: uuid.UUID) -> HttpResponse:
    """With its note and its plantings."""
    owned.saved_plant(request, id, lock=True).delete()
    return nothing()


@router.get("/saved-plants/{uuid:id}/plantings", response=page_of(Planting))
def list_plantings(request: Call, id: uuid.UUID, asked: Query[Paging]) -> HttpResponse:
    """A saved plant's, earliest first."""
    return reply(asked.of(owned.saved_plant(request, id).plantings.all(), Planting.model_validate))


@router.post("/saved-plants/{uuid:id}/plantings", response={201: Planting})
@transaction.atomic
def create_planting(request: Call, id: uuid.UUID, body: NewPlanting) -> HttpResponse:
    """Records that some are in the ground."""
    saved = owned.saved_plant(request, id, lock=True)
    return reply(_planted(models.Planting(saved_plant=saved), body.given()), 201)


@router.get("/plantings/{uuid:id}", response=Planting)
def get_planting(request: Call, id: uuid.UUID) -> HttpResponse:
    """One batch that went in on one day."""
    return reply(Planting.model_validate(owned.planting(request, id)))


@router.patch("/plantings/{uuid:id}", response=Planting)
@transaction.atomic
def update_planting(request: Call, id: uuid.UUID, body: PlantingChanges) -> HttpResponse:
    """Only the fields that are sent change."""
    return reply(_planted(owned.planting(request, id, lock=True), body.given()))


@router.delete("/plantings/{uuid:id}", response={204: None})
@transaction.atomic
def delete_planting(request: Call, id: uuid.UUID) -> HttpResponse:
    """The saved plant stays."""
    owned.planting(request, id, lock=True).delete()
    return nothing()
