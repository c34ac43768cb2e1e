"""Orders passages for a relationship, by meaning and by words. Nothing here knows what the relationship cites."""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

TOP = 3
# The usual constants of BM25 (Robertson and Zaragoza 2009).
K1, B = 1.2, 0.75
# Our judgement: what two words side by side add, as a share of what one word does.
PAIR_WEIGHT = 0.3
# Our judgement: below this cosine a passage is about something else.
LEAST_SIMILARITY = 0.35
# While a vector is missing, a passage must hold this share of the query's words instead.
LEAST_SHARED = 0.25

Scores = NDArray[np.float64]
# Each stemmed word, with its positions in a text.
Words = Mapping[str, Sequence[int]]


def query_parts(title: str, mechanism: str, effect: str) -> tuple[str, ...]:
    """The effect counts twice, since it is the claim that needs support."""
    return title, mechanism, effect, effect


@dataclass
class Pool:
    """Passages that compete with each other, known by their index in these lists."""

    ids: list[int] = field(default_factory=list)
    places: list[Hashable] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)
    # For each word of any query, its positions in each passage that has it.
    postings: dict[str, dict[int, Sequence[int]]] = field(default_factory=dict)

    def best(self, query: Words, similarities: Mapping[int, float]) -> list[int]:
        """The ids of the top passages, one from each place. `similarities` is by id, and may lack any."""
        if not self.ids:
            return []
        cosines = np.array([similarities.get(pk, np.nan) for pk in self.ids])
        shared = Counter(index for word in query for index in self.postings.get(word, ()))
        best: dict[Hashable, int] = {}
        for index in np.argsort(-(_standard(cosines) + _standard(self.word_scores(query))), kind="stable").tolist():
            has_words = shared[index] >= max(2, LEAST_SHARED * len(query))
            if has_words if np.isnan(cosines[index]) else cosines[index] >= LEAST_SIMILARITY:
                best.setdefault(self.places[index], self.ids[index])
            if len(best) == TOP:
                break
        return list(best.values())

    def word_scores(self, query: Words) -> Scores:
        """BM25 over the query's words, and over each two that are neighbours in it."""
        lengths = np.array(self.lengths, dtype=np.float64)
        damping, scores = K1 * (1 - B + B * lengths / max(lengths.mean(), 1)), np.zeros(len(lengths))

        def add(weight: float, counts: Mapping[int, int]) -> None:
            rarity = math.log(1 + (len(lengths) - len(counts) + 0.5) / (len(counts) + 0.5))
            where, times = np.fromiter(counts, int), np.fromiter(counts.values(), float)
            scores[where] += weight * rarity * times * (K1 + 1) / (times + damping[where])

        for word, positions in query.items():
            add(len(positions), {index: len(each) for index, each in self.postings.get(word, {}).items()})
        in_order = [word for _, word in sorted((at, word) for word, positions in query.items() for at in positions)]
        for first, second in pairwise(in_order):
            add(PAIR_WEIGHT, self._together(first, second))
        return scores

    def _together(self, first: str, second: str) -> Counter[int]:
        """One word may come between them, as in "loss of soil"."""
        firsts, seconds = self.postings.get(first, {}), self.postings.get(second, {})
        return Counter(
            index
            for index in firsts.keys() & seconds.keys()
            for at in firsts[index]
            if at + 1 in seconds[index] or at + 2 in seconds[index]
        )


def _standard(scores: Scores) -> Scores:
    """In standard deviations from the mean, so that two scales can be added. An unknown score counts as average."""
    known = scores[~np.isnan(scores)]
    if not (known.size and known.std()):
        return np.zeros(len(scores))
    standard: Scores = np.nan_to_num((scores - known.mean()) / known.std())
    return standard
