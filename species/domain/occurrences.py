"""Reads records of where plants have been seen: a plain CSV, or a GBIF download."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from climate.domain.place_text import Point, read_place
from reading.inputs import InputError, printable, refusal
from reading.quantities import amount_at, field_tokens
from reading.tables.files import read_table
from reading.tables.table import Limits, Row
from species.domain import tending
from species.domain.importing import headings
from species.domain.importing.layout import PLANT_LISTS
from wording.messages import marked

LIMITS = Limits(megabytes=500, rows=1_000_000)
# About the width of a cell of our finest map.
MAX_UNCERTAINTY_M = 10_000

_HEADINGS = {
    "latitude": "(decimal ?)?lat(itude)?( (dd|deg|degrees|n))?",
    "longitude": "(decimal ?)?(lon|long|lng|longitude)( (dd|deg|degrees|e))?",
    "genus": "genus",
    "country": "country ?code",
    "uncertainty": "coordinate ?uncertainty ?in ?meters",
    "status": "occurrence ?status",
    "basis": "basis ?of ?record",
    "means": "establishment ?means",
    "degree": "degree ?of ?establishment",
    "issue": "issues?",
}
_BAD_POSITION = re.compile("ZERO_COORDINATE|COORDINATE_(INVALID|OUT_OF_RANGE)|COUNTRY_COORDINATE_MISMATCH")


@dataclass(frozen=True, slots=True)
class Occurrence:
    """`country` is what the record claims, if anything."""

    name: str
    point: Point
    is_watered: bool = False
    country: str = ""


@dataclass(frozen=True)
class Records:
    """`columns` says what each heading was read as. `occurrences` can be read once."""

    columns: dict[str, str]
    unused_columns: list[str]
    occurrences: Iterator[Occurrence]


def read_records(content: bytes, skipped: Counter[str], sheet: str = "", encoding: str = "") -> Records:
    """Counts in `skipped`, by reason, the records that say nothing about where a plant can live."""
    subject = replace(PLANT_LISTS, is_heading=lambda text: bool(_key_of(text)), limits=LIMITS)
    table = read_table(content, subject, sheet=sheet, encoding=encoding)
    keys = [_key_of(heading) for heading in table.header]
    columns = {key: keys.index(key) for key in keys if key and key not in tending.KINDS}
    if named := [index for index, key in enumerate(keys) if key == "species"]:
        columns["species"] = min(named, key=lambda index: _name_rank(table.header[index]))
    for key in ("species", "latitude", "longitude"):
        if key not in columns:
            template = marked("No column is headed “{key}”. The file has: {headings}.")
            raise refusal("records.column", template, key=key, headings=printable(", ".join(table.header), 300))
    care = {index: key for index, key in enumerate(keys) if key in tending.KINDS}
    read = care | {index: key for key, index in columns.items()}
    return Records(
        {table.header[index]: read[index] for index in sorted(read)},
        [heading for index, heading in enumerate(table.header) if heading and index not in read],
        _occurrences(table.rows, columns, care, skipped),
    )


def _occurrences(
    rows: Iterable[Row], columns: Mapping[str, int], care: Mapping[int, str], skipped: Counter[str]
) -> Iterator[Occurrence]:
    for row in rows:
        cells = {key: row.cells[index] for key, index in columns.items()}
        if cells.get("genus") and cells["species"] and " " not in cells["species"].replace("_", " "):
            cells["species"] = f"{cells['genus']} {cells['species']}"
        point = _point(cells["latitude"], cells["longitude"])
        if reason := "malformed row" if row.fault else _why_useless(cells):
            skipped[reason] += 1
        elif point is None:
            skipped["no usable position"] += 1
        else:
            about = " ".join(cells.get(key, "") for key in ("basis", "means", "degree"))
            is_watered = tending.is_watered([(kind, row.cells[index]) for index, kind in care.items()], about)
            yield Occurrence(cells["species"], point, is_watered, cells.get("country", "").upper())


def _key_of(heading: str) -> str | None:
    if headings.read_heading(heading).meanings in (("botanical_name",), ("botanical_name", "common_names")):
        return "species"
    words = headings.words_of(heading)
    return next((key for key, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), tending.kind_of(words))


def _name_rank(heading: str) -> tuple[int, bool]:
    """GBIF's `species` is the accepted name, whichever name the record was made under. "Name" is the last resort."""
    return len(headings.read_heading(heading).meanings), heading != "species"


def _why_useless(cells: Mapping[str, str]) -> str | None:
    if not cells["species"]:
        return "no species"
    if cells.get("status", "").lower() == "absent":
        return "an absence"
    if "fossil" in cells.get("basis", "").lower():
        return "a fossil"
    if _BAD_POSITION.search(cells.get("issue", "")):
        return "position flagged by GBIF"
    return "position too vague" if (_number(cells.get("uncertainty", "")) or 0) > MAX_UNCERTAINTY_M else None


def _number(text: str, *, is_degrees: bool = False) -> float | None:
    # Nearly every cell is a plain figure, and there may be millions.
    with contextlib.suppress(ValueError):
        return float(text) if text else None
    tokens = field_tokens(text[:40])
    if not (amount := amount_at(tokens, 0)) or amount.unit or amount.end < len(tokens):
        return None
    return amount.read(is_large=False) if is_degrees else amount.value


def _point(lat_text: str, lon_text: str) -> Point | None:
    lat, lon = _number(lat_text, is_degrees=True), _number(lon_text, is_degrees=True)
    if lat is not None and lon is not None:
        # 0, 0 is how a missing position is often stored.
        return Point(lat, lon) if abs(lat) <= 90 and abs(lon) <= 180 and (lat or lon) else None
    try:
        place = read_place(f"{lat_text[:40]}, {lon_text[:40]}") if lat_text and lon_text else None
    except InputError:
        return None
    return place if isinstance(place, Point) else None
