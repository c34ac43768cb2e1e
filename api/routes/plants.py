"""A garden's saved plants, and their plantings."""

import datetime
import uuid

from django.db import transaction
from django.http import HttpResponse
from ninja import Query, Router

from api.auth import Call
from api.forms import as_posted, cleaned
from api.paging import Paging, page_of
from api.schemas.base import Json, Month, Reply, Sent, doc, example, nothing, reply
from climate.domain.site import Site
from climate.services import today_at
from gardens import models, services
from gardens.forms import MAX_COUNT, PlantingForm, SavedPlantForm
from gardens.models import MAX_NOTE_CHARACTERS
from gardens.views import owned
from reading.inputs import InputError, printable
from species.domain.explanations import hazards_of
from species.models import Species

DATE = {"format": "date"}

router = Router(tags=["Saved plants"])


class SavedPlantChanges(Sent):
    model_config = example(count=5, note="Along the east wall")

    count: int = doc("How many you want.", default=1, ge=1, le=MAX_COUNT)
    note: str = doc("Your own.", default="", max_length=MAX_NOTE_CHARACTERS)


class NewSavedPlant(SavedPlantChanges):
    model_config = example(slug="cassia-fistula", count=2)

    slug: str = doc("Of a published species.")


class SavedPlant(Reply):
    id: uuid.UUID
    garden: uuid.UUID
    saved_at: datetime.datetime
    slug: str | None = doc("Null once the catalogue no longer offers it.")
    common_name: str
    botanical_name: str
    count: int
    note: str
    alive: int = doc("In all its plantings.")
    to_plant: int
    planting_months: list[Month] = doc("Empty if it should not go in here.")
    warnings: list[str] = doc("How it ill suits the garden as that is now.")
    hazards: list[str] = doc("Cautions that hold wherever it grows.")
    corrections: list[str] = doc("What has changed in its entry since you last saw it on the garden's page.")


class PlantingChanges(Sent):
    model_config = example(alive=1)

    planted_on: str = doc("Today or earlier.", default="", json_schema_extra=DATE)
    planted: int = doc("How many went in.", default=1, ge=1, le=MAX_COUNT)
    alive: int | None = doc("Null means all of them.", default=None, ge=0, le=MAX_COUNT)


class NewPlanting(PlantingChanges):
    model_config = example(planted_on="2026-07-15", planted=2)

    planted_on: str = doc("Today or earlier.", json_schema_extra=DATE)
    planted: int = doc("How many went in.", ge=1, le=MAX_COUNT)


class Planting(Reply):
    id: uuid.UUID
    saved_plant: uuid.UUID
    planted_on: datetime.date
    planted: int
    alive: int
    counted_on: datetime.date = doc("When it was last changed.")


def _plant_json(saved: models.SavedPlant, site: Site | None = None) -> Json:
    plant, site = saved.as_garden_plant(), site or services.site_of(saved.garden)
    return {
        "id": saved.pk,
        "garden": saved.garden_id,
        "saved_at": saved.saved_at,
        "slug": plant.entry and plant.entry.slug,
        "common_name": plant.name,
        **{name: getattr(plant, name) for name in ("botanical_name", "count", "note", "alive", "to_plant")},
        "planting_months": plant.planting_months(site),
        "warnings": plant.warnings(site, saved.garden.conditions),
        "hazards": list(hazards_of(saved.species.as_entry())) if saved.species else [],
        "corrections": saved.corrections,
    }


def _planting_json(planting: models.Planting) -> Json:
    own = {name: getattr(planting, name) for name in ("planted_on", "planted", "alive", "counted_on")}
    return {"id": planting.pk, "saved_plant": planting.saved_plant_id, **own}


def _read_planting(saved: models.SavedPlant, values: Json) -> Json:
    return cleaned(PlantingForm(as_posted(values), today_at(saved.garden.where)))


