"""What the domain has to say, as values. `wording.voice` turns them into a reader's language and units.

A message is whole in itself, so a stored one reads the same after its sentence has been reworded in the code.
"""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from operator import not_
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from wording.units import Unit

_UNLESS_EMPTY = Field(exclude_if=not_)
Joiner = Literal["and", "or", "comma", "semicolon", "space", "line"]


@dataclass(frozen=True, slots=True)
class Quantity:
    """A metric figure, or a range up to `high`. It is shown with all its digits, so round it first."""

    value: float
    unit: Unit
    high: Annotated[float | None, Field(exclude_if=lambda high: high is None)] = None
    # Shown without its unit, as the first figure of "from 2 to 3 m" is.
    is_bare: Annotated[bool, _UNLESS_EMPTY] = False
    # A line is never broken between the figure and its unit.
    is_tight: Annotated[bool, _UNLESS_EMPTY] = False
    # The very characters of its author, which are shown unless it has to be converted.
    written: Annotated[str, _UNLESS_EMPTY] = ""


@dataclass(frozen=True, slots=True)
class Day:
    """A date, and the CLDR pattern that says how much of it to show."""

    date: datetime.date
    pattern: str = "d MMM"


@dataclass(frozen=True, slots=True)
class Months:
    """From 1 to 12, shown in runs: "April to May and September"."""

    months: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Listed:
    items: tuple["Param", ...]
    joiner: Joiner


@dataclass(frozen=True, slots=True)
class Message:
    """Programs match on `code`. `template` is the English, with a `{name}` for each of the `params`."""

    code: str
    template: str
    params: Annotated[dict[str, "Param"], _UNLESS_EMPTY] = field(default_factory=dict)
    # English chooses between two forms by the parameter `count`.
    plural: Annotated[str, _UNLESS_EMPTY] = ""
    is_capitalised: Annotated[bool, _UNLESS_EMPTY] = False

    def __hash__(self) -> int:
        return hash((self.code, frozenset(self.params.items())))

    def capitalised(self) -> "Message":
        """For a message that may begin with a parameter or stand inside a sentence."""
        return replace(self, is_capitalised=True)


# Text is shown as it is, and never translated: it is a name, or what somebody wrote.
Param: TypeAlias = str | int | float | Message | Quantity | Listed | Day | Months


def message(code: str, template: str, /, **params: Param) -> Message:
    """The template must be a literal, or come from `marked`, so that gettext finds it."""
    return Message(code, template, params)


def counted(code: str, one: str, many: str, /, count: int, **params: Param) -> Message:
    return Message(code, one, {"count": count, **params}, many)


def marked(template: str) -> str:
    """Shows gettext a template that is kept in a table, and made into a message later."""
    return template


def listed(items: Iterable[Param], joiner: Joiner = "and") -> Listed:
    return Listed(tuple(items), joiner)


def joined(parts: Iterable[Param], joiner: Joiner = "space") -> Message:
    """Several whole sentences as one message."""
    return Message("joined", "{parts}", {"parts": listed(parts, joiner)})


def month(number: int, pattern: str = "MMMM") -> Day:
    return Day(datetime.date(2000, number, 1), pattern)


def verbatim(text: str) -> Message:
    """Where a message is wanted and the text is not ours: a name, a gardener's words or a chat model's."""
    return Message("verbatim", "{text}", {"text": text})
