"""Conversations with the land advisor."""

import datetime
import uuid

from django.db import transaction
from django.http import HttpResponse
from ninja import Query, Router

from advisor import conversations, models
from advisor.domain.facts import Changes
from advisor.domain.replies import NOTICE
from advisor.domain.requests import MAX_MESSAGE_CHARACTERS, read_land
from advisor.forms import MessageForm, TitleForm
from advisor.models.conversations import MAX_TITLE_CHARACTERS
from advisor.views.shared import advice_of, owned, send_to_model
from api.auth import Call
from api.forms import as_posted, cleaned
from api.paging import Paging, page_of
from api.schemas.advice import Advice, Answer, Known
from api.schemas.base import Json, Reply, Sent, doc, example, nothing, reply
from api.schemas.requests import Land
from common import limits
from gardens.views import owned as owned_gardens
from reading.inputs import InputError

router = Router(tags=["Conversations"])


class Message(Sent):
    """Give one of these."""

    model_config = example(message="Organic carbon is 0.3%, and it is semi-arid")

    message: str | None = doc("What you would type.", default=None, max_length=MAX_MESSAGE_CHARACTERS)
    land: Land = doc("Facts to set. Null means “I don't know”.", default={})


class Opening(Message):
    """Give one of these."""

    model_config = example(message="My wheat field is tired, and it rarely rains")

    garden: uuid.UUID | None = doc("A garden in open ground, whose facts it takes and follows.", default=None)


class ConversationChanges(Sent):
    model_config = example(name="The lower field")

    name: str = doc("Empty lets it be named after its garden or land.", default="", max_length=MAX_TITLE_CHARACTERS)
    garden: uuid.UUID | None = doc("Its facts replace the earlier garden's. Null ties it to none.", default=None)


class ConversationSummary(Reply):
    id: uuid.UUID
    created_at: datetime.datetime
    updated_at: datetime.datetime
    name: str
    garden: uuid.UUID | None


class Turn(Answer):
    id: uuid.UUID
    created_at: datetime.datetime
    message: str | None = doc("Null when the facts came from `land` or a garden.")


class Conversation(Known, ConversationSummary):
    turns: list[Turn] = doc("Oldest first.")
    awaits_model: bool = doc("A chat model may still improve on the last turn. Ask again in a second or two.")
    advice: Advice | None = doc("For the facts as they are now. Null while one is awaited.")
    notice: str = doc("To be shown with the advice.")


def _summary(conversation: models.Conversation) -> Json:
    own = {name: getattr(conversation, name) for name in ("id", "created_at", "updated_at", "name")}
    return own | {"garden": conversation.garden_id}


def _turn_json(turn: models.Turn) -> Json:
    own = {name: getattr(turn, name) for name in ("id", "created_at", "kind", "text")}
    return own | {
        "message": turn.message or None,
        "from_model": turn.is_from_model,
        "model_failure": turn.model_failure or None,
    }


def _whole(conversation: models.Conversation) -> Json:
    is_waiting = conversations.is_waiting(conversation)
    turns = [_turn_json(turn) for turn in conversation.turns.all()]
    # After the turns, so that the facts are never older than they are.
    conversation.refresh_from_db(fields=["state", "wording"])
    state = conversation.now
    return _summary(conversation) | {
        "facts": dict(state.land.values),
        "not_known": sorted(state.land.not_known),
        "asks_for": state.pending,
        "turns": turns,
        "awaits_model": is_waiting,
        "advice": advice_of(conversation),
        "notice": NOTICE,
    }


def _check_and_count(request: Call, body: Message) -> None:
    names = list(type(body).model_fields)
    if sum(bool(getattr(body, name)) for name in names) != 1:
        raise InputError(f"Give just one of these: {', '.join(names)}.")
    limits.spend(limits.CHAT, request.user)


def _facts(land: object) -> Changes:
    try:
        return read_land(land)
    except ValueError as error:
        raise InputError(str(error), "land") from None


def _take(conversation: models.Conversation, body: Message) -> models.Turn:
    if body.message:
        return conversations.say(conversation, cleaned(MessageForm(as_posted({"message": body.message})))["message"])
    return conversations.set_facts(conversation, _facts(body.land))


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
def send_message(request: Call, id: uuid.UUID, body: Message) -> HttpResponse:
    """Our own answer is the last of the `turns`, at once. Calls to a chat model follow in the background, and come
    out of your daily allowance."""
    conversation = owned(request, id)
    _check_and_count(request, body)
    send_to_model(_take(conversation, body))
    return reply(_whole(conversation), 201)


@router.patch("/conversations/{uuid:id}", response=Conversation, summary="Rename or move a conversation")
def update_conversation(request: Call, id: uuid.UUID, body: ConversationChanges) -> HttpResponse:
    """What is left out stays as it is. Its facts change through messages."""
    conversation, title = owned(request, id), cleaned(TitleForm(as_posted({"title": body.name})))["title"]
    if "garden" in body.model_fields_set and body.garden != conversation.garden_id:
        garden = owned_gardens.garden(request, body.garden) if body.garden else None
        limits.spend(limits.CHAT, request.user)
        send_to_model(conversations.set_garden(conversation, garden))
    if "name" in body.model_fields_set:
        conversation.title = title
        models.Conversation.objects.filter(pk=conversation.pk).update(title=title)
    return reply(_whole(conversation))


@router.delete("/conversations/{uuid:id}", response={204: None})
def delete_conversation(request: Call, id: uuid.UUID) -> HttpResponse:
    """With its turns and facts."""
    owned(request, id).delete()
    return nothing()
