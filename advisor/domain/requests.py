"""What the advisor is asked."""

import re
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import PlainValidator, model_validator

from advisor.domain.facts import FACTS, RATINGS, Changes, Value
from advisor.domain.reading.fields import read_fact
from climate.domain.request import SiteRequest
from reading.inputs import Request, clean_text, is_blank, printable

MAX_MESSAGE_CHARACTERS = 4000
MAX_MESSAGES = 100


def read_message(value: object, what: str = "message") -> str:
    """Line breaks are kept, since they end a fact as a full stop does."""
    if is_blank(clean_text(value, what, MAX_MESSAGE_CHARACTERS)):
        raise ValueError(f"The {what} is empty.")
    lines = (clean_text(line, what, MAX_MESSAGE_CHARACTERS) for line in str(value).splitlines())
    return "\n".join(filter(None, lines))


def _read_messages(value: object) -> tuple[str, ...]:
    if isinstance(value, str):
        return (read_message(value),)
    if not isinstance(value, list | tuple):
        raise ValueError('The messages must be a list, such as ["My soil is dry"].')
    if len(value) > MAX_MESSAGES:
        raise ValueError(f"There are {len(value):,} messages, and the limit is {MAX_MESSAGES}.")
    # A spreadsheet turns the answer "0.3" into a number.
    texts = (str(each) if type(each) in (int, float) else each for each in value)
    return tuple(read_message(text, f"message at position {at}") for at, text in enumerate(texts, 1))


def read_land(value: object) -> Changes:
    """Null is "I don't know", and blank is not given. A field's own value outranks what another's implies."""
    if not isinstance(value, Mapping):
        raise ValueError('The land must be a JSON object of facts, such as {"rainfall": "low"}.')
    implied: dict[str, Value | None] = {}
    stated: dict[str, Value | None] = {}
    for name, each in value.items():
        if (key := re.sub(r"[\s-]+", "_", str(name).strip().lower())) not in FACTS:
            raise ValueError(f"“{printable(name)}” is not a fact about land. Use any of: {', '.join(FACTS)}.")
        if not is_blank(each):
            read = {key: None} if each is None else read_fact(key, each)
            implied |= read
            stated |= {key: read[key]} if key in read else {}
    changes = implied | stated
    for rating in RATINGS:
        number, word = changes.get(rating.number), changes.get(rating.word)
        if number is not None and word not in (None, rating.of(float(number))):
            fact = FACTS[rating.number]
            raise ValueError(f"{fact.label} of {fact.words(number)} is {rating.of(float(number))}, not {word}.")
    return changes


class AdviceRequest(Request):
    site: SiteRequest | None = None
    messages: Annotated[tuple[str, ...], PlainValidator(_read_messages)] = ()
    land: Annotated[Changes, PlainValidator(read_land)] = {}

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.messages or self.land or self.site):
            raise ValueError("Describe the land: give “messages”, or its facts as “land”.")
        return self
