"""Spreading a layer over species, families and flowering months. The caps and weights are our judgement."""

import math
from collections import Counter
from collections.abc import Sequence

from planner.domain.mixes.candidates import Plant
from species.domain.entry import Entry
from species.domain.vocabulary import Form

# Shares of a layer's plants, rounded up to a whole plant. Holding in each layer, they hold for the mix.
SPECIES_CAP, FAMILY_CAP = 0.25, 0.4
# Five kinds, with no more than two of a family, can always meet both caps.
ENOUGH_KINDS, KINDS_OF_A_FAMILY = 5, 2
# Beyond those five, a plant must be worth this share of the best.
WORTHWHILE = 0.45
# Variety is no reason to plant one that is worth less than this share of it, once there are three kinds.
POOR, FEW_KINDS = 0.15, 3
SAME_FAMILY, SAME_GENUS, FAMILY_IN_ANOTHER_LAYER = 0.65, 0.7, 0.93
NEW_MONTH, MOST_NEW_MONTHS = 0.15, 3
ROUNDS = 200


def ranked(pool: Sequence[Plant], most: int, others: Sequence[Entry], *, caps_families: bool) -> list[Plant]:
    """The best first. Each pick favours the families and months that the earlier ones, and `others`, left."""
    left, best = list(pool), max((each.worth for each in pool), default=0)
    chosen: list[Plant] = []
    while len(chosen) < most:
        entries = [each.entry for each in chosen]
        if len(chosen) >= ENOUGH_KINDS:
            choice = [each for each in left if each.worth >= WORTHWHILE * best]
        else:
            families = Counter(entry.family for entry in entries if caps_families)
            fair = [each for each in left if each.worth >= POOR * best or len(chosen) < FEW_KINDS]
            choice = [each for each in fair if families[each.entry.family] < KINDS_OF_A_FAMILY] or fair
        if not choice:
            break
        scores = [each.worth * _novelty(each.entry, entries, others, caps_families) for each in choice]
        chosen.append(choice[scores.index(max(scores))])
        left = [each for each in left if each is not chosen[-1]]
    return chosen


def _novelty(entry: Entry, layer: Sequence[Entry], others: Sequence[Entry], caps_families: bool) -> float:
    # A grass in flower feeds no bee, so it leaves its months open.
    filled = {month for each in (*layer, *others) if each.form != Form.GRASS for month in each.flowering_months}
    new_months = 0 if entry.form == Form.GRASS else len(set(entry.flowering_months) - filled)
    genus = entry.botanical_name.split()[0]
    return (
        (1 + NEW_MONTH * min(new_months, MOST_NEW_MONTHS))
        * SAME_FAMILY ** sum(caps_families and each.family == entry.family for each in layer)
        * SAME_GENUS ** sum(each.botanical_name.split()[0] == genus for each in layer)
        * FAMILY_IN_ANOTHER_LAYER ** sum(each.family == entry.family for each in others)
    )


def most_of(total: int, cap: float) -> int:
    return math.ceil(round(total * cap, 6))


def shared_out(chosen: Sequence[Plant], total: int, *, caps_families: bool) -> list[int]:
    """At least one of each, and more of the worthier and the narrower. A cap gives way only when it cannot be met."""
    weights = [math.sqrt(each.worth / each.spread_m) for each in chosen]
    families = [each.entry.family for each in chosen]
    counts, in_family = [1] * len(chosen), Counter(families)
    species_cap = most_of(total, SPECIES_CAP)
    family_cap = most_of(total, FAMILY_CAP) if caps_families else total
    even = math.ceil(total / len(chosen))
    for most_each, most_in_family in ((species_cap, family_cap), (max(species_cap, even), total)):
        while left := total - sum(counts):
            room = [min(most_each - n, most_in_family - in_family[f]) for n, f in zip(counts, families, strict=True)]
            claims = [(weights[i] / (counts[i] + 0.5), -i) for i in range(len(chosen)) if room[i] > 0]
            if not claims:
                break
            index = -max(claims)[1]
            more = min(left, room[index], max(1, total // ROUNDS))
            counts[index] += more
            in_family[families[index]] += more
    return counts
