"""The passages that support a relationship, as a reader sees them."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence

from django.db import connection

from advisor.domain import replies
from advisor.domain.evidence import ranking
from advisor.domain.evidence.places import Place
from advisor.evidence.search import QUERY_FIELDS, search
from advisor.models import Passage, Relationship, Shortlist
from language_models import encoder

# Raise this when a change to the search should reach shortlists that hosts have stored.
SEARCH_VERSION = 3
_STATE_OF_PASSAGES = """
    SELECT count(*), sum(hashtextextended(concat_ws(' ', id, document_id, page, checksum), 0)) FROM advisor_passage
"""


def supporting(keys: Sequence[str]) -> dict[str, list[replies.Passage]]:
    """For each key, the best three passages of ingested reports, and then the best three findings.

    It never calls the encoder. While a relationship's vector is missing, its words alone are used.
    """
    shortlists, cited = _shortlists(keys), _cited(keys)
    rows = Passage.objects.select_related("document").defer("embedding", "words")
    passages = rows.in_bulk({pk for ids in shortlists.values() for pk in ids})
    return {
        key: [_support(passages[pk], cited[key]) for pk in shortlists.get(key, []) if pk in passages] for key in keys
    }


def prepare() -> None:
    """Brings every shortlist up to date, so that no reader waits for a search."""
    keys = list(Relationship.objects.values_list("key", flat=True))
    Shortlist.objects.exclude(pk__in=keys).delete()
    _shortlists(keys)


def _shortlists(keys: Sequence[str]) -> dict[str, list[int]]:
    # Read before the search, so a change made during it leaves a shortlist that is seen to be stale.
    with connection.cursor() as cursor:
        cursor.execute(_STATE_OF_PASSAGES)
        shared = (SEARCH_VERSION, encoder.model_name(), cursor.fetchone())
    relationships = Relationship.objects.filter(key__in=keys).order_by("key")
    rows = {row[0]: row for row in relationships.values_list("key", "embedding_model", *QUERY_FIELDS)}
    bases = {key: hashlib.sha256(repr((shared, row)).encode()).hexdigest() for key, row in rows.items()}
    held = dict(Shortlist.objects.filter(pk__in=keys, basis__in=bases.values()).values_list("pk", "passage_ids"))
    if stale := {key: " ".join(ranking.query_parts(*row[2:])) for key, row in rows.items() if key not in held}:
        held |= search(stale)
        Shortlist.objects.bulk_create(
            [Shortlist(key, bases[key], held[key]) for key in stale],
            update_conflicts=True,
            unique_fields=["relationship_key"],
            update_fields=["basis", "passage_ids"],
        )
    return held


def _cited(keys: Sequence[str]) -> dict[str, dict[int, Place]]:
    """By the finding's id."""
    cited: dict[str, dict[int, Place]] = defaultdict(dict)
    for link in ("finding", "more_findings"):
        columns = (f"{link}__{name}" for name in ("pk", "document__key", "section", "page"))
        for key, pk, *place in Relationship.objects.filter(key__in=keys).values_list("key", *columns):
            if pk:
                cited[key][pk] = Place(*place)
    return cited


def _support(passage: Passage, cited: dict[int, Place]) -> replies.Passage:
    document = passage.document
    place = Place(document.key, passage.section, passage.page)
    return replies.Passage(
        id=passage.pk,
        text=passage.text,
        document=document.short_name,
        citation=document.citation,
        url=document.url,
        licence=document.licence,
        section=passage.section,
        page=passage.page,
        is_restatement=passage.key is not None,
        is_model_written=passage.is_model_written,
        is_cited=passage.pk in cited or any(each.holds(place) for each in cited.values()),
    )
