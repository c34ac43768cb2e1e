"""Saved searches."""

import datetime
import uuid

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Body, Query, Router
from pydantic import Field

from api.auth import Call
from api.bodies import Sent, doc, example, nothing, reply
from api.forms import as_posted, cleaned
from api.paging import Paging, page_of
from api.routes.verbs import SearchBody, searching
from common import limits
from gardens.views import owned
from recommendations import history
from recommendations.domain.replies import Comparison, Recommendations
from recommendations.forms import HistoryFilterForm, RenameForm
from recommendations.models import MAX_NAME_CHARACTERS, Search
from wording.replies import Json, Reply, Text

router = Router(tags=["History"])


class SearchSummary(Reply, from_attributes=True, validate_by_name=True):
    id: uuid.UUID
    created_at: datetime.datetime
    name: str
    """Empty until you give one."""
    is_starred: bool
    query: str = Field(validation_alias="question")
    place: str
    garden: uuid.UUID | None = Field(validation_alias="garden_id")
    searched_on: datetime.date
    """At the site."""
    plants: str
    """The results' common names, as one line."""


class SavedSearch(SearchSummary):
    request: Json
    """As it was understood, in the fields that `recommend` takes."""
    reply: Recommendations = Field(validation_alias="answer")
    """As it was given."""
    comparison: Comparison | None
    corrections: list[Text]
    """Each result whose toxicity has been found graver since. Show these with `reply`."""


class SearchChanges(Sent):
    model_config = example(name="Shade for the yard", is_starred=True)

    name: str = doc("Empty removes it.", default="", max_length=MAX_NAME_CHARACTERS)
    is_starred: bool = False


class Filters(Paging):
    q: str = doc("Every word must be in the name, query, place or plants.", default="")
    is_starred: bool | None = None
    garden: uuid.UUID | None = doc("Only searches from this garden.", default=None)


def _owned(request: Call, pk: uuid.UUID) -> Search:
    return get_object_or_404(Search.objects.for_user(request.user), pk=pk)


@router.get("/history", response=page_of(SearchSummary))
def list_searches(request: Call, asked: Query[Filters]) -> HttpResponse:
    """Your searches, newest first, whether made here or on the pages."""
    searches = Search.objects.for_user(request.user)
    if asked.is_starred is not None:
        searches = searches.filter(is_starred=asked.is_starred)
    if asked.garden:
        searches = searches.filter(garden=owned.garden(request, asked.garden))
    words = cleaned(HistoryFilterForm(as_posted({"q": asked.q})))["q"]
    return reply(asked.of(history.matching(searches, words), SearchSummary.model_validate))


@router.post("/history", response={201: SavedSearch}, summary="Search, and keep it")
def create_search(request: Call, body: Body[SearchBody]) -> HttpResponse:
    """Takes what `recommend` takes, and gives its answer as `reply`."""
    with searching(request, body) as (asked, garden):
        return reply(SavedSearch.model_validate(history.ask(asked, request.user, garden)), 201)


@router.get("/history/{uuid:id}", response=SavedSearch)
def get_search(request: Call, id: uuid.UUID) -> HttpResponse:
    """It reads as it did on the day, whatever has changed in the catalogue."""
    return reply(SavedSearch.model_validate(_owned(request, id)))


@router.patch("/history/{uuid:id}", response=SavedSearch, summary="Rename or star a search")
def update_search(request: Call, id: uuid.UUID, body: SearchChanges) -> HttpResponse:
    """Only the fields that are sent change."""
    search, changes = _owned(request, id), body.given()
    if "name" in changes:
        changes |= cleaned(RenameForm(as_posted(changes)))
    Search.objects.filter(pk=search.pk).update(**changes)
    return reply(SavedSearch.model_validate(search).model_copy(update=changes))


@router.post("/history/{uuid:id}/run-again", response={201: SavedSearch})
def run_search_again(request: Call, id: uuid.UUID) -> HttpResponse:
    """A new entry, for today's weather, catalogue and garden. The earlier one stays."""
    earlier = _owned(request, id)
    limits.spend(limits.SEARCH, request.user)
    return reply(SavedSearch.model_validate(history.run_again(earlier, request.user)), 201)


@router.delete("/history/{uuid:id}", response={204: None})
def delete_search(request: Call, id: uuid.UUID) -> HttpResponse:
    """This cannot be undone."""
    _owned(request, id).delete()
    return nothing()
