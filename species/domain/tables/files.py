"""Tells a file's format by its content, since names lie, and unpacks it."""

import gzip
import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath

from reading.inputs import InputError
from species.domain.tables import documents, text, workbook
from species.domain.tables.table import IsHeading, Limits, Table

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
UNPACKED = " once unpacked"


def read_table(content: bytes, is_heading: IsHeading, limits: Limits, *, sheet: str = "", encoding: str = "") -> Table:
    limits.check_size(len(content))
    if content.startswith(OLD_OFFICE):
        raise InputError("This is an old XLS workbook, or one with a password. Save it as XLSX or CSV, without one.")
    if content.startswith(b"%PDF"):
        raise InputError("This is a PDF. Copy its table into a spreadsheet, and save that as XLSX or CSV.")
    try:
        if content.startswith(b"\x1f\x8b"):
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.bytes + 1)
            limits.check_size(len(content), UNPACKED)
        elif content.startswith((b"PK\3\4", b"PK\5\6")):
            archive = zipfile.ZipFile(io.BytesIO(content))
            if "xl/workbook.xml" in archive.namelist():
                return workbook.read_workbook(archive, content, is_heading, limits, sheet)
            parts = _wanted_parts(archive)
            limits.check_rows(len(parts))
            limits.check_size(sum(part.file_size for part in parts), UNPACKED)
            if _is_yaml(parts[0]):
                return documents.read_fixtures([(p.filename, text.decode(archive.read(p))) for p in parts], limits)
            content = archive.read(parts[0])
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError):
        raise InputError(
            "The file is damaged, cut short or locked with a password. Save or download it again."
        ) from None

    decoded = text.decode(content, encoding)
    if decoded.lstrip().startswith("```"):
        # Pasted from a chat or a wiki.
        decoded = re.sub(r"(?m)^```.*$", "", decoded)
    if documents.looks_like_json(decoded):
        return documents.read_json(decoded, is_heading, limits)
    if re.search(r"^botanical_name *: ", decoded[:5000], re.M):
        return documents.read_fixtures([("The file", decoded)], limits)
    return text.read_delimited(decoded, is_heading, limits)


def _is_yaml(part: zipfile.ZipInfo) -> bool:
    return part.filename.endswith((".yaml", ".yml"))


def _wanted_parts(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Entries in the format of fixtures/, or one table. GBIF's full archive holds several, and names its own."""
    parts = [part for part in archive.infolist() if not PurePosixPath(part.filename).name.startswith(".")]
    tables = [part for part in parts if part.filename.lower().endswith((".csv", ".tsv", ".txt", ".json"))]
    tables = [part for part in tables if part.filename == "occurrence.txt"] or tables
    wanted = list(filter(_is_yaml, parts)) or (tables if len(tables) == 1 else [])
    if not wanted:
        raise InputError("This archive is not an XLSX workbook, and does not hold exactly one CSV or JSON file.")
    return wanted
