"""What `layout` takes."""

from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from climate.domain.request import SiteQuery
from planner.domain.goals.reading import MAX_GOAL_CHARACTERS
from planner.domain.grid import MAX_SIDE_FT, Edge
from planner.domain.periods import Season
from reading.inputs import clean_text, number, read_word
from species.domain.vocabulary import WHO

MAX_VARIANT = 9
_USERS = {who: who for who in WHO} | {"children": "people"}


def _read_users(value: object) -> tuple[str, ...]:
    words = value if isinstance(value, list) else str(value).split(",")
    return tuple(dict.fromkeys(read_word(word, "user", _USERS) for word in words))


def read_goal_text(value: object) -> str:
    # One crop to a line is a list like any other.
    is_short_text = isinstance(value, str) and len(value) <= 2 * MAX_GOAL_CHARACTERS
    lines = [line.strip() for line in str(value).splitlines()] if is_short_text else []
    clean_text(value, "goal", MAX_GOAL_CHARACTERS)
    joined = " ".join(line + ("," if line[-1].isalnum() else "") for line in filter(None, lines[:-1]))
    return clean_text(f"{joined} {lines[-1]}" if joined else value, "goal", 2 * MAX_GOAL_CHARACTERS)


class LayoutRequest(SiteQuery):
    width_ft: Annotated[int | None, number("width", 1, MAX_SIDE_FT, "ft", whole=True)] = None
    length_ft: Annotated[int | None, number("length", 1, MAX_SIDE_FT, "ft", whole=True)] = None
    goal: Annotated[str, BeforeValidator(read_goal_text)] = ""
    preset: Annotated[str, BeforeValidator(lambda value: clean_text(value, "preset", 100))] = ""
    north: Annotated[Edge, BeforeValidator(lambda v: read_word(v, "edge", {e.value: e for e in Edge}))] = Edge.TOP
    season: Annotated[
        Season | None, BeforeValidator(lambda v: read_word(v, "season", {s.value: s for s in Season}))
    ] = None
    used_by: Annotated[tuple[str, ...], BeforeValidator(_read_users)] = ()
    variant: Annotated[int, number("variant", 0, MAX_VARIANT, whole=True)] = 0

    @model_validator(mode="after")
    def _says_what(self) -> Self:
        if not (self.goal or self.preset):
            raise ValueError("Say what to grow: give a goal or a preset.")
        return self
