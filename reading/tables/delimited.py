"""CSV as people save it: with any common separator."""

import csv
import io
import re
from collections.abc import Iterator
from functools import partial

from reading.inputs import refusal
from reading.tables.cells import tidy
from reading.tables.table import Row, Subject, Table, header_score, under_header
from wording.messages import marked

SEPARATORS = ",;\t|"
SAMPLE_CHARACTERS = 200_000

csv.field_size_limit(2**30)
_reader = partial(csv.reader, skipinitialspace=True)


def read_delimited(text: str, subject: Subject) -> Table:
    def score(separator: str) -> tuple[int, int]:
        rows = _reader(io.StringIO(text[:SAMPLE_CHARACTERS], newline=""), delimiter=separator)
        filled = (Row(0, list(map(tidy, cells))) for cells in rows if "".join(cells).strip())
        return header_score(filled, subject)[:2]

    separator = max(SEPARATORS, key=score)
    is_quoted = not (separator == "\t" and text.startswith(subject.unquoted_openings))
    if is_quoted and max(text.count("\n"), text.count("\r")) > subject.limits.rows:
        # Counting alone is many times quicker than reading.
        records = _reader(io.StringIO(text, newline=""), delimiter=separator)
        subject.limits.check_rows(sum(map(any, records)) - 1)
    return under_header(_rows(text, separator, is_quoted), subject)


def _rows(text: str, separator: str, is_quoted: bool) -> Iterator[Row]:
    record: list[str] = []

    def lines() -> Iterator[str]:
        for line in re.finditer(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text.rstrip("\x1a")):
            record.append(line[0])
            yield line[0]

    rows = _reader(lines(), delimiter=separator, quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE)
    for number, cells in enumerate(rows, 1):
        if len(record) > 1:
            _check_quotes(record, separator, number)
        record.clear()
        yield Row(number, list(map(tidy, cells)))


def _check_quotes(record: list[str], separator: str, number: int) -> None:
    """A quotation mark that is never closed would swallow the rows below it, unannounced."""
    padded = re.compile(rf'" +(?=[{re.escape(separator)}\r\n])')
    try:
        list(_reader((padded.sub('"', line) for line in record), delimiter=separator, strict=True))
    except csv.Error:
        template = marked("Row {row} opens a quotation mark that is not closed. Close it or remove it.")
        raise refusal("table.open_quote", template, row=str(number)) from None
