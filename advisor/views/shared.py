"""What the advisor's pages share."""

import uuid
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.preferences import look_at
from advisor import conversations
from advisor.domain import phrasing, replies
from advisor.domain.drawing import chain_drawing
from advisor.domain.facts import FACTS, NEEDED, forms_of
from advisor.models import Conversation, Turn
from advisor.tasks.conversations import assist_with_turn
from common import background
from planner.proposals import NO_WORKER

# Where the session holds a message whose conversation had gone, until the advisor's first page offers it again.
UNSENT = "unsent_message"


def owned(request: HttpRequest, pk: uuid.UUID) -> Conversation:
    """The one place that answers 404 for somebody else's conversation."""
    found = get_object_or_404(Conversation.objects.for_user(request.user).select_related("garden"), pk=pk)
    if found.garden:
        look_at(request, found.garden.where.country)
    return found


def send_to_model(turn: Turn) -> None:
    """Call it once the turn is committed."""
    if turn.awaits_model and not background.send(assist_with_turn, str(turn.pk)):
        conversations.give_up(turn, NO_WORKER)


def facts_and_advice(conversation: Conversation) -> dict[str, Any]:
    state, advice = conversation.now, conversations.advice_of(conversation)
    land = state.land
    rows = [
        {
            "label": phrasing.label(key).capitalised(),
            "value": phrasing.value_of(key, land) if {*land.missing}.isdisjoint(forms_of(key)) else None,
            "origin": state.origins.get(key),
        }
        for key in phrasing.distinct([*NEEDED, *land.values])
    ]
    return {
        "conversation": conversation,
        "facts": rows,
        "advice": advice,
        "drawing": advice and chain_drawing(advice.recommendations),
        "worth_knowing": advice and [FACTS[key].name for key in advice.worth_knowing],
        "notice": replies.NOTICE,
    }
