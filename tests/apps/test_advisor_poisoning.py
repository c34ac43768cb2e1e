import pytest
from django.urls import reverse

from advisor import conversations
from common import limits
from tests.support.land import WHEAT


@pytest.mark.parametrize(
    ("message", "whom"),
    [("my grandson swallowed some berries", "Call a doctor now"), ("Our goat ate the oleander", "Call a vet now")],
)
def test_the_advisor_says_whom_to_call_and_leaves_it_to_no_model(gardener, chat_model, message, whom):
    turn = conversations.say(conversations.start(gardener), message)
    assert (turn.text.startswith(whom), turn.awaits_model) == (True, False)


def test_facts_in_the_same_message_are_still_taken(gardener):
    conversation = conversations.start(gardener)
    turn = conversations.say(conversation, f"{WHEAT}. My dog ate some of the weeds.")
    assert (turn.text.startswith("Call a vet now"), turn.kind) == (True, "advice")


def test_a_refused_message_is_told_too(signed_in, monkeypatch):
    def refuse(*_):
        raise limits.LimitError("Too many.", 60)

    monkeypatch.setattr(limits, "spend", refuse)
    response = signed_in.post(reverse("advisor"), {"message": "my dog ate a toadstool"})
    assert (response.status_code, "Call a vet now" in response.text) == (429, True)
