"""Why a plant would not be offered to a gardener."""

from collections.abc import Sequence

from climate.domain.site import Site
from species.domain.conditions import Condition, missed_needs
from species.domain.entry import Entry
from species.domain.explanations import site_objections
from species.domain.nativeness import is_native
from species.domain.suitability import Verdict, judge
from wording.messages import Message


def objections(verdict: Verdict, conditions: Sequence[Condition]) -> list[Message]:
    """Every reason: those of the site, and then the needs that it misses."""
    missed = missed_needs(conditions, verdict.entry, verdict.site)
    shortcomings = (each.shortcoming(verdict.entry) for each in missed if each.kind not in verdict.misfits)
    return [*site_objections(verdict), *shortcomings]


def is_offered(entry: Entry, site: Site, conditions: Sequence[Condition] = ()) -> bool:
    """Whether it has no `objections`, without the cost of wording them."""
    is_wanted = is_native(entry, site.location) and not missed_needs(conditions, entry, site)
    return bool(is_wanted) and judge(entry, site).is_offered
