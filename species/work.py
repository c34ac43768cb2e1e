"""What needs a curator's attention."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from climate.domain.regions import REGIONS
from climate.domain.site import Location
from climate.services import sites_of_chief_towns
from species.domain import holdings
from species.domain.entry import Entry
from species.domain.invariants import THIN_DESCRIPTION_WORDS
from species.domain.vocabulary import Form, Status
from species.models import SpeciesQuerySet
from wording.messages import Message, message

TOWNS_PER_STATE = 3


@dataclass(frozen=True)
class WorkList:
    title: Message
    hint: Message
    among: Callable[[SpeciesQuerySet], SpeciesQuerySet]


WORK_LISTS = {
    "review": WorkList(
        message("work.review", "Unreviewed"),
        message("work.review_hint", "Published, and no curator has checked its present facts."),
        lambda species: species.published().filter(is_reviewed=False),
    ),
    "toxicity": WorkList(
        message("work.toxicity", "Unknown toxicity"),
        message("work.toxicity_hint", "Published, and unknown for people or for at least one animal."),
        lambda species: species.published().with_unknown_toxicity(),
    ),
    "description": WorkList(
        message("work.thin", "Thin description"),
        message("work.thin_hint", "Under {n} words, which gives search little to go on.", n=THIN_DESCRIPTION_WORDS),
        lambda species: species.exclude(status=Status.RETIRED).with_thin_description(),
    ),
    "embedding": WorkList(
        message("work.stale", "Stale embedding"),
        message("work.stale_hint", "Search does not reflect the description yet. The worker clears these by itself."),
        lambda species: species.with_stale_embedding(),
    ),
    "publishing": WorkList(
        message("work.drafts", "Drafts"),
        message("work.drafts_hint", "Gardeners do not see these."),
        lambda species: species.filter(status=Status.DRAFT),
    ),
}


def choices_by_town(entries: Sequence[Entry]) -> list[tuple[Location, dict[Form, int]]]:
    """In each state's chief towns. Counting a state's natives would not do: Leh can grow few of Ladakh's."""
    sites = (site for region in REGIONS for site in sites_of_chief_towns(region, TOWNS_PER_STATE))
    return [(site.location, holdings.choice_at(site, entries)) for site in sites]
