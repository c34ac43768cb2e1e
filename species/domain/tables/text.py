"""CSV as people save it: any common encoding and separator."""

import codecs
import contextlib
import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from reading.inputs import InputError
from species.domain.tables.table import IsHeading, Limits, Row, Table, header_score, tidy, under_header

SEPARATORS = ",;\t|"
SAMPLE_CHARACTERS = 200_000
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What plant lists hold beyond ASCII. The old code page that yields most of these is the right one.
_ACCENTED = "áàâäãåçéèêëíîïñóôöøúûüß"
_USUAL = re.compile(
    f"(?<=[A-Za-z])[{_ACCENTED}](?![0-9])|(?<![A-Za-z])[{_ACCENTED[:-1].upper()}](?=[a-z]{{2}})"
    "|(?<![a-z])[‘“°×½\xa0]|[’”…](?![a-z]{2})|–(?![a-z])"
)
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")

csv.field_size_limit(2**30)


def decode(content: bytes, encoding: str = "") -> str:
    encoding = encoding or _unicode_encoding(content)
    try:
        return content.decode(encoding).lstrip("\ufeff") if encoding else _decode_unmarked(content)
    except LookupError:
        raise InputError(f"“{encoding}” is not an encoding that we know. Try utf-8 or cp1252.") from None
    except UnicodeError:
        raise InputError(f"The file is not valid {encoding} text. Save it again as CSV UTF-8.") from None


def _unicode_encoding(content: bytes) -> str:
    marked = next((name for mark, name in _MARKS.items() if content.startswith(mark)), "")
    start = content[:200]
    if not marked and start.count(0) > len(start) / 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return marked


def _decode_unmarked(content: bytes) -> str:
    with contextlib.suppress(UnicodeDecodeError):
        return content.decode("utf-8-sig")
    # Line by line, because pasting one list under another mixes encodings.
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    old = b"".join(islice((line for line in lines if not _is_utf8(line)), 1000))
    page = max(_CODE_PAGES, key=lambda page: len(_USUAL.findall(old.decode(page, "replace"))))
    return "".join(line.decode("utf-8" if _is_utf8(line) else page, "replace") for line in lines)


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def read_delimited(text: str, is_heading: IsHeading, limits: Limits) -> Table:
    sample = text[:SAMPLE_CHARACTERS]
    if len(re.findall("[\0-\x08\x0e-\x19]", sample)) > len(sample) / 50:
        raise InputError("This is not a CSV, XLSX or JSON file. Save it as one of those.")

    def score(separator: str) -> tuple[int, int]:
        rows = csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
        filled = (Row(0, list(map(tidy, cells))) for cells in rows if "".join(cells).strip())
        return header_score(filled, is_heading)[:2]

    separator = max(SEPARATORS, key=score)
    # GBIF's files quote nothing, so a quotation mark in them is only a character.
    is_quoted = not (separator == "\t" and text.startswith("gbifID"))
    if is_quoted and max(text.count("\n"), text.count("\r")) > limits.rows:
        # Counting alone is many times quicker than reading.
        records = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        limits.check_rows(sum(map(any, records)) - 1)
    return under_header(_rows(text, separator, is_quoted), is_heading, limits)


def _rows(text: str, separator: str, is_quoted: bool) -> Iterator[Row]:
    record: list[str] = []

    def lines() -> Iterator[str]:
        for line in re.finditer(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text.rstrip("\x1a")):
            record.append(line[0])
            yield line[0]

    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE
    for number, cells in enumerate(csv.reader(lines(), delimiter=separator, quoting=quoting, skipinitialspace=True), 1):
        if len(record) > 1:
            _check_quotes(record, separator, number)
        record.clear()
        yield Row(number, list(map(tidy, cells)))


def _check_quotes(record: list[str], separator: str, number: int) -> None:
    """A quotation mark that is never closed would swallow the rows below it, unannounced."""
    padded = re.compile(rf'" +(?=[{re.escape(separator)}\r\n])')
    try:
        list(
            csv.reader(
                (padded.sub('"', line) for line in record), delimiter=separator, skipinitialspace=True, strict=True
            )
        )
    except csv.Error:
        raise InputError(f"Row {number} opens a quotation mark that is not closed. Close it or remove it.") from None
