"""XLSX workbooks."""

import datetime
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from reading.inputs import InputError, refusal
from reading.tables.cells import tidy
from reading.tables.table import EMPTY, MAX_COLUMNS, Limits, Row, Subject, Table, header_score, under_header
from wording.messages import Message, joined, listed, message

# A workbook's XML is far larger than the same rows as CSV.
UNPACKED_FACTOR = 8
CHUNK_BYTES = 2**20
# The list of merged cells follows the last row.
MERGES_BYTES = 8 * 2**20
DAMAGED = message("workbook.damaged", "The workbook is damaged. Open it and save it again, as XLSX or CSV.")

# A column, and its first and last row.
Merge = tuple[int, int, int]


class WhichSheetError(InputError):
    def __init__(self, why: Message, sheets: list[str]) -> None:
        choose = message("workbook.choose", "Choose one of: {sheets}.", sheets=listed(sheets, "comma"))
        super().__init__(joined([why, choose]), "sheet")
        self.sheets = sheets


def read_workbook(archive: zipfile.ZipFile, content: bytes, subject: Subject, sheet: str) -> Table:
    # Imported here, since it is large and few processes need it.
    import openpyxl

    limits = subject.limits
    if sum(part.file_size for part in archive.infolist()) > UNPACKED_FACTOR * limits.bytes:
        most = UNPACKED_FACTOR * limits.megabytes
        raise refusal("workbook.size", "The workbook unpacks to over {most} MB. Split it.", most=str(most))
    merges = {
        name: _scan(archive, name, limits)
        for name in archive.namelist()
        if name.startswith("xl/worksheets/") and name.endswith(".xml")
    }
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    # openpyxl lets through whatever its parsers raise.
    except Exception:
        raise InputError(DAMAGED) from None

    sheets: dict[str, Any] = {
        each.title: each for each in book.worksheets if each.sheet_state == "visible" or each.title == sheet
    }
    if sheet and sheet not in sheets:
        why = message("workbook.no_sheet", "The workbook has no sheet called “{sheet}”.", sheet=sheet)
        raise WhichSheetError(why, list(sheets))
    if not sheets:
        raise InputError(EMPTY)
    if not sheet:
        known = {title: header_score(_rows(each), subject)[0] for title, each in sheets.items()}
        # One known word on a sheet of notes does not make it a list.
        lists = [title for title, count in known.items() if count >= min(max(known.values()), 2)]
        if len(lists) > 1 and any(known.values()):
            raise WhichSheetError(message("workbook.several", "More than one sheet could be the list."), lists)
        sheet = lists[0]
    rows = _filled_down(_rows(sheets[sheet]), merges.get(sheets[sheet]._worksheet_path, []))
    return under_header(rows, subject, is_ragged=True)


def _scan(archive: zipfile.ZipFile, name: str, limits: Limits) -> list[Merge]:
    """Counts a sheet's rows, since parsing it only to refuse it would take minutes, and finds its merged cells."""
    from openpyxl.utils import column_index_from_string

    rows, rest = 0, b""
    with archive.open(name) as part:
        while chunk := part.read(CHUNK_BYTES):
            *whole, rest = (rest[-MERGES_BYTES:] + chunk).split(b"</row>")
            rows += sum(b"</v>" in row or b"</is>" in row for row in whole)
            limits.check_rows(rows - 1)
    return [
        (column_index_from_string(column.decode()) - 1, int(top), int(bottom))
        for column, top, bottom in re.findall(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]+(\d{1,7})"', rest)
    ]


def _filled_down(rows: Iterator[Row], merges: list[Merge]) -> Iterator[Row]:
    """A cell merged over several rows speaks for each of them."""
    starting = defaultdict(list)
    for column, top, bottom in merges:
        starting[top].append((column, bottom))
    spanning: dict[int, tuple[str, int]] = {}
    for row in rows:
        for column, (text, bottom) in spanning.items():
            if row.number <= bottom:
                row.cells.extend([""] * (column + 1 - len(row.cells)))
                row.cells[column] = text
        spanning |= {at: (row.cells[at], bottom) for at, bottom in starting.get(row.number, ()) if at < len(row.cells)}
        yield row


def _rows(sheet: Any) -> Iterator[Row]:
    # Some programs record the wrong size for a sheet.
    sheet.reset_dimensions()
    try:
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if any(value is not None for value in values):
                yield Row(number, list(map(_text, values[: MAX_COLUMNS + 1])))
    except Exception:
        raise InputError(DAMAGED) from None


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    return "" if value is None else tidy(str(value).replace("_x000D_", ""))
