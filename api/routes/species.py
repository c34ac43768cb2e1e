"""The public catalogue."""

from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import AfterValidator

from api.auth import anyone
from api.paging import Paging, page_of
from api.schemas import plants
from api.schemas.base import Json, Who, doc, reply
from climate.domain.ground import Sun
from climate.domain.regions import COVERED_COUNTRIES, REGIONS
from reading.inputs import clean_text, printable
from species import browsing
from species.domain import vocabulary as words
from species.domain.replies import plant_json
from species.models import Species
from species.services import MAX_NAME_CHARACTERS

LISTS = ("common_names", "synonyms", "native_countries", "native_regions", "invasive_in")

router = Router(tags=["Species"], auth=anyone)


def _read_area(text: str) -> str:
    if (code := text.strip().upper()) not in REGIONS and code not in COVERED_COUNTRIES:
        raise ValueError(f"“{printable(text)}” is not IN, US or the code of one of their states, such as IN-RJ.")
    return code


class Filters(Paging):
    q: Annotated[str, AfterValidator(lambda text: clean_text(text, "name", MAX_NAME_CHARACTERS))] = doc(
        "Any of its names, or its family. Near spellings are found too.", default=""
    )
    native: Annotated[str, AfterValidator(_read_area)] = doc("IN, US, or a state such as IN-RJ.", default="")
    form: words.Form | None = None
    sun: Sun | None = None
    water: words.WaterDemand | None = None
    max_height_m: float | None = doc("It grows no taller than this.", default=None, gt=0, le=200)
    use: words.Use | None = None
    wildlife: words.Wildlife | None = None
    colour: words.Colour | None = doc("Of its flowers.", default=None)
    no_toxicity: Who | None = doc("No toxicity is reported for these.", default=None)
    pots: bool = doc("If true, only those that suit a pot.", default=False)
    evergreen: bool = doc("If true, only evergreens.", default=False)
    thornless: bool = doc("If true, only those known to have no thorns.", default=False)
    exotic: bool = doc("If true, only exotics that have native substitutes.", default=False)
    crops: bool = doc("If true, only vegetables, herbs and bed flowers.", default=False)


def _json(species: Species) -> Json:
    entry = species.as_entry()
    return plant_json(entry, is_reviewed=species.is_reviewed) | {name: getattr(entry, name) for name in LISTS}


@router.get("/species", response=page_of(plants.Species))
def list_species(request: HttpRequest, asked: Query[Filters]) -> HttpResponse:
    """Published plants by common name or, with `q`, nearest first. A fact that is unknown passes no filter."""
    slugs = browsing.find(asked.model_dump(mode="json") | {"height": asked.max_height_m}).slugs
    shown = asked.cut(slugs)
    rows = Species.objects.published().defer("embedding").in_bulk(shown, field_name="slug")
    return reply(asked.around([_json(rows[slug]) for slug in shown if slug in rows], len(slugs)))


@router.get("/species/{slug:slug}", response=plants.Species)
def get_species(request: HttpRequest, slug: str) -> HttpResponse:
    """One published plant, by its slug, such as `azadirachta-indica`."""
    return reply(_json(get_object_or_404(Species.objects.published().defer("embedding"), slug=slug)))
