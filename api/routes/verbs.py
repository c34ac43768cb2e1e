"""The five verbs, which take and give what the commands do."""

import math
import uuid
from typing import Any

from django.http import HttpResponse
from ninja import Body, Router
from pydantic import SkipValidation

from advisor import answering
from advisor.domain.requests import AdviceRequest
from api.auth import Call
from api.schemas import advice, layouts, plants, requests, searches
from api.schemas.base import reply
from climate.domain.replies import SiteReply, site_json
from climate.domain.request import SiteQuery, SiteRequest
from climate.domain.site import Site
from climate.services import resolve_site
from common import limits
from common.turns import in_turn
from gardens.models import Garden
from gardens.views import owned
from planner import goals
from planner.domain.requests import LayoutRequest
from planner.optimising import optimiser
from reading.inputs import InputError, RequestT, is_blank, parse
from recommendations import finder, history
from recommendations.domain.request import FinderRequest
from recommendations.urgency import whom_to_call_first
from species.services import VerdictRequest, verdict_on

# A request that holds the most messages must fit in a minute's allowance.
MESSAGES_PER_USE = 2

router = Router(tags=["Verbs"])


def _read(request: Call, model: type[RequestT], body: Any) -> tuple[RequestT, Garden | None]:
    """The command's request, in which one of the gardener's gardens may stand for the site."""
    if not isinstance(body, dict):
        return parse(model, body), None
    fields = {name: value for name, value in body.items() if name != "garden"}
    if body.get("garden") is None or is_blank(body["garden"]):
        return parse(model, fields), None
    try:
        garden = owned.garden(request, uuid.UUID(str(body["garden"]).strip()))
    except ValueError:
        raise InputError("“garden” must be the id of one of your gardens.", "garden") from None
    site = body.get("site") or {}
    if not isinstance(site, dict) or site.keys() - {"date"}:
        raise InputError("The garden is the site, so “site” can hold only “date”.", "site")
    return parse(model, {**fields, "site": garden.site_request.model_dump() | site}), garden


def _spend(request: Call, limit: limits.Limit, times: int) -> None:
    """All or none, so that a refused request costs nothing."""
    for spent in range(times):
        try:
            limits.spend(limit, request.user)
        except limits.LimitError:
            for _ in range(spent):
                limits.give_back((limit, request.user))
            raise


def _check_length(body: object) -> None:
    """Before the command's model reads the messages, or names its own higher limit."""
    messages = body.get("messages") if isinstance(body, dict) else None
    if isinstance(messages, list) and len(messages) > requests.MAX_MESSAGES:
        raise InputError(
            f"There are {len(messages):,} messages, and the limit is {requests.MAX_MESSAGES}. "
            "For more, start a conversation with POST /conversations.",
            "messages",
        )


def _search_at(request: Call, site: SiteRequest, garden: Garden | None) -> Site:
    limits.spend(limits.SEARCH, request.user)
    return resolve_site(site, garden.where if garden else None)


def read_search(request: Call, body: object) -> tuple[FinderRequest, Site, Garden | None]:
    with whom_to_call_first(body, "query"):
        asked, garden = _read(request, FinderRequest, body)
        if garden:
            if own := next((name for name in ("used_by", "garden_conditions") if getattr(asked, name)), None):
                raise InputError(f"The garden gives “{own}”. Leave it out, or change the garden.", own)
            asked = history.from_garden(asked, garden)
        return asked, _search_at(request, asked.site, garden), garden


@router.post("/site", response=SiteReply, summary="The climate at a place")
def site(request: Call, body: Body[SkipValidation[requests.SiteRequest]]) -> HttpResponse:
    """Rain, temperatures, frost dates and the season, with live weather where it can be had."""
    asked, garden = _read(request, SiteQuery, body)
    return reply(site_json(_search_at(request, asked.site, garden)))


@router.post("/recommend", response=searches.Recommendations, summary="Find native plants")
def recommend(request: Call, body: Body[SkipValidation[requests.RecommendRequest]]) -> HttpResponse:
    """Natives that will survive at the site, best first. Nothing is kept: `POST /history` searches and keeps."""
    asked, at, _ = read_search(request, body)
    return reply(finder.recommend(asked, at))


@router.post("/verdict", response=plants.Verdict | plants.NoVerdict, summary="Judge one plant")
def verdict(request: Call, body: Body[SkipValidation[requests.VerdictRequest]]) -> HttpResponse:
    """Whether it will survive at the site, and whether it is native there. An unknown name is not an error."""
    asked, garden = _read(request, VerdictRequest, body)
    return reply(verdict_on(asked.species, _search_at(request, asked.site, garden)))


@router.post("/layout", response=layouts.Layout, summary="Lay out a bed")
def layout(request: Call, body: Body[SkipValidation[requests.LayoutRequest]]) -> HttpResponse:
    """Nothing is kept: `POST /plans/{id}/layout` lays out a saved bed. Variant n counts as n + 1 layouts."""
    with whom_to_call_first(body, "goal"), in_turn(request.user):
        asked = parse(LayoutRequest, body)
        # Each variant is worked out after all those before it.
        _spend(request, limits.LAYOUT, asked.variant + 1)
        return reply(goals.answer(asked, requests.MAX_LAYOUT_CELLS, optimiser.lay_out))


@router.post("/advise", response=advice.Advised, summary="Advise on land")
def advise(request: Call, body: Body[SkipValidation[requests.AdviseRequest]]) -> HttpResponse:
    """Cited advice on mending a piece of land. Nothing is kept, so send all the messages each time, or use a
    conversation. Any calls to a chat model come out of your daily allowance."""
    _check_length(body)
    asked = parse(AdviceRequest, body)
    with in_turn(request.user):
        _spend(request, limits.CHAT, math.ceil(len(asked.messages) / MESSAGES_PER_USE) or 1)
        return reply(answering.answer(asked, request.user))
