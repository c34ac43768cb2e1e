import gzip
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reading.inputs import InputError
from reading.tables.files import read_table
from reading.tables.table import Limits
from species.domain.importing.layout import PLANT_LISTS
from tests.support.lists import archive, workbook
from wording.voice import english

HEADER, ROWS = ["Species", "Common name"], [["Arbor exempli", "Café tree’s leaf"], ["Frutex exempli", "Bush"]]
CSV = "Species,Common name\nArbor exempli,Café tree’s leaf\nFrutex exempli,Bush\n"
OBJECTS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
SMALL = replace(PLANT_LISTS, limits=Limits(megabytes=1, rows=5))


def short_id(value):
    """An archive's first bytes hold the time, and the processes of a parallel run must agree on every test's name."""
    return repr(value[: 3 if isinstance(value, bytes) else 12])


def read(content, **options):
    table = read_table(content.encode() if isinstance(content, str) else content, SMALL, **options)
    return table.header, list(table.rows)


@pytest.mark.parametrize(
    "content",
    [
        *(CSV.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")),
        *(CSV.replace(",", separator) for separator in (";", "\t", "|", " , ")),
        *(CSV.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n", ",,\n,\n")),
        "Our plants, 2026\nKept by the garden club\n\n" + CSV,
        "sep=;\n" + CSV.replace(",", ";"),
        CSV.replace("Frutex", "Species,Common name\nFrutex"),
        f"```csv\n{CSV}```\n",
        gzip.compress(CSV.encode()),
        archive({"list.csv": CSV, "__MACOSX/._list.csv": "x"}),
        workbook(Notes=[["Read me"]], Plants=[["Our plants"], [], HEADER, *ROWS]),
        json.dumps(OBJECTS),
        json.dumps({"version": 1, "plants": OBJECTS}),
        json.dumps([HEADER, *ROWS]),
        "\n".join(map(json.dumps, OBJECTS)),
    ],
    ids=short_id,
)
def test_every_way_of_saving_gives_the_same_table(content):
    header, rows = read(content)
    assert (header[:2], [row.cells[:2] for row in rows], {row.fault for row in rows}) == (HEADER, ROWS, {None})


@pytest.mark.parametrize(
    ("cell", "encoding"),
    [
        *((cell, name) for cell in ("Érable rouge", "10m–15m", "Piñon", "-5 °C") for name in ("cp1252", "utf-8")),
        *((cell, name) for cell in ("नीम", "−5 °C", "₹500", "tulsi™") for name in ("utf-8", "utf-8-sig", "utf-16")),
    ],
)
def test_short_file_is_read_in_its_own_encoding(cell, encoding):
    assert read(f"Species,Note\nAa bb,{cell}\n".encode(encoding))[1][0].cells[1] == cell


@pytest.mark.parametrize("encoding", ["utf-32", "utf-16-le", "mac_roman", "cp850"])
def test_any_other_encoding_can_be_named(encoding):
    assert read("Species,Note\nAa bb,Piñon\n".encode(encoding), encoding=encoding)[1][0].cells[1] == "Piñon"


@pytest.mark.parametrize("encoding", ["utf-32", "utf-16-le"])
@pytest.mark.parametrize("cell", ["Piñon", "नीम"])
def test_encoding_that_cannot_be_told_is_asked_for(cell, encoding):
    with pytest.raises(InputError, match="in UTF-8") as refused:
        read(f"Species,Note\nAa bb,{cell}\n".encode(encoding))
    assert refused.value.field == "encoding"


@pytest.mark.parametrize(("name", "cause"), [("klingon", "not an encoding"), ("hex", "not an enc"), ("ascii", "valid")])
def test_wrong_name_for_the_encoding_is_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        read(CSV, encoding=name)


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    _, rows = read('Title\n\nSpecies,Description\nAa bb,"two\nlines"\n\nCc dd,x\n')
    assert [row.number for row in rows] == [4, 6]


def test_row_shifted_by_a_bare_comma_is_flagged():
    assert "more cells" in english(read("Species,Common name\nAa bb,one, two\n")[1][0].fault)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xd0\xcf\x11\xe0" + b"\0" * 99, "old XLS"),
        (b"\x89PNG" + bytes(range(9)) * 9, "not a CSV"),
        (workbook(A=[HEADER, *ROWS])[:900], "damaged"),
        (archive({"xl/workbook.xml": "<"}), "damaged"),
        (workbook(A=[HEADER, *ROWS], B=[HEADER]), "Choose one of: A, B"),
        ('Species,Family\nAa bb,"open\nCc dd,x\n', "Row 2 opens a quotation"),
        ('[{"Species": "Aa bb"', "line 1"),
        ('[{"Species": "Aa bb"},\n]', "line 2, column 1"),
        ('// ours\n[{"Species": "Aa bb"}]', "line 1, column 1"),
        (b"\xef\xbb\xbf", "empty"),
        ('[{"Species": "Aa bb", "Species": "Cc dd"}]', "twice"),
        ("[" * 100_000, "nested"),
        (b"a" * (2**20 + 1), "limit of 1 MB"),
        (gzip.compress(b"a" * 2**21), "1 MB once unpacked"),
        (CSV + "Aa bb,c\n" * 4, "limit of 5 rows"),
        (workbook(A=[HEADER, *ROWS * 4]), "limit of 5 rows"),
        (json.dumps(OBJECTS * 3), "limit of 5 rows"),
    ],
    ids=short_id,
)
def test_unreadable_file_names_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_chosen_sheet_is_read():
    assert read(workbook(A=[HEADER, ROWS[0]], B=[HEADER, ROWS[1]]), sheet="B")[1][0].cells == ROWS[1]


@given(st.binary(max_size=80) | st.text('[]{}",;:\n a1', max_size=30).map(str.encode))
def test_any_bytes_give_a_rectangle_or_a_clear_error(content):
    try:
        header, rows = read(content)
    except InputError:
        return
    assert all(len(row.cells) == len(header) for row in rows)
