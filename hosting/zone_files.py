"""Reads PRISM's tables of zones. It sits above `climate`, so as to share the catalogue's reader of spreadsheets."""

import re
from collections.abc import Mapping

from climate import prism
from reading.inputs import InputError, printable
from species.domain.tables.files import read_table
from species.domain.tables.table import Limits, Row

LIMITS = Limits(megabytes=prism.MAX_MEGABYTES, rows=100_000)
COLUMNS = {"zipcode": "zipcode", "zip": "zipcode", "zone": "zone"}
LOWEST_ZIP_CODE = 501


def read_zones(files: Mapping[str, bytes]) -> dict[str, str]:
    """Each ZIP code's zone, from files by their names. One bad row refuses them all."""
    zones: dict[str, str] = {}
    for name, content in files.items():
        try:
            zones |= _read_file(content)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    return zones


def _column(heading: str) -> str:
    return COLUMNS.get(re.sub(r"[\W_]", "", heading.lower()), "")


def _read_file(content: bytes) -> dict[str, str]:
    table = read_table(content, lambda heading: bool(_column(heading)), LIMITS)
    columns = list(map(_column, table.header))
    if columns.count("zipcode") != 1 or columns.count("zone") != 1:
        raise InputError(
            "This is not PRISM's table of zones, which has one column “zipcode” and one column “zone”. "
            f"It begins “{printable(', '.join(table.header))}”."
        )
    zones: dict[str, str] = {}
    for row in table.rows:
        if row.fault:
            raise InputError(f"Row {row.number}: {row.fault}")
        code, zone = _zip_code(row, columns.index("zipcode")), _zone(row, columns.index("zone"))
        if zones.setdefault(code, zone) != zone:
            raise InputError(f"Row {row.number} puts {code} in zone {zone}, and an earlier row in {zones[code]}.")
    if not zones:
        raise InputError("The file has a header and no rows.")
    return zones


def _zip_code(row: Row, column: int) -> str:
    # A spreadsheet takes it for a number: it drops leading zeros, and may add a separator or decimals.
    text = re.sub(r"[.,]00?$", "", row.cells[column].strip("='\""))
    digits = re.sub(r"^(\d\d?)[,.\s](\d{3})$", r"\1\2", text)
    if not re.fullmatch(r"[0-9]{3,5}", digits) or int(digits) < LOWEST_ZIP_CODE:
        raise InputError(f"Row {row.number}: “{printable(row.cells[column])}” is not a ZIP code.")
    return digits.zfill(5)


def _zone(row: Row, column: int) -> str:
    zone = "".join(row.cells[column].lower().split())
    if not re.fullmatch(r"(1[0-3]|[1-9])[ab]", zone):
        raise InputError(f"Row {row.number}: “{printable(row.cells[column])}” is not a zone from 1a to 13b.")
    return zone
