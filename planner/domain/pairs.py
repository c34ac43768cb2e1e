"""Companions and antagonists. A pair holds both ways."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from wording.messages import marked


class Relation(StrEnum):
    COMPANIONS = marked("companions")
    ANTAGONISTS = marked("antagonists")


class Grade(StrEnum):
    TRIAL = marked("trial")
    TRADITIONAL = marked("traditional")


@dataclass(frozen=True)
class Source:
    citation: str
    url: str = ""


@dataclass(frozen=True)
class Pair:
    plants: tuple[str, str]
    relation: Relation
    reason: str
    grade: Grade
    source: Source


class Pairs:
    def __init__(self, pairs: Iterable[Pair] = ()) -> None:
        self._all = tuple(pairs)
        self._by_plant: defaultdict[str, dict[str, Pair]] = defaultdict(dict)
        for pair in self._all:
            one, other = pair.plants
            if one == other or other in self._by_plant[one]:
                raise ValueError(f"{one} and {other} cannot be a pair: they are one plant, or are paired already.")
            self._by_plant[one][other] = self._by_plant[other][one] = pair

    def __iter__(self) -> Iterator[Pair]:
        return iter(self._all)

    def of(self, slug: str) -> Mapping[str, Pair]:
        """By the other plant's slug."""
        return self._by_plant.get(slug, {})

    def relation(self, one: str, other: str) -> Relation | None:
        pair = self.of(one).get(other)
        return pair.relation if pair else None

    def are_companions(self, one: str, other: str) -> bool:
        return self.relation(one, other) == Relation.COMPANIONS

    def are_antagonists(self, one: str, other: str) -> bool:
        return self.relation(one, other) == Relation.ANTAGONISTS
