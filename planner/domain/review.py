"""Reads a plan: its Fit Score, its warnings and its good neighbours. The browser only shows what is worked out here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from planner.domain.grid import CLEAR_CELLS, Cell, Placement, cells_around
from planner.domain.pairs import Pair, Relation
from planner.domain.setting import Setting
from reading.prose import prose
from species.domain.labels import label
from wording.messages import Message, marked, message

CONFLICT_WEIGHT = 3
_FOLLOWS = marked(
    "{plant} follows {was} of {season} on the same ground. Both are {family}, "
    "and a family's pests and diseases build up in the soil."
)


class Kind(StrEnum):
    CONFLICT = "conflict"
    SHADE = "shade"
    ROTATION = "rotation"
    COMPANION = "companion"


@dataclass(frozen=True)
class Finding:
    kind: Kind
    plants: tuple[str, ...]
    names: tuple[str, ...]
    text: Message
    # The placements that carry its badge, by their place in the plan.
    badged: frozenset[int]
    pair: Pair | None = None


class Review:
    def __init__(self, placements: Sequence[Placement], setting: Setting) -> None:
        owner = {cell: index for index, each in enumerate(placements) for cell in each.cells}
        met: defaultdict[Pair, set[tuple[int, int]]] = defaultdict(set)
        for index, each in enumerate(placements):
            pairs = setting.pairs.of(each.plant)
            for relation, reach in ((Relation.COMPANIONS, 1), (Relation.ANTAGONISTS, CLEAR_CELLS)):
                for other in {owner.get(cell, -1) for cell in cells_around(each, reach)}:
                    if other > index and (pair := pairs.get(placements[other].plant)) and pair.relation == relation:
                        met[pair].add((index, other))
        self.adjacencies, self.conflicts = (sum(len(met[p]) for p in met if p.relation == each) for each in Relation)

        names = {each.plant: each.name for each in placements}
        findings = [_of_pair(pair, met[pair], names) for pair in met]
        findings += [*_shade(placements, owner, setting), *_rotation(placements, setting)]
        self.findings = sorted(findings, key=lambda each: (list(Kind).index(each.kind), each.names))
        self.warnings = [each for each in self.findings if each.kind != Kind.COMPANION]
        self.companions = [each for each in self.findings if each.kind == Kind.COMPANION]

    @property
    def fit_score(self) -> int:
        """50 for an empty bed, or one where nothing helps or harms. Halves round up."""
        whole = self.adjacencies + CONFLICT_WEIGHT * self.conflicts + 2
        return (200 * (self.adjacencies + 1) + whole) // (2 * whole)


def _of_pair(pair: Pair, met: set[tuple[int, int]], names: dict[str, str]) -> Finding:
    one, other = (names[slug] for slug in pair.plants)
    badged, told = frozenset(index for two in met for index in two), prose(pair.reason)
    if pair.relation == Relation.COMPANIONS:
        text = message("review.companions", "{one} and {other} are side by side. {why}", one=one, other=other, why=told)
        return Finding(Kind.COMPANION, pair.plants, (one, other), text, badged, pair)
    template = marked("{one} and {other} have fewer than {cells} clear cells between them. {why}")
    text = message("review.conflict", template, one=one, other=other, cells=CLEAR_CELLS, why=told)
    return Finding(Kind.CONFLICT, pair.plants, (one, other), text, badged, pair)


def _shade(placements: Sequence[Placement], owner: dict[Cell, int], setting: Setting) -> Iterator[Finding]:
    ground = setting.ground
    step_x, step_y = ground.shadow_step
    plants = setting.plants_in(placements)
    for low in plants:
        reaches = {tall.slug: reach for tall in plants if (reach := ground.shadow_cells(tall, low))}
        shaded: defaultdict[str, set[int]] = defaultdict(set)
        for (x, y), index in owner.items() if reaches else ():
            for away in range(1, max(reaches.values()) + 1) if placements[index].plant == low.slug else ():
                caster = owner.get((x - away * step_x, y - away * step_y))
                if caster is not None and away <= reaches.get(placements[caster].plant, 0):
                    shaded[placements[caster].plant].add(index)
        for slug, indexes in shaded.items():
            template = marked("{tall} will shade {low}, which wants full sun. Put the taller one to the {side} of it.")
            tall = setting.plants[slug].name
            text = message("review.shade", template, tall=tall, low=low.name, side=label(ground.far_side))
            yield Finding(Kind.SHADE, (slug, low.slug), (tall, low.name), text, frozenset(indexes))


def _rotation(placements: Sequence[Placement], setting: Setting) -> Iterator[Finding]:
    for plant in setting.plants_in(placements):
        resting = setting.ground_to_rest(plant)
        followed = {
            index: resting[cell]
            for index, each in enumerate(placements)
            if each.plant == plant.slug
            for cell in each.cells
            if cell in resting
        }
        if followed:
            period, was = max(followed.values(), key=lambda each: each[0].opens)
            names = {"plant": plant.name, "was": was.name, "family": plant.family}
            text = message("review.rotation", _FOLLOWS, season=period.title, **names)
            yield Finding(Kind.ROTATION, (plant.slug,), (plant.name,), text, frozenset(followed))
