"""Says why a list is empty or short: which condition removed what."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from climate.domain.regions import COVERED_COUNTRIES
from climate.domain.site import Site
from species.domain.conditions import Condition, missed_needs
from species.domain.entry import Entry
from species.domain.explanations import FACTOR_WORDS, listed
from species.domain.suitability import Factor, Verdict, judge
from species.domain.vocabulary import Toxicity

Json = dict[str, Any]
EXAMPLES = 3
_MISFITS = {
    Factor.POTS: "would not suit a pot",
    Factor.WETNESS: "may not stand wet ground",
    Factor.SALT: "may not stand salt",
}


def removals(natives: Sequence[Entry], site: Site, conditions: Sequence[Condition]) -> list[Json]:
    """Each plant is counted once, under the first thing that rules it out: its kind, the site, then the other needs."""
    removed = defaultdict(list)
    for entry in natives:
        if cause := _cause(entry, site, conditions):
            removed[cause].append(entry.common_name)
    return [
        {"kind": kind, "cause": words, "count": len(names), "examples": names[:EXAMPLES]}
        for (_, kind, words), names in sorted(removed.items(), key=lambda item: (item[0][0], -len(item[1])))
    ]


def why_so_few(natives: Sequence[Entry], site: Site, removed: Sequence[Json], shown: int, *, unindexed: int) -> str:
    """`natives` are all that are published for the site's state, and `unindexed` of them have no usable vector."""
    location = site.location
    if location.country not in COVERED_COUNTRIES:
        return (
            f"The catalogue has no native plants for {location.country_name or 'this place'} yet. "
            "We would rather offer nothing than a plant that may not belong there."
        )
    if not natives:
        return (
            f"The catalogue has no plants native to {location.region_name} yet. "
            "We would rather offer nothing than a plant that does not belong there."
        )

    parts = [f"{each['count']} {each['cause']}" for each in removed]
    if (unexplained := len(natives) - sum(each["count"] for each in removed) - shown) > 0:
        cause = "cannot be searched until indexing ends" if unindexed else "fell below the minimum similarity"
        parts.append(f"{unexplained} {cause}")
    total = f"{len(natives)} {'plant' if len(natives) == 1 else 'plants'} native to {location.region_name}"
    if not parts:
        return f"The catalogue has only {total} so far."
    return f"The catalogue has {total}. Of these, {listed(parts)}."


def limiting_factor(verdict: Verdict) -> Factor:
    """Of a plant that is not offered."""
    factor = verdict.limiting_factor or Factor.SOIL
    if verdict.viable and verdict.misfits:
        return verdict.misfits[0]
    if factor == Factor.TOO_DRY and verdict.site.is_watered:
        # Watering alone passes the floor, so it is the second strain that sinks the plant.
        return Factor.SUN if verdict.sun_score < verdict.soil_score else Factor.SOIL
    return factor


def _cause(entry: Entry, site: Site, conditions: Sequence[Condition]) -> tuple[int, str, str] | None:
    missed = missed_needs(conditions, entry, site)
    if any(each.kind in ("form", "not_form") for each in missed):
        return 0, "form", "would be another kind of plant than you asked for"
    verdict = judge(entry, site)
    if verdict.misfits:
        return 1, verdict.misfits[0], _MISFITS[verdict.misfits[0]]
    if not verdict.is_offered:
        factor = limiting_factor(verdict)
        suits = {Factor.SUN: "would not suit your light", Factor.SOIL: "would not suit your soil"}
        return 2, factor, suits.get(factor, f"would find it {FACTOR_WORDS[factor]}")
    if not missed:
        return None
    first = missed[0]
    step = 3 + conditions.index(first)
    if first.kind != "toxicity":
        return step, first.kind, f"would miss “{first.label}”"
    if any(entry.toxicity[who] == Toxicity.TOXIC for who in first.values):
        return step, first.kind, f"would be toxic to {listed(first.values, 'or')}"
    return step, first.kind, f"may be toxic to {listed(first.values, 'or')} (no source says)"
