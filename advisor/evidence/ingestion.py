"""Stores a report's passages: all of them, with their vectors, or none."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.template.defaultfilters import pluralize
from django.utils import timezone

from advisor.domain.evidence.chunks import Chunk, digest_of
from advisor.evidence import documents, retrieval
from advisor.evidence.documents import Details
from advisor.evidence.embeddings import BATCH_SIZE, passage_vectors
from advisor.evidence.reading import Report, read_report
from advisor.models import Document, Ingestion, Passage
from common import locks
from language_models import encoder
from reading.inputs import InputError, printable

# Told how many passages have their vectors, and how many there are.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Outcome:
    document: Document
    added: int = 0
    replaced: int = 0
    is_new_document: bool = False
    notes: tuple[str, ...] = ()

    @property
    def summary(self) -> str:
        name = f"{self.document.short_name} ({self.document.key})"
        if not self.added:
            return " ".join((f"Already ingested as {name}. Nothing was added.", *self.notes))
        where = f"a new document, {name}" if self.is_new_document else name
        instead = f", in place of {self.replaced:,}" if self.replaced else ""
        return " ".join((f"Added {self.added:,} passage{pluralize(self.added)} to {where}{instead}.", *self.notes))


def ingest(
    name: str,
    content: bytes,
    details: Details,
    progress: Progress | None = None,
    keep: Collection[str] = (),
    *,
    replaces: bool = False,
    is_picked: bool = False,
) -> Outcome:
    """Raises InputError, having changed nothing, if it cannot be read or would replace the text of a key in `keep`.

    Unless it `replaces`, it raises DoubtError for a file that seems not to be its document's.
    """
    name, description = printable(name, 200), details.description
    chosen = documents.chosen(details.document) if details.document else None
    report = read_report(name, content)
    digest = digest_of(report.chunks)

    def destination() -> Document | None:
        holder = _document_with(digest)
        document = chosen or holder or documents.recognised(name, report)
        if document and document.key in keep:
            raise InputError(
                f"It is another version of {document.key}, which an earlier file has just supplied. "
                "Ingest it alone to replace that."
            )
        if document and not replaces:
            documents.check_fit(document, name, report, holder, is_picked=is_picked)
        return document

    # Embedding takes long, so it comes after a first look and before the lock.
    vectors = None
    if not _holder(digest, report, chosen):
        destination()
        vectors = _vectors(report.chunks, progress)
    with transaction.atomic():
        locks.hold_until_commit("evidence ingestion")
        if holder := _holder(digest, report, chosen):
            outcome = Outcome(holder)
        else:
            outcome = _store(destination(), name, digest, report, vectors or _vectors(report.chunks, progress))
        outcome = _describe(outcome, description)
    retrieval.prepare()
    return outcome


def _document_with(digest: str) -> Document | None:
    return Document.objects.filter(ingestion__digest=digest).first()


def _holder(digest: str, report: Report, chosen: Document | None) -> Document | None:
    """The document that already has all of this text, unless the host wants it in another."""
    holder = _document_with(digest)
    if holder and chosen in (None, holder) and holder.passages.filter(key=None).count() == len(report.chunks):
        return holder
    return None


def _vectors(chunks: Sequence[Chunk], progress: Progress | None) -> list[Any]:
    vectors: list[Any] = []
    for start in range(0, len(chunks), BATCH_SIZE):
        if progress:
            progress(start, len(chunks))
        batch = chunks[start : start + BATCH_SIZE]
        vectors.extend(passage_vectors([(chunk.heading, chunk.text) for chunk in batch]))
    if progress:
        progress(len(chunks), len(chunks))
    return vectors


def _store(known: Document | None, name: str, digest: str, report: Report, vectors: Sequence[Any]) -> Outcome:
    document, notes = known or documents.create(name), []
    if (other := _document_with(digest)) and other != document:
        Passage.objects.from_reports().filter(document=other).delete()
        other.ingestion.delete()
        notes.append(f"They were moved from {other.key}.")
    replaced, _ = Passage.objects.from_reports().filter(document=document).delete()
    model = encoder.model_name()
    Passage.objects.bulk_create(
        (
            Passage(document=document, embedding=vector, embedding_model=model, **vars(chunk))
            for chunk, vector in zip(report.chunks, vectors, strict=True)
        ),
        batch_size=500,
    )
    Ingestion.objects.update_or_create(
        document=document, defaults={"file_name": name, "digest": digest, "ingested_at": timezone.now()}
    )
    if blank := report.pages_without_text:
        notes.append(f"{blank:,} of its {len(report.pages):,} pages had no text to read.")
    return Outcome(document, len(report.chunks), replaced, not known, tuple(notes))


def _describe(outcome: Outcome, description: dict[str, str]) -> Outcome:
    document = outcome.document
    changes = {field: value for field, value in description.items() if getattr(document, field) != value}
    if not changes:
        return outcome
    if document.shipped_digest:
        note = "It keeps the citation and licence that it was shipped with. Change those in the admin."
        return replace(outcome, notes=(*outcome.notes, note))
    Document.objects.filter(pk=document.pk).update(**changes)
    document.refresh_from_db()
    return outcome if outcome.is_new_document else replace(outcome, notes=(*outcome.notes, "Its details were updated."))
