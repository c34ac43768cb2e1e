"""Why a plant would not be offered to a gardener."""

from collections.abc import Sequence

from climate.domain.site import Site
from species.domain.conditions import Condition, missed_needs
from species.domain.entry import Entry
from species.domain.explanations import site_objections
from species.domain.suitability import Verdict, judge


def objections(verdict: Verdict, conditions: Sequence[Condition]) -> list[str]:
    """Every reason, as sentences: those of the site, and then the needs that it misses."""
    missed = (
        each for each in missed_needs(conditions, verdict.entry, verdict.site) if each.kind not in verdict.misfits
    )
    return [*site_objections(verdict), *(each.shortcoming(verdict.entry) for each in missed)]


def is_offered(entry: Entry, site: Site, conditions: Sequence[Condition]) -> bool:
    return not missed_needs(conditions, entry, site) and not site_objections(judge(entry, site))
