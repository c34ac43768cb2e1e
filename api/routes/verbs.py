"""The five verbs, which take and give what the commands do."""

import math
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from django.http import HttpResponse
from ninja import Body, Router
from pydantic import Field, GetPydanticSchema, SkipValidation, create_model

from advisor import answering
from advisor.domain.replies import Advised
from advisor.domain.requests import MAX_MESSAGE_CHARACTERS, AdviceRequest
from api.auth import Call
from api.bodies import doc, reply
from climate.domain.replies import SiteReply, site_reply
from climate.domain.request import SiteQuery, SiteRequest
from climate.domain.site import Site
from climate.services import resolve_site
from common import limits
from common.turns import in_turn
from gardens.models import Garden
from gardens.views import owned
from planner import goals
from planner.domain.replies import LayoutReply
from planner.domain.requests import LayoutRequest
from planner.optimising import optimiser
from reading.inputs import RequestT, is_blank, parse, refusal
from recommendations import history
from recommendations.domain.replies import Recommendations
from recommendations.domain.request import FinderRequest
from recommendations.urgency import whom_to_call_first
from species.domain.replies import NoVerdict, VerdictReply
from species.services import VerdictRequest, verdict_on
from wording.messages import marked

# Tighter than the commands' limits, since a request holds one of the server's threads.
MAX_LAYOUT_CELLS = 3200
MAX_MESSAGES = 20
# A request that holds the most messages must fit in a minute's allowance.
MESSAGES_PER_USE = 2

router = Router(tags=["Verbs"])


def _amended(**fields: Any) -> GetPydanticSchema:
    """Documents a command's request with these fields added or changed. The command's own model still judges it."""

    def schema(model: Any, handler: Any) -> Any:
        name = model.__name__.removesuffix("Request") + "Body"
        return handler(create_model(name, __base__=model, __doc__=model.__doc__, **fields))

    return GetPydanticSchema(schema)


_OR_GARDEN = _amended(
    site=(SiteRequest | None, doc("Needed, unless `garden` is given. With `garden` it may hold `date`.", default=None)),
    garden=(uuid.UUID | None, doc("The id of one of your gardens, to use as the site.", default=None)),
)
_FEW_MESSAGES = _amended(
    messages=(
        list[Annotated[str, Field(max_length=MAX_MESSAGE_CHARACTERS)]],
        doc("Yours, in order. For more, use a conversation.", default=[], max_length=MAX_MESSAGES),
    )
)
SearchBody = SkipValidation[Annotated[FinderRequest, _OR_GARDEN]]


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
        raise refusal("api.garden_id", "“garden” must be the id of one of your gardens.", "garden") from None
    site = body.get("site") or {}
    if not isinstance(site, dict) or site.keys() - {"date"}:
        raise refusal("api.garden_and_site", "The garden is the site, so “site” can hold only “date”.", "site")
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
    if isinstance(messages, list) and len(messages) > MAX_MESSAGES:
        template = marked(
            "There are {count} messages, and the limit is {most}. "
            "For more, start a conversation with POST /conversations."
        )
        raise refusal("api.many_messages", template, "messages", count=len(messages), most=MAX_MESSAGES)


def _search_at(request: Call, site: SiteRequest, garden: Garden | None) -> Site:
    limits.spend(limits.SEARCH, request.user)
    return resolve_site(site, garden.where if garden else None)


@contextmanager
def searching(request: Call, body: object) -> Iterator[tuple[FinderRequest, Garden | None]]:
    """Reads and counts a search. Any refusal inside it begins with whom to call, if something was eaten."""
    with whom_to_call_first(body, "query"):
        asked, garden = _read(request, FinderRequest, body)
        if garden and (own := next((name for name in ("used_by", "garden_conditions") if getattr(asked, name)), None)):
            template = marked("The garden gives “{field}”. Leave it out, or change the garden.")
            raise refusal("api.garden_gives", template, own, field=own)
        limits.spend(limits.SEARCH, request.user)
        yield asked, garden


@router.post("/site", response=SiteReply, summary="The climate at a place")
def site(request: Call, body: Body[SkipValidation[Annotated[SiteQuery, _OR_GARDEN]]]) -> HttpResponse:
    """Rain, temperatures, frost dates and the season, with live weather where it can be had."""
    asked, garden = _read(request, SiteQuery, body)
    return reply(site_reply(_search_at(request, asked.site, garden)))


@router.post("/recommend", response=Recommendations, summary="Find native plants")
def recommend(request: Call, body: Body[SearchBody]) -> HttpResponse:
    """Natives that will survive at the site, best first. Nothing is kept: `POST /history` searches and keeps."""
    with searching(request, body) as (asked, garden):
        return reply(history.ask(asked, request.user, garden, save=False).reply)


@router.post("/verdict", response=VerdictReply | NoVerdict, summary="Judge one plant")
def verdict(request: Call, body: Body[SkipValidation[Annotated[VerdictRequest, _OR_GARDEN]]]) -> HttpResponse:
    """Whether it will survive at the site, and whether it is native there. An unknown name is not an error."""
    asked, garden = _read(request, VerdictRequest, body)
    return reply(verdict_on(asked.species, _search_at(request, asked.site, garden)))


@router.post(
    "/layout",
    response=LayoutReply,
    summary="Lay out a bed",
    description="Nothing is kept: `POST /plans/{id}/layout` lays out a saved bed. Variant n counts as n + 1 layouts, "
    f"and the bed's square feet × (variant + 1) can be at most {MAX_LAYOUT_CELLS:,}.",
)
def layout(request: Call, body: Body[SkipValidation[LayoutRequest]]) -> HttpResponse:
    with whom_to_call_first(body, "goal"), in_turn(request.user):
        asked = parse(LayoutRequest, body)
        # Each variant is worked out after all those before it.
        _spend(request, limits.LAYOUT, asked.variant + 1)
        return reply(goals.answer(asked, MAX_LAYOUT_CELLS, optimiser.lay_out))


@router.post("/advise", response=Advised, summary="Advise on land")
def advise(request: Call, body: Body[SkipValidation[Annotated[AdviceRequest, _FEW_MESSAGES]]]) -> HttpResponse:
    """Cited advice on mending a piece of land. Nothing is kept, so send all the messages each time, or use a
    conversation. Any calls to a chat model come out of your daily allowance."""
    _check_length(body)
    asked = parse(AdviceRequest, body)
    with in_turn(request.user):
        _spend(request, limits.CHAT, math.ceil(len(asked.messages) / MESSAGES_PER_USE) or 1)
        return reply(answering.answer(asked, request.user))
