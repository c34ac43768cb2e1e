"""Finds a list's header and rows, in the shapes that people give them."""

from collections.abc import Container

from reading.inputs import InputError
from species.domain import botanical
from species.domain.importing import datasets, headings
from species.domain.tables.files import read_table
from species.domain.tables.table import Limits, Row

LIMITS = Limits(megabytes=50, rows=100_000)


def read_list(
    content: bytes, genera: Container[str] = (), sheet: str = "", encoding: str = ""
) -> tuple[list[str], list[Row]]:
    table = read_table(content, _is_heading, LIMITS, sheet=sheet, encoding=encoding)
    header, rows = table.header, list(table.rows)
    naming = [index for index, heading in enumerate(header) if _heads_names(heading)]
    if not naming and any(_is_a_plant(cell, genera) for row in table.opening for cell in row.cells):
        # It has no header, and what we took for one is a plant.
        blank = [""] * len(header)
        return blank, [Row(row.number, (row.cells + blank)[: len(blank)]) for row in table.opening] + rows

    if rows and all(
        headings.is_qualifier(cell)
        for cell, above in zip(rows[0].cells, header, strict=True)
        if cell not in ("", "-", above)
    ):
        header = _with_second_line(header, rows.pop(0).cells)
    if not rows:
        raise InputError("The file has a header, but no rows under it.")
    if second := next((row for row in rows for index in naming if _heads_names(row.cells[index])), None):
        raise InputError(f"Row {second.number} starts a second table, with other headings. Import each by itself.")
    return header, rows


def _is_heading(text: str) -> bool:
    return headings.is_heading(text) or datasets.is_heading(text)


def _heads_names(text: str) -> bool:
    return headings.read_heading(text[:100]).meanings == ("botanical_name",)


def _is_a_plant(text: str, genera: Container[str]) -> bool:
    return text.partition(" ")[0] in genera and bool(botanical.read_old_names([text]))


def _with_second_line(header: list[str], line: list[str]) -> list[str]:
    """One heading may span the "min" and "max" under it."""
    spanning = list(header)
    for index in range(1, len(header)):
        spanning[index] = header[index] or spanning[index - 1]
    return [
        f"{above} {below}" if below not in ("", heading) else heading
        for heading, above, below in zip(header, spanning, line, strict=True)
    ]
