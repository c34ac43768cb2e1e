"""The catalogue as files. Each imports again with no change, and no cell runs as a formula."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence

from reading.tables.cells import defused
from species.domain import fixture_files
from species.domain.cells import exact_cell
from species.domain.entry import FIELD_NAMES, Entry, as_plain_data

# Format -> the file's extension.
FORMATS = {"csv": "csv", "xlsx": "xlsx", "fixtures": "zip"}
_NOT_IN_XML = re.compile(r"[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def as_csv(entries: Iterable[Entry]) -> bytes:
    rows = ([exact_cell(name, value) for name, value in as_plain_data(entry).items()] for entry in entries)
    return csv_of(FIELD_NAMES, rows)


def csv_of(header: Sequence[str], rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    # Every cell is quoted, or a spreadsheet that splits on semicolons would find new cells inside ours.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(header)
    writer.writerows(map(defused, row) for row in rows)
    # Without the mark, Excel garbles every Indian script.
    return text.getvalue().encode("utf-8-sig")


def fit_for_xml(text: str) -> str:
    return _NOT_IN_XML.sub("", text)


def as_xlsx(entries: Iterable[Entry]) -> bytes:
    # Imported here, since it is large and few processes need it.
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Species")
    sheet.freeze_panes = "C2"
    for letter in "AB":
        sheet.column_dimensions[letter].width = 30
    sheet.append(FIELD_NAMES)

    def cell(name: str, value: object) -> object:
        if type(value) in (int, float):
            return value
        if not (text := defused(fit_for_xml(exact_cell(name, value)))):
            return None
        written = WriteOnlyCell(sheet, text)
        # As text, so that editing "3; 4" or "6-9" cannot turn it into a date.
        written.data_type, written.number_format = "s", "@"
        return written

    for entry in entries:
        sheet.append([cell(name, value) for name, value in as_plain_data(entry).items()])
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def as_fixtures(entries: Iterable[Entry], folders: Mapping[str, str]) -> dict[str, str]:
    """Each file's text by its path under fixtures/species. `folders` say where the shipped slugs lie."""
    return {
        f"{folders.get(entry.slug) or fixture_files.usual_folder(entry)}/{entry.slug}.yaml": fixture_files.dump(entry)
        for entry in entries
    }


def export(entries: Iterable[Entry], file_format: str, folders: Mapping[str, str]) -> bytes:
    if file_format != "fixtures":
        return as_xlsx(entries) if file_format == "xlsx" else as_csv(entries)
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in as_fixtures(entries, folders).items():
            archive.writestr(f"fixtures/species/{path}", text)
    return output.getvalue()
