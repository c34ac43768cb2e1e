"""Checks the catalogue's limits against occurrence records, and keeps what they propose for a curator."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from django.db import transaction

from accounts.models import User
from climate.domain.site import Site
from climate.services import site_in_the_wild
from reading.folding import fold
from species import editing
from species.domain import limits
from species.domain.botanical import read_name
from species.domain.entry import Entry
from species.domain.importing.matching import Index
from species.domain.occurrences import Occurrence, Records, read_records
from species.models import LimitProposal, Revision, Species

# Records within one square of this size count once, so that a much-visited park does not outvote a forest.
SITE_DEGREES = 0.1


@dataclass(frozen=True)
class Survey:
    assessments: list[limits.Assessment]
    skipped: Counter[str]
    unknown_names: Counter[str]
    records: Records


def survey(content: bytes, sheet: str = "", encoding: str = "", *, is_watered: bool = False) -> Survey:
    index = Index(Species.objects.published().entries())
    skipped: Counter[str] = Counter()
    unknown: Counter[str] = Counter()
    sites: dict[str, dict[tuple[float, float], Site]] = defaultdict(dict)

    @cache
    def entry_for(name: str) -> Entry | None:
        try:
            return index.by_name.get(fold(name)) or index.by_name.get(fold(read_name(name, index.genera)))
        except ValueError:
            return None

    records = read_records(content, skipped, sheet, encoding)
    for record in records.occurrences:
        if entry := entry_for(record.name):
            _place(replace(record, is_watered=record.is_watered or is_watered), sites[entry.slug], skipped)
        else:
            unknown[record.name] += 1
    found = [limits.assess(index.by_slug[slug], list(own.values())) for slug, own in sorted(sites.items()) if own]
    return Survey(found, skipped, unknown, records)


def _place(record: Occurrence, sites: dict[tuple[float, float], Site], skipped: Counter[str]) -> None:
    square = (record.point.lat // SITE_DEGREES, record.point.lon // SITE_DEGREES)
    # A wild record says more than a watered one, and takes its place.
    if square in sites and (record.is_watered or not sites[square].is_watered):
        skipped["at a site already counted"] += 1
    elif (site := site_in_the_wild(record.point)) is None:
        skipped["at sea"] += 1
    elif record.country and record.country != site.location.country:
        skipped["outside the country that it names"] += 1
    else:
        sites[square] = replace(site, irrigated=record.is_watered)


@transaction.atomic
def keep_proposals(assessments: Iterable[limits.Assessment], source: str) -> list[LimitProposal]:
    """They replace any earlier ones for the same species from this source."""
    proposals = []
    for found in assessments:
        species = Species.objects.get(slug=found.entry.slug)
        species.limit_proposals.filter(source=source).delete()
        if found.proposed:
            facts = {"sites": found.sites, "refused": found.refused, "limiting_factor": found.limiting_factor or ""}
            proposals.append(species.limit_proposals.create(source=source, limits=found.proposed, **facts))
    return proposals


@transaction.atomic
def accept(proposal: LimitProposal, curator: User | None) -> None:
    """A limit that has since been made wider still is left alone."""
    species = editing.locked(proposal.species)
    revision = Revision(origin=Revision.Origin.RECORDS, author=curator, note=proposal.source)
    editing.check_and_store(species, limits.accepted(species.as_entry(), proposal.limits, proposal.source), revision)
    proposal.delete()
