"""What the advisor is asked."""

import re
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import ConfigDict, Field, PlainValidator, WithJsonSchema, model_validator

from advisor.domain.facts import FACTS, RATINGS, Changes, Choice, Fact, Number, Value
from advisor.domain.reading.fields import read_fact
from climate.domain.request import SiteRequest
from reading.inputs import Request, clean_text, is_blank, printable, refusal
from wording.messages import Message, listed, marked, message
from wording.replies import Json
from wording.voice import english

MAX_MESSAGE_CHARACTERS = 4000
MAX_MESSAGES = 100
MAX_TITLE_CHARACTERS = 80
_MESSAGE = message("field.message", "message")


def _as_text(value: object) -> object:
    """A spreadsheet turns the answer "0.3" into a number."""
    return str(value) if type(value) in (int, float) else value


def read_message(value: object, what: Message = _MESSAGE) -> str:
    """Line breaks are kept, since they end a fact as a full stop does."""
    if is_blank(clean_text(_as_text(value), what, MAX_MESSAGE_CHARACTERS)):
        raise refusal("messages.empty", "The {what} is empty.", what=what)
    lines = (clean_text(line, what, MAX_MESSAGE_CHARACTERS) for line in str(value).splitlines())
    return "\n".join(filter(None, lines))


def read_title(value: object) -> str:
    return clean_text(_as_text(value), message("field.conversation_name", "name"), MAX_TITLE_CHARACTERS)


def _read_messages(value: object) -> tuple[str, ...]:
    if isinstance(value, str):
        return (read_message(value),)
    if not isinstance(value, list | tuple):
        raise refusal("messages.not_list", 'The messages must be a list, such as ["My soil is dry"].')
    if len(value) > MAX_MESSAGES:
        template = marked("There are {count} messages, and the limit is {most}.")
        raise refusal("messages.too_many", template, count=len(value), most=MAX_MESSAGES)
    return tuple(
        read_message(text, message("field.message_at", "message at position {at}", at=at))
        for at, text in enumerate(value, 1)
    )


def combined(read: Mapping[str, Changes]) -> dict[str, Value | None]:
    """What several fields say together. A field's own value outranks what another's implies."""
    implied = {name: value for each in read.values() for name, value in each.items()}
    return implied | {key: each[key] for key, each in read.items() if key in each}


def _read_land(value: object) -> Changes:
    """Null is "I don't know", and blank is not given."""
    if not isinstance(value, Mapping):
        template = marked("The land must be a JSON object of facts, such as {example}.")
        raise refusal("facts.not_object", template, example='{"rainfall": "low"}')
    read = {}
    for name, each in value.items():
        if (key := re.sub(r"[\s-]+", "_", str(name).strip().lower())) not in FACTS:
            template = marked("“{name}” is not a fact about land. Use any of: {known}.")
            raise refusal("facts.unknown", template, name=printable(name), known=listed(FACTS, "comma"))
        if not is_blank(each):
            read[key] = read_fact(key, each)
    changes = combined(read)
    for rating in RATINGS:
        number, word = changes.get(rating.number), changes.get(rating.word)
        if number is not None and word not in (None, due := rating.of(float(number))):
            fact, template = FACTS[rating.number], marked("{fact} of {figure} is {due}, not {word}.")
            raise refusal(
                "facts.misrated", template, fact=fact.label, figure=fact.words(number), due=due, word=str(word)
            )
    return changes


def _schema_of(fact: Fact) -> Json:
    own: Json = {"type": "boolean"}
    if isinstance(fact, Number):
        own = {"type": "number", "minimum": fact.least, "maximum": fact.most}
    elif isinstance(fact, Choice):
        own = {"type": "string", "enum": list(fact.options)}
    return {"description": f"{english(fact.label)}.", "anyOf": [own, {"type": "null"}]}


_FACT_SCHEMAS = {key: _schema_of(fact) for key, fact in FACTS.items()}
LandGiven = Annotated[
    Changes,
    PlainValidator(_read_land),
    WithJsonSchema({"type": "object", "properties": _FACT_SCHEMAS, "additionalProperties": False}),
]
_MessageText = Annotated[str, Field(max_length=MAX_MESSAGE_CHARACTERS)]
MessageGiven = Annotated[str, PlainValidator(read_message, _MessageText)]
TitleGiven = Annotated[str, PlainValidator(read_title, Annotated[str, Field(max_length=MAX_TITLE_CHARACTERS)])]


class AdviceRequest(Request):
    """Give at least one of the three."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"messages": ["My soil is dry", "0.3", "low", "monoculture wheat, semi-arid"]}]}
    )

    site: SiteRequest | None = None
    """Gives the rain and the region, and natives to plant."""
    messages: Annotated[tuple[str, ...], PlainValidator(_read_messages, list[_MessageText])] = ()
    """Yours, in order."""
    land: LandGiven = {}
    """Facts that are known from the start. Null means “I don't know”."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.messages or self.land or self.site):
            raise refusal("facts.missing", "Describe the land: give “messages”, or its facts as “land”.")
        return self
