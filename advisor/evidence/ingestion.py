"""Stores a report's passages: all of them, with their vectors, or none."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.utils import timezone

from advisor.domain.evidence.chunks import Chunk, digest_of
from advisor.evidence import documents, retrieval
from advisor.evidence.documents import Details
from advisor.evidence.embeddings import BATCH_SIZE, passage_vectors
from advisor.evidence.reading import Report, read_report
from advisor.models import Document, Ingestion, Passage
from common import locks
from language_models import encoder
from reading.inputs import printable, refusal
from wording.messages import Message, Param, joined, marked, message

# Told how many passages have their vectors, and how many there are.
Progress = Callable[[int, int], None]


@dataclass
class Outcome:
    document: Document
    added: int = 0
    replaced: int = 0
    is_new_document: bool = False
    notes: list[Message] = field(default_factory=list)

    @property
    def summary(self) -> Message:
        where: Param = f"{self.document.short_name} ({self.document.key})"
        if not self.added:
            first = message("report.known", "Already ingested as {where}. Nothing was added.", where=where)
            return joined([first, *self.notes])
        if self.is_new_document:
            where = message("report.new_document", "a new document, {name}", name=where)
        if self.replaced:
            where = message("report.instead", "{where}, in place of {count}", where=where, count=self.replaced)
        added = documents.passages(self.added)
        return joined([message("report.added", "Added {added} to {where}.", added=added, where=where), *self.notes])


def ingest(
    name: str,
    content: bytes,
    details: Details,
    progress: Progress = lambda embedded, total: None,
    keep: Collection[str] = (),
    *,
    replaces: bool = False,
    is_picked: bool = False,
    encoding: str = "",
) -> Outcome:
    """Raises InputError, having changed nothing, if it cannot be read or would replace the text of a key in `keep`.

    Unless it `replaces`, it raises DoubtError for a file that seems not to be its document's.
    """
    name, description = printable(name, 200), details.description
    chosen = documents.chosen(details.document) if details.document else None
    report = read_report(name, content, encoding)
    digest = digest_of(report.chunks)

    def destination() -> Document | None:
        holder = _document_with(digest)
        document = chosen or holder or documents.recognised(name, report)
        if document and document.key in keep:
            raise refusal(
                "report.just_supplied",
                "It is another version of {key}, which an earlier file has just supplied. "
                "Ingest it alone to replace that.",
                key=document.key,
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
        _describe(outcome, description)
    retrieval.prepare()
    return outcome


def _document_with(digest: str) -> Document | None:
    return Document.objects.filter(ingestion__digest=digest).first()


def _holder(digest: str, report: Report, chosen: Document | None) -> Document | None:
    """The document that already has all of this text, unless the host wants it in another."""
    holder = _document_with(digest)
    is_whole = holder and holder.passages.filter(key=None).count() == len(report.chunks)
    return holder if is_whole and chosen in (None, holder) else None


def _vectors(chunks: Sequence[Chunk], progress: Progress) -> list[Any]:
    vectors: list[Any] = []
    for start in range(0, len(chunks), BATCH_SIZE):
        progress(start, len(chunks))
        batch = chunks[start : start + BATCH_SIZE]
        vectors.extend(passage_vectors([(chunk.heading, chunk.text) for chunk in batch]))
    progress(len(chunks), len(chunks))
    return vectors


def _store(known: Document | None, name: str, digest: str, report: Report, vectors: Sequence[Any]) -> Outcome:
    document, notes = known or documents.create(name), []
    if (other := _document_with(digest)) and other != document:
        Passage.objects.from_reports().filter(document=other).delete()
        other.ingestion.delete()
        notes.append(message("report.moved", "They were moved from {key}.", key=other.key))
    replaced, _ = Passage.objects.from_reports().filter(document=document).delete()
    model = encoder.model_name()
    pairs = zip(report.chunks, vectors, strict=True)
    rows = (Passage(document=document, embedding=vector, embedding_model=model, **vars(each)) for each, vector in pairs)
    Passage.objects.bulk_create(rows, batch_size=500)
    origin = {"file_name": name, "digest": digest, "ingested_at": timezone.now()}
    Ingestion.objects.update_or_create(document=document, defaults=origin)
    if blank := report.pages_without_text:
        template = marked("{blank} of its {pages} pages had no text to read.")
        notes.append(message("report.blank_pages", template, blank=blank, pages=len(report.pages)))
    return Outcome(document, len(report.chunks), replaced, not known, notes)


def _describe(outcome: Outcome, description: dict[str, str]) -> None:
    document = outcome.document
    changes = {name: value for name, value in description.items() if getattr(document, name) != value}
    if changes and document.shipped_digest:
        template = marked("It keeps the citation and licence that it was shipped with. Change those in the admin.")
        outcome.notes.append(message("report.shipped", template))
    elif changes:
        Document.objects.filter(pk=document.pk).update(**changes)
        document.refresh_from_db()
        if not outcome.is_new_document:
            outcome.notes.append(message("report.described", "Its details were updated."))
