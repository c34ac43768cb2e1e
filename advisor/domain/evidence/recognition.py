"""Tells which known document a file is. A wrong answer would replace a report's text, so any doubt means no answer."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from advisor.domain.evidence.pages import Page

# Enough for a cover, a title page and a list of authors.
OPENING_LINES = 120
TITLE_LINES = 40
FIRST_LINES = 8
_DOI = re.compile(r"10\.\d{4,9}/[^\s\"<>]+")
# As in "PPA16-22", which only one report has, unlike "4.1".
_OWN_LABEL = re.compile(r"[A-Z]{3,}\d+-\w+")


@dataclass(frozen=True)
class Known:
    key: str
    citation: str
    url: str
    cited_sections: frozenset[str] = frozenset()


def recognise(pages: Sequence[Page], sections: Collection[str], known: Sequence[Known]) -> str | None:
    """The key of the one document that fits: by its DOI, or else by the labels of its paragraphs, or else its title."""
    opening = _opening(pages)
    lines, dois, first_dois = _whole_lines(opening), _dois(" ".join(opening)), _dois(" ".join(opening[:FIRST_LINES]))
    own_labels = set(filter(_OWN_LABEL.fullmatch, sections))
    words = set(_plain(" ".join(opening)).split())

    def has_lines_to_itself(phrase: str) -> bool:
        # A citation may cut a long title short.
        return phrase in lines or (len(phrase.split()) >= 8 and any(line.startswith(phrase) for line in lines))

    def by_doi(document: Known) -> bool:
        # Papers mention the DOIs of others, though not at the very top.
        own = _dois(f"{document.url} {document.citation}")
        return bool(own & first_dois or (own & dois and has_lines_to_itself(_title(document.citation)[-1])))

    def by_labels(document: Known) -> bool:
        return bool(own_labels & document.cited_sections)

    def by_title(document: Known) -> bool:
        *series, own = _title(document.citation)
        if not series:
            return has_lines_to_itself(own) and _plain(document.citation).partition(" ")[0] in words
        return has_lines_to_itself(own) and all(_is_named(each, opening) for each in series)

    for test in (by_doi, by_labels, by_title):
        if keys := [document.key for document in known if test(document)]:
            return keys[0] if len(keys) == 1 else None
    return None


def is_revision(old: Iterable[str], new: Iterable[str]) -> bool:
    """Whether they are versions of one text, as two files called `report.pdf` may not be."""
    first, second = _runs(old, 2), _runs(new, 2)
    return len(first & second) >= min(len(first), len(second)) / 4


def keeps_most(old: Iterable[str], new: Iterable[str]) -> bool:
    """Whether half of the old text's runs of four words are in the new. Two reports on one subject share few."""
    first, second = _runs(old, 4), _runs(new, 4)
    return len(first & second) >= len(first) / 2


def _runs(texts: Iterable[str], length: int) -> set[tuple[str, ...]]:
    split = (_plain(text).split() for text in texts)
    return {tuple(words[at : at + length]) for words in split for at in range(len(words) - length + 1)}


def _opening(pages: Sequence[Page]) -> list[str]:
    lines = (re.sub(r"^(\[front\]|#+) ", "", line)[:500] for page in pages[:6] for line in page.lines if line)
    return list(islice(lines, OPENING_LINES))


def _whole_lines(opening: Sequence[str]) -> set[str]:
    """A title has its lines to itself, though it may take several, and follow a chapter's number."""
    lines = [_plain(line) for line in opening[:TITLE_LINES]]
    runs = {" ".join(lines[at : at + count]).strip() for at in range(len(lines)) for count in range(1, 7)}
    return (runs | {re.sub(r"^(chapter )?\d+ ", "", run) for run in runs}) - {""}


def _is_named(phrase: str, opening: Sequence[str]) -> bool:
    """It ends a line or comes before a colon, as a title does. In passing, a sentence would go on."""
    pattern = r"\W+".join(map(re.escape, phrase.split()))
    return bool(re.search(rf"\b{pattern}(:|$)", "\n".join(opening).casefold(), re.M))


def _title(citation: str) -> list[str]:
    """The phrases of the sentence after the year: any work of which it is part, and last its own name."""
    after_year = re.split(r"\b(?:19|20)\d\d[a-z]?\b\W*", citation, maxsplit=1)[1:]
    sentence = re.split(r"\. | \(", "".join(after_year))[0]
    return list(filter(None, map(_plain, re.split(r":|, Chapter \d+", sentence)))) or [""]


def _dois(text: str) -> set[str]:
    return {doi.rstrip(".,;)]").lower() for doi in _DOI.findall(text)}


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
