"""The geometry of a bed, in one-foot cells. x runs along the width and y along the length, from the top left."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from planner.domain.plants import BedPlant
from wording.messages import marked
from wording.units import FOOT_M

MAX_SIDE_FT = 40
CLEAR_CELLS = 2
# A plant must overtop another by this much to shade it.
SHADING_M = 0.6
HIGHEST_LATITUDE = 60

Cell = tuple[int, int]


class Edge(StrEnum):
    TOP = marked("top")
    RIGHT = marked("right")
    BOTTOM = marked("bottom")
    LEFT = marked("left")


_OUTWARD = {Edge.TOP: (0, -1), Edge.RIGHT: (1, 0), Edge.BOTTOM: (0, 1), Edge.LEFT: (-1, 0)}


@dataclass(frozen=True)
class Ground:
    width: int
    length: int
    north: Edge = Edge.TOP
    lat: float = 0

    @property
    def area(self) -> int:
        return self.width * self.length

    @property
    def shadow_step(self) -> Cell:
        """One cell away from the noon sun."""
        x, y = _OUTWARD[self.north]
        return (x, y) if self.lat >= 0 else (-x, -y)

    @property
    def far_side(self) -> str:
        return marked("north") if self.lat >= 0 else marked("south")

    def shadow_cells(self, tall: BedPlant, low: BedPlant) -> int:
        """How far `tall` shades `low` at noon at the equinox, when the sun stands as far down as the latitude."""
        over_m = tall.height_m - low.height_m
        if over_m < SHADING_M or not low.loves_sun:
            return 0
        return max(1, round(over_m / FOOT_M * math.tan(math.radians(min(abs(self.lat), HIGHEST_LATITUDE)))))

    def holds(self, placement: "Placement") -> bool:
        return 0 <= placement.x <= self.width - placement.side and 0 <= placement.y <= self.length - placement.side


@dataclass(frozen=True)
class Placement:
    """One footprint. It keeps its own name, side and count, so that a plan outlives a change to the catalogue."""

    plant: str
    name: str
    x: int
    y: int
    side: int
    count: int
    locked: bool = False

    @property
    def cells(self) -> list[Cell]:
        return [(self.x + dx, self.y + dy) for dy in range(self.side) for dx in range(self.side)]


def place(plant: BedPlant, x: int, y: int, *, locked: bool = False) -> Placement:
    return Placement(plant.slug, plant.name, x, y, plant.side_ft, plant.per_footprint, locked)


def cells_around(placement: Placement, reach: int) -> Iterator[Cell]:
    for y in range(placement.y - reach, placement.y + placement.side + reach):
        for x in range(placement.x - reach, placement.x + placement.side + reach):
            yield x, y


def planted_cells(placements: Iterable[Placement]) -> int:
    return sum(each.side**2 for each in placements)


def by_plant(placements: Iterable[Placement]) -> dict[str, list[Placement]]:
    groups: dict[str, list[Placement]] = {}
    for placement in placements:
        groups.setdefault(placement.plant, []).append(placement)
    return groups


@dataclass(frozen=True)
class Block:
    """A rectangle of one plant."""

    plant: str
    name: str
    x: int
    y: int
    w: int
    h: int
    count: int


def blocks_of(placements: Sequence[Placement]) -> list[Block]:
    """Joins footprints into rectangles, taking the largest at each corner in reading order."""
    left = {(each.x, each.y): each for each in sorted(placements, key=lambda each: (each.y, each.x))}
    blocks = []
    while left:
        first = next(iter(left.values()))
        across, down = _largest_from(first, left)
        side = first.side
        taken = [left.pop((first.x + i * side, first.y + j * side)) for i in range(across) for j in range(down)]
        count = sum(each.count for each in taken)
        blocks.append(Block(first.plant, first.name, first.x, first.y, across * side, down * side, count))
    return blocks


def _largest_from(first: Placement, left: dict[Cell, Placement]) -> tuple[int, int]:
    def is_same(i: int, j: int) -> bool:
        other = left.get((first.x + i * first.side, first.y + j * first.side))
        return other is not None and (other.plant, other.side) == (first.plant, first.side)

    shapes, across, down = [], MAX_SIDE_FT, 0
    while across := next((i for i in range(across) if not is_same(i, down)), across):
        down += 1
        shapes.append((across, down))
    return max(shapes, key=math.prod)
