"""Keeps the vectors of passages and relationships in step with their text."""

from collections.abc import Callable, Sequence

import numpy as np
from django.db.models import QuerySet

from advisor.domain.evidence.ranking import query_parts
from advisor.evidence import retrieval
from advisor.evidence.search import QUERY_FIELDS
from advisor.models import Passage, Relationship
from language_models import encoder

BATCH_SIZE = 32
Progress = Callable[[str], None]
# The fields of each row.
Texts = Sequence[Sequence[str]]


def embed_stale(progress: Progress | None = None) -> int:
    """Returns how many vectors were stored. The encoder is not loaded unless one is needed."""
    stored = _embed(Relationship.objects.all(), QUERY_FIELDS, _query_vectors, progress)
    stored += _embed(Passage.objects.all(), ("heading", "text"), passage_vectors, progress)
    retrieval.prepare()
    return stored


def passage_vectors(passages: Texts) -> encoder.Vector:
    return encoder.encode([f"{heading}. {text}" if heading else text for heading, text in passages])


def _query_vectors(queries: Texts) -> encoder.Vector:
    """The mean of the parts' vectors, so that a short title is not lost beside a long mechanism."""
    each = encoder.encode([text for fields in queries for text in query_parts(*fields)])
    total = each.reshape(len(queries), -1, encoder.DIMENSIONS).sum(axis=1)
    vectors: encoder.Vector = total / np.linalg.norm(total, axis=1, keepdims=True)
    return vectors


def _embed(
    rows: QuerySet, fields: Sequence[str], encode: Callable[[Texts], encoder.Vector], progress: Progress | None
) -> int:
    stale = list(rows.exclude(embedding_model=encoder.model_name()).order_by("pk").values_list("pk", *fields))
    stored = 0
    for start in range(0, len(stale), BATCH_SIZE):
        batch = stale[start : start + BATCH_SIZE]
        if progress:
            what = rows.model._meta.verbose_name_plural
            progress(f"Embedding {what} {start + 1} to {start + len(batch)} of {len(stale)}")
        for (pk, *texts), vector in zip(batch, encode([row[1:] for row in batch]), strict=True):
            # Only if the text is still the one that was encoded: a slow task must not overwrite a newer edit.
            unchanged = rows.filter(pk=pk, **dict(zip(fields, texts, strict=True)))
            stored += unchanged.update(embedding=vector, embedding_model=encoder.model_name())
    return stored
