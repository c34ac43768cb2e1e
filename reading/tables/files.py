"""Tells a file's format by its content, since names lie, and unpacks it."""

import gzip
import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath

from reading.decoding import check_is_text, decode
from reading.inputs import refusal
from reading.tables import delimited, documents, workbook
from reading.tables.table import Subject, Table
from wording.messages import message

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
UNREADABLE = message(
    "table.unreadable",
    "This is not a CSV, XLSX or JSON file, or we cannot tell its encoding. Save it as one of those, in UTF-8.",
)


def read_table(content: bytes, subject: Subject, *, sheet: str = "", encoding: str = "") -> Table:
    limits = subject.limits
    limits.check_size(len(content))
    if content.startswith(OLD_OFFICE):
        raise refusal(
            "table.xls", "This is an old XLS workbook, or one with a password. Save it as XLSX or CSV, without one."
        )
    if content.startswith(b"%PDF"):
        raise refusal("table.pdf", "This is a PDF. Copy its table into a spreadsheet, and save that as XLSX or CSV.")
    files = [("", content)]
    try:
        if content.startswith(b"\x1f\x8b"):
            files = [("", gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.bytes + 1))]
            limits.check_unpacked_size(len(files[0][1]))
        elif content.startswith((b"PK\3\4", b"PK\5\6")):
            archive = zipfile.ZipFile(io.BytesIO(content))
            if "xl/workbook.xml" in archive.namelist():
                return workbook.read_workbook(archive, content, subject, sheet)
            parts = _wanted_parts(archive, subject)
            limits.check_rows(len(parts))
            limits.check_unpacked_size(sum(part.file_size for part in parts))
            files = [(part.filename, archive.read(part)) for part in parts]
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError):
        raise refusal(
            "table.damaged", "The file is damaged, cut short or locked with a password. Save or download it again."
        ) from None

    texts = [(name, _unfenced(decode(each, UNREADABLE, encoding))) for name, each in files]
    if own := subject.read_own(texts):
        return own
    text = texts[0][1]
    check_is_text(text, UNREADABLE)
    return documents.read_json(text, subject) if documents.is_json(text) else delimited.read_delimited(text, subject)


def _unfenced(text: str) -> str:
    """It may have been pasted from a chat or a wiki."""
    return re.sub(r"(?m)^```.*$", "", text) if text.lstrip().startswith("```") else text


def _wanted_parts(archive: zipfile.ZipFile, subject: Subject) -> list[zipfile.ZipInfo]:
    """Files in the subject's own format, or else one table."""
    parts = [part for part in archive.infolist() if not PurePosixPath(part.filename).name.startswith(".")]
    tables = [part for part in parts if part.filename.lower().endswith((".csv", ".tsv", ".txt", ".json"))]
    tables = [part for part in tables if part.filename == subject.chief_file] or tables
    own = [part for part in parts if part.filename.endswith(subject.own_suffixes)]
    if not own and len(tables) != 1:
        raise refusal(
            "table.archive", "This archive is not an XLSX workbook, and does not hold exactly one CSV or JSON file."
        )
    return own or tables
