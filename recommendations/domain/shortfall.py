"""Says why a list is empty or short: which condition removed what."""

from collections import defaultdict
from collections.abc import Sequence

from climate.domain.regions import COVERED_COUNTRIES
from climate.domain.site import Site
from recommendations.domain.replies import Removal
from species.domain.conditions import Condition, missed_needs
from species.domain.entry import Entry
from species.domain.labels import FACTOR_WORDS, labels
from species.domain.suitability import Factor, Verdict, judge
from species.domain.vocabulary import Toxicity
from wording.messages import Message, counted, listed, message

EXAMPLES = 3
# Each cause follows a number of plants.
_OTHER_KIND = message("removed.form", "would be another kind of plant than you asked for")
_UNINDEXED = message("removed.unindexed", "cannot be searched until indexing ends")
_UNLIKE = message("removed.unlike", "fell below the minimum similarity")
_GROUND_CAUSES = {
    Factor.POTS: message("removed.pots", "would not suit a pot"),
    Factor.WETNESS: message("removed.wetness", "may not stand wet ground"),
    Factor.SALT: message("removed.salt", "may not stand salt"),
    Factor.SUN: message("removed.sun", "would not suit your light"),
    Factor.SOIL: message("removed.soil", "would not suit your soil"),
}


def removals(natives: Sequence[Entry], site: Site, conditions: Sequence[Condition]) -> list[Removal]:
    """Each plant is counted once, under the first thing that rules it out: its kind, the site, then the other needs."""
    removed = defaultdict(list)
    for entry in natives:
        if cause := _cause(entry, site, conditions):
            removed[cause].append(entry.common_name)
    return [
        Removal(kind=kind, cause=words, count=len(names), examples=names[:EXAMPLES])
        for (_, kind, words), names in sorted(removed.items(), key=lambda item: (item[0][0], -len(item[1])))
    ]


def why_so_few(natives: int, site: Site, removed: Sequence[Removal], shown: int, *, unindexed: int) -> Message:
    """So many `natives` are published for the site's state, and `unindexed` of them have no usable vector."""
    location = site.location
    if location.country not in COVERED_COUNTRIES:
        return message(
            "shortfall.country",
            "The catalogue has no native plants for {country} yet. "
            "We would rather offer nothing than a plant that may not belong there.",
            country=location.country_name or message("shortfall.this_place", "this place"),
        )
    state = str(location.region_name)
    if not natives:
        return message(
            "shortfall.state",
            "The catalogue has no plants native to {state} yet. "
            "We would rather offer nothing than a plant that does not belong there.",
            state=state,
        )

    counts = [(each.count, each.cause) for each in removed]
    if (unexplained := natives - sum(each.count for each in removed) - shown) > 0:
        counts.append((unexplained, _UNINDEXED if unindexed else _UNLIKE))
    total = counted(
        "shortfall.natives", "{count} plant native to {state}", "{count} plants native to {state}", natives, state=state
    )
    if not counts:
        return message("shortfall.few", "The catalogue has only {total} so far.", total=total)
    parts = listed(message("shortfall.part", "{count} {cause}", count=count, cause=cause) for count, cause in counts)
    return message("shortfall.removed", "The catalogue has {total}. Of these, {parts}.", total=total, parts=parts)


def limiting_factor(verdict: Verdict) -> Factor | None:
    """For a plant that is not offered, what keeps it from that. There is always something."""
    if verdict.is_offered:
        return verdict.limiting_factor
    factor = verdict.limiting_factor or Factor.SOIL
    if verdict.viable and verdict.misfits:
        return verdict.misfits[0]
    if factor == Factor.TOO_DRY and verdict.site.is_watered:
        # Watering alone passes the floor, so it is the second strain that sinks the plant.
        return Factor.SUN if verdict.sun_score < verdict.soil_score else Factor.SOIL
    return factor


def _cause(entry: Entry, site: Site, conditions: Sequence[Condition]) -> tuple[int, str, Message] | None:
    missed = missed_needs(conditions, entry, site)
    if any(each.kind in ("form", "not_form") for each in missed):
        return 0, "form", _OTHER_KIND
    verdict = judge(entry, site)
    if verdict.misfits:
        return 1, verdict.misfits[0], _GROUND_CAUSES[verdict.misfits[0]]
    if not verdict.is_offered and (factor := limiting_factor(verdict)):
        climate = message("removed.climate", "would find it {why}", why=FACTOR_WORDS[factor])
        return 2, factor, _GROUND_CAUSES.get(factor, climate)
    if not missed:
        return None
    first = missed[0]
    if first.kind != "toxicity":
        cause = message("removed.need", "would miss “{need}”", need=first.label)
    elif any(entry.toxicity[who] == Toxicity.TOXIC for who in first.values):
        cause = message("removed.toxic", "would be toxic to {who}", who=labels(first.values, "or"))
    else:
        cause = message("removed.maybe_toxic", "may be toxic to {who} (no source says)", who=labels(first.values, "or"))
    return 3 + conditions.index(first), first.kind, cause
