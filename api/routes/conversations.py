"""Conversations with the land advisor."""

import datetime
import uuid

from django.db import transaction
from django.http import HttpResponse
from ninja import Query, Router

from advisor import conversations, models
from advisor.domain.replies import NOTICE, Advice, Answer, Known
from advisor.domain.requests import LandGiven, MessageGiven, TitleGiven
from advisor.views.shared import owned, send_to_model
from api.auth import Call
from api.bodies import Sent, example, nothing, reply
from api.paging import Paging, page_of
from common import limits
from gardens.views import owned as owned_gardens
from reading.inputs import Request, refusal
from wording.messages import listed
from wording.replies import Reply, Text
from wording.voice import english

router = Router(tags=["Conversations"])


class NewMessage(Request):
    """Give one of these."""

    model_config = example(message="Organic carbon is 0.3%, and it is semi-arid")

    message: MessageGiven | None = None
    """What you would type."""
    land: LandGiven = {}
    """Facts to set. Null means “I don't know”."""


class Opening(NewMessage):
    """Give one of these."""

    model_config = example(message="My wheat field is tired, and it rarely rains")

    garden: uuid.UUID | None = None
    """A garden in open ground, whose facts it takes and follows."""


class ConversationChanges(Sent, use_attribute_docstrings=True):
    model_config = example(name="The lower field")

    name: TitleGiven = ""
    """Empty lets it be named after its garden or land."""
    garden: uuid.UUID | None = None
    """Its facts replace the earlier garden's. Null ties it to none."""


class ConversationSummary(Reply):
    id: uuid.UUID
    created_at: datetime.datetime
    updated_at: datetime.datetime
    name: str
    garden: uuid.UUID | None


class Turn(Answer):
    id: uuid.UUID
    created_at: datetime.datetime
    message: str | None
    """Null when the facts came from `land` or a garden."""


class Conversation(Known, ConversationSummary):
    turns: list[Turn]
    """Oldest first."""
    awaits_model: bool
    """A chat model may still improve on the last turn. Ask again in a second or two."""
    advice: Advice | None
    """For the facts as they are now. Null while one is awaited."""
    notice: Text = NOTICE
    """To be shown with the advice."""


def _summary(row: models.Conversation) -> ConversationSummary:
    return ConversationSummary(
        id=row.pk, created_at=row.created_at, updated_at=row.updated_at, name=english(row.label), garden=row.garden_id
    )


def _whole(conversation: models.Conversation) -> Conversation:
    turns = conversations.caught_up(conversation)
    return Conversation(
        **dict(_summary(conversation)),
        **dict(conversation.now.known),
        turns=[Turn(**dict(t.answer), id=t.pk, created_at=t.created_at, message=t.message or None) for t in turns],
        awaits_model=any(turn.awaits_model for turn in turns),
        advice=conversations.advice_of(conversation),
    )


def _check_and_count(request: Call, body: NewMessage) -> None:
    if sum(bool(value) for _, value in body) != 1:
        raise refusal("api.just_one", "Give just one of these: {names}.", names=listed(dict(body), "comma"))
    limits.spend(limits.CHAT, request.user)


def _take(conversation: models.Conversation, body: NewMessage) -> models.Turn:
    if body.message:
        return conversations.say(conversation, body.message)
    return conversations.set_facts(conversation, body.land)


@router.get("/conversations", response=page_of(ConversationSummary))
def list_conversations(request: Call, asked: Query[Paging]) -> HttpResponse:
    """Yours, the most recently used first."""
    own = models.Conversation.objects.for_user(request.user).select_related("garden").defer("wording")
    return reply(asked.of(own, _summary))


@router.post("/conversations", response={201: Conversation})
def create_conversation(request: Call, body: Opening) -> HttpResponse:
    """It starts from a message, from facts or from a garden."""
    garden = owned_gardens.garden(request, body.garden) if body.garden else None
    _check_and_count(request, body)
    with transaction.atomic():
        new = conversations.start(request.user)
        turn = conversations.set_garden(new, garden) if garden else _take(new, body)
    send_to_model(turn)
    return reply(_whole(new), 201)


@router.get("/conversations/{uuid:id}", response=Conversation)
def get_conversation(request: Call, id: uuid.UUID) -> HttpResponse:
    """With its turns, and advice that is worked out afresh from its facts."""
    return reply(_whole(owned(request, id)))


@router.post("/conversations/{uuid:id}/messages", response={201: Conversation})
def send_message(request: Call, id: uuid.UUID, body: NewMessage) -> HttpResponse:
    """Our own answer is the last of the `turns`, at once. Calls to a chat model follow in the background, and come
    out of your daily allowance."""
    conversation = owned(request, id)
    _check_and_count(request, body)
    send_to_model(_take(conversation, body))
    return reply(_whole(conversation), 201)


@router.patch("/conversations/{uuid:id}", response=Conversation, summary="Rename or move a conversation")
def update_conversation(request: Call, id: uuid.UUID, body: ConversationChanges) -> HttpResponse:
    """What is left out stays as it is. Its facts change through messages."""
    conversation = owned(request, id)
    if "garden" in body.model_fields_set and body.garden != conversation.garden_id:
        garden = owned_gardens.garden(request, body.garden) if body.garden else None
        limits.spend(limits.CHAT, request.user)
        send_to_model(conversations.set_garden(conversation, garden))
    if "name" in body.model_fields_set:
        conversations.rename(conversation, body.name)
    return reply(_whole(conversation))


@router.delete("/conversations/{uuid:id}", response={204: None})
def delete_conversation(request: Call, id: uuid.UUID) -> HttpResponse:
    """With its turns and facts."""
    owned(request, id).delete()
    return nothing()
