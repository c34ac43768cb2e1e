"""Chooses the document to which a file belongs, or makes one."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from pathlib import PurePath

from anyascii import anyascii
from django.core.exceptions import ValidationError
from django.utils.text import slugify

from advisor.domain.evidence.recognition import Known, is_revision, keeps_most, recognise
from advisor.evidence.reading import Report
from advisor.models import Document, Finding
from reading.inputs import InputError, clean_text, printable, refusal
from wording.messages import Message, counted, joined, marked, message

_DETAILS = {
    "short_name": message("report.short_name", "short name"),
    "citation": message("report.citation", "citation"),
    "url": message("report.url", "url"),
    "licence": message("report.licence", "licence"),
}


class DoubtError(InputError):
    """The file can be stored, but only if whoever sent it says that they mean this."""


@dataclass(frozen=True)
class Details:
    """What a host says about a file. Any of it may be blank."""

    document: str = ""
    short_name: str = ""
    citation: str = ""
    url: str = ""
    licence: str = ""

    @property
    def description(self) -> dict[str, str]:
        """The fields of a document that were given."""
        given = {
            name: clean_text(text, what, 2000) for name, what in _DETAILS.items() if (text := vars(self)[name]).strip()
        }
        try:
            Document._meta.get_field("url").clean(given.get("url", ""), None)
        except ValidationError:
            raise refusal("report.bad_url", "“{url}” is not a web address.", url=printable(self.url)) from None
        return given


def passages(count: int) -> Message:
    return counted("report.passage_count", "{count} passage", "{count} passages", count)


def chosen(key: str) -> Document:
    if document := Document.objects.filter(key=slugify(key)).first() or Document.objects.filter(key=key).first():
        return document
    template = marked("There is no document with the key “{key}”. `ingest_evidence --list` shows them.")
    raise refusal("report.no_document", template, key=printable(key))


def recognised(name: str, report: Report) -> Document | None:
    documents = {each.key: each for each in Document.objects.select_related("ingestion").order_by("key")}
    named = documents.get(_key_for(name))
    # A release's keys are too particular to be a coincidence.
    if named and (named.shipped_digest or not hasattr(named, "ingestion")):
        return named
    if found := _looks_like(report):
        return found
    same_name = (each for each in documents.values() if hasattr(each, "ingestion") and each.ingestion.file_name == name)
    return next((each for each in (named, *same_name) if each and is_revision(_text_of(each), _texts(report))), None)


def check_fit(document: Document, name: str, report: Report, holder: Document | None, *, is_picked: bool) -> None:
    """Raises DoubtError if the file would cost a document its passages, or be quoted under another's name.

    A document that `is_picked` from a list may be a slip of the hand, as one whose key was typed is not.
    """
    doubts, held, title = [], _text_of(document), document.short_name
    if holder and holder != document:
        template = marked("Its text is held as {other}, which would lose it.")
        doubts.append(message("report.held_elsewhere", template, other=holder.short_name))
    elif not holder and (likeness := _looks_like(report)) not in (None, document):
        template = marked("It looks like {other}, but would be quoted as {title}.")
        doubts.append(message("report.like_another", template, other=str(likeness), title=title))
    elif is_picked and document.shipped_digest and not held and recognised(name, report) != document:
        template = marked("We cannot tell that it is {title}, and it would be quoted as that.")
        doubts.append(message("report.unrecognised", template, title=title))
    if not keeps_most(held, _texts(report)):
        template = marked("It lacks most of the text that we hold of {title}, whose {passages} would go.")
        doubts.append(message("report.lacks_text", template, title=title, passages=passages(len(held))))
    if doubts:
        raise DoubtError(joined(doubts))


def _looks_like(report: Report) -> Document | None:
    documents, cited = Document.objects.in_bulk(field_name="key"), defaultdict(set)
    for key, section in Finding.objects.values_list("document__key", "section"):
        cited[key].add(section)
    known = [Known(key, each.citation, each.url, frozenset(cited[key])) for key, each in documents.items()]
    return documents.get(recognise(report.pages, {chunk.section for chunk in report.chunks}, known))


def _text_of(document: Document) -> list[str]:
    return list(document.passages.filter(key=None).values_list("text", flat=True))


def _texts(report: Report) -> list[str]:
    return [chunk.text for chunk in report.chunks]


def create(name: str) -> Document:
    stem, taken = _key_for(name), set(Document.objects.values_list("key", flat=True))
    key = next(key for n in count(1) if (key := stem if n == 1 else f"{stem}-{n}") not in taken)
    return Document.objects.create(key=key, short_name=PurePath(name).stem or key, citation=name)


def _key_for(name: str) -> str:
    return slugify(anyascii(PurePath(name).stem))[:90] or "report"
