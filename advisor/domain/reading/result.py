"""What one message was taken to say."""

from dataclasses import dataclass, field
from enum import StrEnum

from advisor.domain.facts import Changes
from advisor.domain.practices import Practice
from wording.messages import Message


class Route(StrEnum):
    SMALL_TALK = "small_talk"
    LAND = "land"
    OFF_TOPIC = "off_topic"


class Pleasantry(StrEnum):
    GREETING = "greeting"
    THANKS = "thanks"
    FAREWELL = "farewell"
    # "Who are you?", "what can you do?"
    HELP = "help"
    AGREEMENT = "agreement"


@dataclass(frozen=True)
class Doubt:
    """A value that cannot be right, or can be read two ways. It is not stored, and `question` asks for it again."""

    fact: str
    question: Message
    # A figure that lacks only its unit, so that "inches" is enough of an answer.
    figure: str = ""


@dataclass(frozen=True)
class Reading:
    route: Route
    pleasantry: Pleasantry | None = None
    changes: Changes = field(default_factory=dict)
    doubts: tuple[Doubt, ...] = ()
    # How each figure was converted.
    notes: tuple[Message, ...] = ()
    # The practices that a question names: "what about biochar?"
    asks_about: tuple[Practice, ...] = ()
    # Kept for a question about the advice, which only the advice can answer.
    message: str = ""
