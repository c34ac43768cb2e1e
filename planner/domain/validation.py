"""The one validator. Every placement passes through it, from the canvas, the optimiser or a chat model."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from planner.domain.grid import CLEAR_CELLS, MAX_SIDE_FT, Cell, Placement, cells_around, place
from planner.domain.setting import Setting
from reading.inputs import printable
from wording.messages import Message, counted, marked, message

# Twice what the largest bed can hold.
MAX_PROPOSED = 2 * MAX_SIDE_FT**2
MAX_CHANGES = 20


@dataclass(frozen=True)
class Proposed:
    """A rectangle to fill with one plant. With no width and height it is one footprint."""

    plant: str
    x: int
    y: int
    w: int = 0
    h: int = 0
    locked: bool = False
    # Given only for a footprint that a plan held already.
    side: int = 0


@dataclass(frozen=True)
class Validated:
    placements: tuple[Placement, ...]
    changes: tuple[Message, ...]


def validate(
    proposed: Iterable[Proposed],
    setting: Setting,
    *,
    by_hand: bool,
    fixed: Sequence[Placement] = (),
    stored: Sequence[Placement] = (),
) -> Validated:
    """Of two that clash the first stays, and `fixed` ones come before all.

    By hand, antagonists may stand close, and get a warning. What was `stored` keeps its old footprint, and stays
    even if the catalogue has lost it.
    """
    ground, kept = setting.ground, list(fixed)
    owner = {cell: each for each in kept for cell in each.cells}
    known = {(each.plant, each.side): each for each in stored}
    changes: Counter[Message] = Counter()
    tried = 0
    for wish in proposed:
        plant = setting.plants.get(wish.plant)
        model = known.get((wish.plant, wish.side)) or (plant and place(plant, 0, 0))
        if not model:
            template = marked("Discarded “{plant}”, which is not one of the plants for this bed")
            changes[message("change.unknown", template, plant=printable(wish.plant, 40))] += 1
            continue
        name, side = model.name, model.side
        if side > min(ground.width, ground.length):
            template = marked("Removed {plant}, which needs {side} × {side} ft")
            changes[message("change.too_large", template, plant=name, side=side)] += 1
            continue
        (x, across), (y, down) = _clamp(wish.x, wish.w, side, ground.width), _clamp(wish.y, wish.h, side, ground.length)
        if (x, y) != (wish.x, wish.y) or wish.x + wish.w > ground.width or wish.y + wish.h > ground.length:
            changes[message("change.moved", "Moved {plant} inside the bed", plant=name)] += 1
        if (tried := tried + across * down) > MAX_PROPOSED:
            changes[message("change.too_many", "Discarded the rest, which was more than any bed can hold")] += 1
            break
        for j in range(down):
            for i in range(across):
                placement = replace(model, x=x + i * side, y=y + j * side, locked=wish.locked)
                if fault := _fault(placement, owner, setting, by_hand):
                    changes[fault] += 1
                else:
                    kept.append(placement)
                    owner.update(dict.fromkeys(placement.cells, placement))
    told = [
        counted("change.made", "{change}.", "{change} ({times} times).", count=times, change=change, times=str(times))
        for change, times in changes.items()
    ]
    if (more := len(told) - MAX_CHANGES) > 0:
        told[MAX_CHANGES:] = [message("change.more", "Made {more} more such changes.", more=str(more))]
    return Validated(tuple(kept), tuple(told))


def _clamp(start: int, extent: int, side: int, room: int) -> tuple[int, int]:
    """Where a row of footprints starts, and how many it holds."""
    count = max(1, min(extent, room) // side)
    return min(max(start, 0), room - count * side), count


def _fault(placement: Placement, owner: dict[Cell, Placement], setting: Setting, by_hand: bool) -> Message | None:
    for cell in placement.cells:
        if cell in owner:
            template = marked("Removed {plant} where it overlapped {other}")
            return message("change.overlapped", template, plant=placement.name, other=owner[cell].name)
    for cell in () if by_hand else cells_around(placement, CLEAR_CELLS):
        if cell in owner and setting.pairs.are_antagonists(placement.plant, owner[cell].plant):
            template = marked("Removed {plant} where it stood within {cells} cells of {other}")
            return message("change.too_near", template, plant=placement.name, cells=CLEAR_CELLS, other=owner[cell].name)
    return None
