"""Searches every passage with a relationship's own text. It is never told what the relationship cites."""

from collections.abc import Iterable, Mapping

from django.db import connection
from django.db.backends.utils import CursorWrapper

from advisor.domain.evidence.ranking import Pool, Words
from language_models import encoder

# The action is left out: it says how to do the work, and reports say why it works.
QUERY_FIELDS = ("title", "mechanism", "effect")

_WORDS = "SELECT lexeme, positions FROM unnest(to_tsvector('english', %s))"
_PASSAGES = "SELECT id, key IS NOT NULL, document_id, section, page, length(words) FROM advisor_passage ORDER BY id"
_POSTINGS = """
    SELECT lexeme, json_agg(id), json_agg(positions)
    FROM advisor_passage, unnest(words) WHERE lexeme = ANY(%s) GROUP BY lexeme
"""
_VECTOR = "SELECT embedding::text FROM advisor_relationship WHERE key = %s AND embedding_model = %s"
_SIMILARITIES = """
    SELECT array_agg(id), array_agg(1 - (embedding <=> %s::vector))
    FROM advisor_passage WHERE embedding_model = %s AND embedding IS NOT NULL
"""


def search(queries: Mapping[str, str]) -> dict[str, list[int]]:
    """For each key and its text, the ids of its best report passages and then of its best findings."""
    with connection.cursor() as cursor:
        words: dict[str, Words] = {}
        for key, text in queries.items():
            cursor.execute(_WORDS, [text])
            words[key] = dict(cursor.fetchall())
        pools = _pools(cursor, {word for each in words.values() for word in each})
        found = {}
        for key in words:
            similarities = _similarities(cursor, key)
            found[key] = [pk for pool in pools for pk in pool.best(words[key], similarities)]
    return found


def _pools(cursor: CursorWrapper, words: Iterable[str]) -> tuple[Pool, Pool]:
    reports, findings = Pool(), Pool()
    seats: dict[int, tuple[Pool, int]] = {}
    cursor.execute(_PASSAGES)
    for pk, is_finding, document, section, page, length in cursor.fetchall():
        pool = findings if is_finding else reports
        seats[pk] = pool, len(pool.ids)
        pool.ids.append(pk)
        pool.lengths.append(length)
        pool.places.append((document, page or section) if (page or section) and not is_finding else pk)
    cursor.execute(_POSTINGS, [sorted(words)])
    for word, ids, positions in cursor.fetchall():
        for pk, each in zip(ids, positions, strict=True):
            # It may have been ingested since the first query.
            if pk in seats:
                pool, index = seats[pk]
                pool.postings.setdefault(word, {})[index] = each
    return reports, findings


def _similarities(cursor: CursorWrapper, key: str) -> dict[int, float]:
    """An exact scan in pgvector. It is empty while the relationship's own vector is missing."""
    cursor.execute(_VECTOR, [key, encoder.model_name()])
    if not (vector := (cursor.fetchone() or [None])[0]):
        return {}
    cursor.execute(_SIMILARITIES, [vector, encoder.model_name()])
    ids, cosines = cursor.fetchone()
    return dict(zip(ids or (), cosines or (), strict=True))
