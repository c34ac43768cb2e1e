"""A file's text as tidy lines, page by page."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from advisor.domain.evidence import limits
from reading.decoding import check_is_text, decode
from reading.inputs import InputError
from wording.messages import message

NOT_TEXT = message("report.format", "This is neither a PDF nor plain text. Save it as one of those.")
UNREADABLE = message(
    "report.unreadable", "This is neither a PDF nor plain text in an encoding that we can tell. Save it as UTF-8."
)
# How many lines at the top and the foot of a page may be a running header.
MARGIN_LINES = 3
_OTHER_FORMATS = re.compile(r"\s*(\{\\rtf|%!PS|<\?xml|<!doctype html|<html)", re.I)
_INVISIBLE = re.compile("\x1b\\[[\\d;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ud800-\udfff\ufeff\ufffe\uffff]")
# PDFium joins a word that was broken at the end of a line, and leaves this mark for the hyphen.
_BROKEN_WORD = re.compile("\\b(\\w+)[\ufffe\x02](\\w+)")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


@dataclass(frozen=True)
class Page:
    # None in a text that has no form feeds.
    number: int | None
    # An empty one parts two paragraphs.
    lines: tuple[str, ...]


def text_pages(content: bytes, encoding: str = "") -> list[Page]:
    text = decode(content, UNREADABLE, encoding)
    check_is_text(text, UNREADABLE)
    if _OTHER_FORMATS.match(text[:100_000]):
        raise InputError(NOT_TEXT)
    limits.check_text(text)
    texts = text.rstrip().split("\f")
    limits.check_pages(len(texts))
    return numbered_pages(texts) if "\f" in text else [Page(None, _lines(text))]


def numbered_pages(texts: Sequence[str]) -> list[Page]:
    words = set(re.findall(r"\w+", " ".join(texts).lower()))

    def mended(broken: re.Match[str]) -> str:
        whole = broken[1] + broken[2]
        return whole if whole.lower() in words else f"{broken[1]}-{broken[2]}"

    return [Page(number, _lines(_BROKEN_WORD.sub(mended, text))) for number, text in enumerate(texts, 1)]


def _lines(text: str) -> tuple[str, ...]:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text.replace("\r\r\n", "\n"))).translate(_LIGATURES)
    return tuple(" ".join(line.split()) for line in text.strip().splitlines())


def without_running_headers(pages: Sequence[Page]) -> list[Page]:
    """Drops the short lines that recur at the top or foot of many pages, whatever numbers they hold."""
    margins = [_margins(page) for page in pages]
    seen = Counter(pattern for margin in margins for pattern in set(margin.values()))
    # A book's headers change with each chapter, so ten pages are enough however long it is.
    often = max(3, min(10, len(pages) / 3))
    return [
        Page(page.number, tuple(line for at, line in enumerate(page.lines) if seen[margin.get(at, "")] < often))
        for page, margin in zip(pages, margins, strict=True)
    ]


def _margins(page: Page) -> dict[int, str]:
    filled = [at for at, line in enumerate(page.lines) if line]
    return {
        at: re.sub(r"\d+", "#", line)
        for at in filled[:MARGIN_LINES] + filled[-MARGIN_LINES:]
        if len(line := page.lines[at]) <= 120 and not line.endswith(".")
    }
