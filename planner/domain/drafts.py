"""What a plan stores, and what the browser sends back to be stored."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, computed_field

from climate.domain.request import read_zone
from planner.domain.grid import MAX_SIDE_FT, Placement
from planner.domain.validation import MAX_PROPOSED
from reading.inputs import Request, one_line
from species.domain.vocabulary import WHO, Who
from wording.messages import Message, message
from wording.replies import Reply, Text

MAX_TEXT_CHARACTERS, MAX_SLUG_CHARACTERS = 3000, 100
# Beyond this, the column overflows.
MAX_REVISION = 2**31 - 1
# More than the browser can undo.
MAX_REMOVED = 500

Side = Annotated[int, Field(ge=1, le=MAX_SIDE_FT)]
Words = Annotated[str, one_line(message("field.text", "text"), MAX_TEXT_CHARACTERS)]


class Aim(Request):
    """The goal that a plan came from. Its size and zone, when given, beat the bed's."""

    goal: Words = ""
    preset: Words = ""
    variant: int = Field(0, ge=0, le=10**6)
    size: tuple[Side, Side] | None = None
    zone: Annotated[str | None, BeforeValidator(read_zone)] = None
    safe_for: tuple[Who, ...] = Field((), max_length=len(WHO))


class Origin(Aim, Reply):
    """With what was said when it was laid out."""

    notes: tuple[Text, ...] = ()
    left_out: tuple[tuple[str, Text], ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def codes(self) -> dict[str, tuple[Message | tuple[str, Message], ...]]:  # type: ignore[override]
        return {"notes": self.notes, "left_out": self.left_out}

    def guarding(self, safe_for: Iterable[str]) -> Self:
        return self.model_copy(update={"safe_for": tuple(dict.fromkeys([*self.safe_for, *safe_for]))})


class Draft(Reply):
    """Stored whole as JSON. A change to its shape needs a migration."""

    format: Literal[2] = 2
    placements: tuple[Placement, ...]
    origin: Origin
    # One of each kind that it once held, latest first, so that Undo can bring back what the palette lacks.
    removed: tuple[Placement, ...]

    def followed_by(self, new: "Draft") -> "Draft":
        """Whatever the new one says, it keeps this one's guard."""
        kinds: dict[tuple[str, int], Placement] = {}
        held = {(each.plant, each.side) for each in new.placements}
        for each in (*self.placements, *self.removed):
            kinds.setdefault((each.plant, each.side), each)
        removed = tuple(each for kind, each in kinds.items() if kind not in held)[:MAX_REMOVED]
        return new.model_copy(update={"origin": new.origin.guarding(self.origin.safe_for), "removed": removed})


class SentPlacement(BaseModel):
    """The name and count that the browser also sends are not taken on trust."""

    plant: Annotated[str, one_line(message("field.plant", "plant"), MAX_SLUG_CHARACTERS)]
    x: int
    y: int
    side: int = 0
    locked: bool = False


class SentOrigin(Aim):
    """A message's template is run, so none is taken from the browser. It can empty the notes and what was left out,
    and Undo hands back the `sealed` copy of them that it was given."""

    notes: tuple[str, ...] = ()
    left_out: tuple[tuple[str, str], ...] = ()
    sealed: str = Field("", pattern=r"^[\w.:-]*$")


class Edit(Request):
    revision: int
    placements: tuple[SentPlacement, ...] = Field(max_length=MAX_PROPOSED)
    origin: SentOrigin = SentOrigin()
