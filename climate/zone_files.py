"""Reads PRISM's tables of zones."""

import re
from collections.abc import Mapping

from climate import prism
from reading.inputs import InputError, printable, refusal
from reading.tables.files import read_table
from reading.tables.table import Limits, Subject, in_row
from wording.messages import marked

LIMITS = Limits(megabytes=prism.MAX_MEGABYTES, rows=100_000)
COLUMNS = {"zipcode": "zipcode", "zip": "zipcode", "zone": "zone"}
LOWEST_ZIP_CODE = 501


def read_zones(files: Mapping[str, bytes], encoding: str = "") -> dict[str, str]:
    """Each ZIP code's zone, from files by their names. One bad row refuses them all."""
    zones: dict[str, str] = {}
    for name, content in files.items():
        try:
            zones |= _read_file(content, encoding)
        except InputError as error:
            raise refusal("zones.in_file", "{name}: {fault}", error.field, name=name, fault=error.message) from None
    return zones


def _column(heading: str) -> str:
    return COLUMNS.get(re.sub(r"[\W_]", "", heading.lower()), "")


def _read_file(content: bytes, encoding: str) -> dict[str, str]:
    table = read_table(content, Subject(lambda heading: bool(_column(heading)), LIMITS), encoding=encoding)
    columns = list(map(_column, table.header))
    if columns.count("zipcode") != 1 or columns.count("zone") != 1:
        raise refusal(
            "zones.columns",
            "This is not PRISM's table of zones, which has one column “zipcode” and one column “zone”. "
            "It begins “{header}”.",
            header=printable(", ".join(table.header)),
        )
    zones: dict[str, str] = {}
    for row in table.rows:
        try:
            if row.fault:
                raise InputError(row.fault)
            code, zone = _zip_code(row.cells[columns.index("zipcode")]), _zone(row.cells[columns.index("zone")])
        except InputError as error:
            raise InputError(in_row(row.number, error.message)) from None
        if zones.setdefault(code, zone) != zone:
            template = marked("Row {row} puts {code} in zone {zone}, and an earlier row in {earlier}.")
            raise refusal("zones.twice", template, row=str(row.number), code=code, zone=zone, earlier=zones[code])
    if not zones:
        raise refusal("zones.no_rows", "The file has a header and no rows.")
    return zones


def _zip_code(cell: str) -> str:
    # A spreadsheet takes it for a number: it drops leading zeros, and may add a separator or decimals.
    text = re.sub(r"[.,]00?$", "", cell.strip("='\""))
    digits = re.sub(r"^(\d\d?)[,.\s](\d{3})$", r"\1\2", text)
    if not re.fullmatch(r"[0-9]{3,5}", digits) or int(digits) < LOWEST_ZIP_CODE:
        raise refusal("zones.zip_code", "“{cell}” is not a ZIP code.", cell=printable(cell))
    return digits.zfill(5)


def _zone(cell: str) -> str:
    zone = "".join(cell.lower().split())
    if not re.fullmatch(r"(1[0-3]|[1-9])[ab]", zone):
        raise refusal("zones.zone", "“{cell}” is not a zone from 1a to 13b.", cell=printable(cell))
    return zone
