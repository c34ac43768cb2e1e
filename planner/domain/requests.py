"""What `layout` takes."""

from typing import Annotated, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from climate.domain.request import SiteQuery
from planner.domain.goals.reading import MAX_GOAL_CHARACTERS
from planner.domain.grid import MAX_SIDE_FT, Edge
from planner.domain.periods import Season
from reading.inputs import clean_text, number, one_line, one_of, read_word, refusal
from species.domain.vocabulary import WHO, Who
from wording.messages import message
from wording.replies import Json

MAX_VARIANT = 9
MAX_PRESET_CHARACTERS = 100
WIDTH, LENGTH = message("field.width", "width"), message("field.length", "length")
GOAL, PRESET = message("field.goal", "goal"), message("field.preset", "preset")
_USERS = {who: who for who in WHO} | {"children": "people"}


def _read_users(value: object) -> tuple[str, ...]:
    words = value if isinstance(value, list) else str(value).split(",")
    return tuple(dict.fromkeys(read_word(word, message("field.user", "user"), _USERS) for word in words))


def read_goal_text(value: object) -> str:
    # One crop to a line is a list like any other.
    is_short_text = isinstance(value, str) and len(value) <= 2 * MAX_GOAL_CHARACTERS
    lines = [line.strip() for line in str(value).splitlines()] if is_short_text else []
    clean_text(value, GOAL, MAX_GOAL_CHARACTERS)
    items = " ".join(line + ("," if line[-1].isalnum() else "") for line in filter(None, lines[:-1]))
    return clean_text(f"{items} {lines[-1]}" if items else value, GOAL, 2 * MAX_GOAL_CHARACTERS)


GoalGiven = Annotated[str, BeforeValidator(read_goal_text, Annotated[str, Field(max_length=MAX_GOAL_CHARACTERS)])]
_EXAMPLE: Json = {"site": {"place": "Pune"}, "width_ft": 4, "length_ft": 6, "goal": "bhindi, baingan and mirchi"}


class LayoutRequest(SiteQuery):
    """Give `goal`, `preset` or both."""

    model_config = ConfigDict(json_schema_extra={"examples": [_EXAMPLE]})

    width_ft: Annotated[int | None, number(WIDTH, 1, MAX_SIDE_FT, "ft", whole=True)] = None
    """Needed, unless the goal gives a size."""
    length_ft: Annotated[int | None, number(LENGTH, 1, MAX_SIDE_FT, "ft", whole=True)] = None
    """Needed, unless the goal gives a size."""
    goal: GoalGiven = ""
    """What to grow, in your own words."""
    preset: Annotated[str, one_line(PRESET, MAX_PRESET_CHARACTERS)] = ""
    """Such as salsa, three-sisters or indian-kitchen."""
    north: Annotated[Edge, one_of(message("field.edge", "edge"), {each.value: each for each in Edge})] = Edge.TOP
    """The edge that faces north."""
    season: Annotated[Season | None, one_of(message("field.season", "season"), {s.value: s for s in Season})] = None
    """By default, the first in which the most of the goal can be sown."""
    used_by: Annotated[tuple[Who, ...], BeforeValidator(_read_users)] = ()
    """Who must not be poisoned."""
    variant: Annotated[int, number(message("field.variant", "variant"), 0, MAX_VARIANT, whole=True)] = 0
    """Each is another layout."""

    @property
    def size(self) -> tuple[int, int] | None:
        return (self.width_ft, self.length_ft) if self.width_ft and self.length_ft else None

    @model_validator(mode="after")
    def _says_what(self) -> Self:
        if not (self.goal or self.preset):
            raise refusal("layout.no_goal", "Say what to grow: give a goal or a preset.")
        return self