@router.get("/gardens/{uuid:id}/saved-plants", response=page_of(SavedPlant))
def list_saved_plants(request: Call, id: uuid.UUID, asked: Query[Paging]) -> HttpResponse:
    """A garden's, in the order in which they were saved."""
    garden = owned.garden(request, id)
    site = services.site_of(garden)
    return reply(asked.of(garden.saved_plants.all(), lambda saved: _plant_json(saved, site)))


@router.post("/gardens/{uuid:id}/saved-plants", response={201: SavedPlant, 200: SavedPlant})
def save_plant(request: Call, id: uuid.UUID, body: NewSavedPlant) -> HttpResponse:
    """Saving a plant again gives 200: it sets the count, and adds to the note."""
    garden, data = owned.garden(request, id), cleaned(SavedPlantForm(as_posted(body.model_dump())))
    if not (species := Species.objects.published().filter(slug=body.slug).first()):
        raise InputError(f"The catalogue has no plant with the slug “{printable(body.slug)}”.", "slug")
    saved, is_new = services.save_plant(garden, species, data["count"], data["note"])
    return reply(_plant_json(saved), 201 if is_new else 200)


@router.get("/saved-plants/{uuid:id}", response=SavedPlant)
def get_saved_plant(request: Call, id: uuid.UUID) -> HttpResponse:
    """Judged afresh against the garden."""
    return reply(_plant_json(owned.saved_plant(request, id)))


@router.patch("/saved-plants/{uuid:id}", response=SavedPlant)
@transaction.atomic
def update_saved_plant(request: Call, id: uuid.UUID, body: SavedPlantChanges) -> HttpResponse:
    """Only the fields that are sent change."""
    owned.lock(request, saved_plants=id)
    saved, data = owned.saved_plant(request, id), cleaned(SavedPlantForm(as_posted(body.model_dump())))
    models.SavedPlant.objects.filter(pk=saved.pk).update(**{name: data[name] for name in body.given()})
    return reply(_plant_json(owned.saved_plant(request, id)))


@router.delete("/saved-plants/{uuid:id}", response={204: None})
@transaction.atomic
def delete_saved_plant(request: Call, id: uuid.UUID) -> HttpResponse:
    """With its note and its plantings."""
    owned.lock(request, saved_plants=id)
    owned.saved_plant(request, id).delete()
    return nothing()


@router.get("/saved-plants/{uuid:id}/plantings", response=page_of(Planting))
def list_plantings(request: Call, id: uuid.UUID, asked: Query[Paging]) -> HttpResponse:
    """A saved plant's, earliest first."""
    return reply(asked.of(owned.saved_plant(request, id).plantings.all(), _planting_json))


@router.post("/saved-plants/{uuid:id}/plantings", response={201: Planting})
@transaction.atomic
def create_planting(request: Call, id: uuid.UUID, body: NewPlanting) -> HttpResponse:
    """Records that some are in the ground."""
    owned.lock(request, saved_plants=id)
    saved = owned.saved_plant(request, id)
    return reply(_planting_json(services.add_planting(saved, **_read_planting(saved, body.given()))), 201)


@router.get("/plantings/{uuid:id}", response=Planting)
def get_planting(request: Call, id: uuid.UUID) -> HttpResponse:
    """One batch that went in on one day."""
    return reply(_planting_json(owned.planting(request, id)))


@router.patch("/plantings/{uuid:id}", response=Planting)
@transaction.atomic
def update_planting(request: Call, id: uuid.UUID, body: PlantingChanges) -> HttpResponse:
    """Only the fields that are sent change."""
    owned.lock(request, saved_plants__plantings=id)
    planting = owned.planting(request, id)
    for name, value in _read_planting(planting.saved_plant, _planting_json(planting) | body.given()).items():
        setattr(planting, name, value)
    planting.save()
    return reply(_planting_json(planting))


@router.delete("/plantings/{uuid:id}", response={204: None})
@transaction.atomic
def delete_planting(request: Call, id: uuid.UUID) -> HttpResponse:
    """The saved plant stays."""
    owned.lock(request, saved_plants__plantings=id)
    owned.planting(request, id).delete()
    return nothing()
