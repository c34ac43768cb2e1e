"""The public catalogue."""

from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import AfterValidator

from api.auth import anyone
from api.bodies import doc, reply
from api.paging import Paging, page_of
from climate.domain.ground import Sun
from climate.domain.regions import COVERED_COUNTRIES, REGIONS
from reading.inputs import one_line, printable, refusal
from species import browsing
from species.domain import vocabulary as words
from species.domain.replies import SpeciesReply
from species.models import Species
from species.services import MAX_NAME_CHARACTERS
from wording.messages import marked, message

router = Router(tags=["Species"], auth=anyone)


def _read_area(text: str) -> str:
    if (code := text.strip().upper()) not in REGIONS and code not in COVERED_COUNTRIES:
        template = marked("“{area}” is not IN, US or the code of one of their states, such as IN-RJ.")
        raise refusal("catalogue.area", template, area=printable(text))
    return code


class Filters(Paging):
    q: Annotated[str, one_line(message("field.name", "name"), MAX_NAME_CHARACTERS)] = doc(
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
    no_toxicity: words.Who | None = doc("No toxicity is reported for these.", default=None)
    pots: bool = doc("If true, only those that suit a pot.", default=False)
    evergreen: bool = doc("If true, only evergreens.", default=False)
    thornless: bool = doc("If true, only those known to have no thorns.", default=False)
    exotic: bool = doc("If true, only exotics that have native substitutes.", default=False)
    crops: bool = doc("If true, only vegetables, herbs and bed flowers.", default=False)


@router.get("/species", response=page_of(SpeciesReply))
def list_species(request: HttpRequest, asked: Query[Filters]) -> HttpResponse:
    """Published plants by common name or, with `q`, nearest first. A fact that is unknown passes no filter."""
    slugs = browsing.find(asked.model_dump(mode="json") | {"height": asked.max_height_m}).slugs
    return reply(asked.around([each.as_reply() for each in Species.objects.listed(asked.cut(slugs))], len(slugs)))


@router.get("/species/{slug:slug}", response=SpeciesReply)
def get_species(request: HttpRequest, slug: str) -> HttpResponse:
    """One published plant, by its slug, such as `azadirachta-indica`."""
    return reply(get_object_or_404(Species.objects.published().defer("embedding"), slug=slug).as_reply())
