"""Measures retrieval alone, against the places that each relationship cites."""

from collections import defaultdict

from pydantic import BaseModel

from advisor.domain.evidence.numbers import missing_numbers
from advisor.domain.evidence.places import Place
from advisor.evidence.retrieval import supporting
from advisor.models import Finding, Passage, Relationship


class Miss(BaseModel):
    relationship: str
    cited: list[Place]
    # The best passages of the reports' own text. No finding is among them.
    retrieved: list[Place]


class Trials(BaseModel):
    hits: int = 0
    of: int = 0
    share: float | None = None
    misses: list[Miss] = []

    def add(self, relationship: str, cited: list[Place], retrieved: list[Place]) -> None:
        if any(place.holds(passage) for place in cited for passage in retrieved):
            self.hits += 1
        else:
            self.misses.append(Miss(relationship=relationship, cited=cited, retrieved=retrieved))
        self.of += 1
        self.share = self.hits / self.of


class Check(BaseModel):
    relationships: int
    unsupported: list[str] = []
    reports: int = 0
    passages: int = 0
    any_finding: Trials = Trials()
    main_finding: Trials = Trials()
    # Those whose report is ingested, but with no such page or section. They cannot be measured.
    unlocated_findings: dict[str, Place] = {}
    missing_numbers: dict[str, list[str]] = {}


def check_evidence() -> Check:
    relationships = Relationship.objects.filter(is_active=True).defer("embedding").prefetch_related("more_findings")
    supports = supporting([each.key for each in relationships])
    rows = Passage.objects.values_list("pk", "document__key", "section", "page")
    places = {pk: Place(key, section, page) for pk, key, section, page in rows}
    check = Check(relationships=len(relationships))
    located = _compare_findings(places, check)
    for relationship in relationships:
        cited = [relationship.finding_id, *(each.pk for each in relationship.more_findings.all())]
        found = [each for each in supports[relationship.key] if each.id in places]
        if not {places[each.id].document for each in found} & {places[pk].document for pk in cited}:
            check.unsupported.append(relationship.key)
        retrieved = [places[each.id] for each in found if not each.is_restatement]
        for trials, findings in ((check.any_finding, cited), (check.main_finding, cited[:1])):
            if wanted := list(dict.fromkeys(places[pk] for pk in findings if pk in located)):
                trials.add(relationship.key, wanted, retrieved)
    return check


def _compare_findings(places: dict[int, Place], check: Check) -> set[int]:
    """Checks each finding against the text at its place, and returns the ids of those that have such text."""
    reports: dict[str, dict[Place, list[str]]] = defaultdict(lambda: defaultdict(list))
    rows = Passage.objects.from_reports().values_list("document__key", "section", "page", "text")
    for key, section, page, text in rows:
        reports[key][Place(key, section, page)].append(text)
    check.reports, check.passages, located = len(reports), len(rows), set()
    for finding in Finding.objects.filter(document__key__in=list(reports), pk__in=places):
        cited = places[finding.pk]
        there = [text for place, texts in reports[cited.document].items() if cited.holds(place) for text in texts]
        if not there:
            check.unlocated_findings[str(finding.key)] = cited
            continue
        located.add(finding.pk)
        if missing := missing_numbers(finding.text, "\n".join(there)):
            check.missing_numbers[str(finding.key)] = missing
    return located
