"""What a plan stores, and what the browser sends back to be stored."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from climate.domain.request import read_zone
from planner.domain.grid import MAX_SIDE_FT, Placement
from planner.domain.validation import MAX_PROPOSED, Proposed
from reading.inputs import Request, clean_text

MAX_NOTES, MAX_NOTE_CHARACTERS = 300, 3000
# More than the browser can undo.
MAX_REMOVED = 500

Side = Annotated[int, Field(ge=1, le=MAX_SIDE_FT)]
Text = Annotated[str, BeforeValidator(lambda value: clean_text(value, "text", MAX_NOTE_CHARACTERS))]


class Origin(Request):
    """The goal that a plan came from. Its size and zone, when given, beat the bed's."""

    goal: Text = ""
    preset: Text = ""
    variant: int = Field(0, ge=0, le=10**6)
    size: tuple[Side, Side] | None = None
    zone: Annotated[str | None, BeforeValidator(read_zone)] = None
    safe_for: tuple[Literal["people", "cats", "dogs", "horses", "livestock"], ...] = Field((), max_length=5)
    notes: tuple[Text, ...] = Field((), max_length=MAX_NOTES)
    left_out: tuple[tuple[Text, Text], ...] = Field((), max_length=MAX_NOTES)

    def guarding(self, safe_for: Iterable[str]) -> Self:
        return self.model_copy(update={"safe_for": tuple(dict.fromkeys([*self.safe_for, *safe_for]))})


class Draft(BaseModel):
    """Stored whole as JSON. New fields need defaults."""

    model_config = ConfigDict(frozen=True)

    format: int = 1
    placements: tuple[Placement, ...] = ()
    origin: Origin = Origin()
    # One of each kind that it once held, latest first, so that Undo can bring back what the palette lacks.
    removed: tuple[Placement, ...] = ()

    def followed_by(self, new: "Draft") -> "Draft":
        """Whatever the new one says, it keeps this one's guard."""
        kinds: dict[tuple[str, int], Placement] = {}
        held = {(each.plant, each.side) for each in new.placements}
        for each in (*self.placements, *self.removed):
            kinds.setdefault((each.plant, each.side), each)
        removed = tuple(each for kind, each in kinds.items() if kind not in held)[:MAX_REMOVED]
        return new.model_copy(update={"origin": new.origin.guarding(self.origin.safe_for), "removed": removed})

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class SentPlacement(BaseModel):
    """The name and count that the browser also sends are not taken on trust."""

    plant: Annotated[str, BeforeValidator(lambda value: clean_text(value, "plant", 100))]
    x: int
    y: int
    side: int = 0
    locked: bool = False

    def as_proposed(self) -> Proposed:
        return Proposed(**self.model_dump())


class Edit(Request):
    revision: int
    placements: tuple[SentPlacement, ...] = Field(max_length=MAX_PROPOSED)
    origin: Origin = Origin()
