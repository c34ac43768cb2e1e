"""Tries each column's reading on its cells, and turns one that does not hold up into a question for the curator."""

from collections import defaultdict
from collections.abc import Container, Sequence

from reading.inputs import printable
from species.domain.cells import undefused
from species.domain.importing import measures, words
from species.domain.importing.columns import SAMPLE_CELLS, Column
from species.domain.importing.headings import IGNORE, LOCAL_NAMES, QUANTITIES, SPANS
from species.domain.importing.rows import Record, read_cell
from species.domain.tables.table import Row

# Fewer bad cells than this are slips in their rows, and say nothing about the column.
MIN_FAILURES = 3
# Several columns can each add to these.
_SHAREABLE = ("common_names", "synonyms", *LOCAL_NAMES)


def with_doubts_raised(columns: Sequence[Column], rows: Sequence[Row], genera: Container[str]) -> list[Column]:
    read = [column for column in columns if column.meaning]
    cells = {column: [row.cells[column.index] for row in rows if row.cells[column.index]] for column in read}
    failing = {column: cell for column in read if (cell := _typical_failure(column, cells[column], genera))}
    sound = {column: cells[column] for column in read if column not in failing and cells[column]}
    filled = {column.meaning for column in sound}
    doubted = {column: _as_failing(column, cell, column.meaning in filled) for column, cell in failing.items()}
    doubted |= {column: asked for column in sound if (asked := _about_its_unit(column, cells[column]))}
    doubted |= _rivals(sound)
    return [doubted.get(column, column) for column in columns]


def _typical_failure(column: Column, cells: list[str], genera: Container[str]) -> str:
    """A cell that cannot be read, if most cannot."""
    if column.is_answered:
        return ""
    filled = [cell for cell in cells if not words.is_blank(cell)]
    sample = filled[:: len(filled) // SAMPLE_CELLS + 1]
    failures = [cell for cell in sample if _fails(column, cell, genera)]
    return failures[0] if len(failures) >= MIN_FAILURES and len(failures) > len(sample) / 2 else ""


def _fails(column: Column, cell: str, genera: Container[str]) -> bool:
    record = Record(0, "")
    try:
        read_cell(record, column, undefused(cell), genera)
    except ValueError as error:
        return not isinstance(error, measures.NoUnitError)
    return bool(record.notes) and not record.facts


def _as_failing(column: Column, cell: str, has_rival: bool) -> Column:
    meaning, example = column.meaning or "", f"such as “{printable(cell)}”"
    # A second column about poison may hold the only warning, so it is never passed over.
    if has_rival and not meaning.startswith("toxic"):
        return Column(column.index, column.heading, why_unused=f"most of its cells, {example}, are no {meaning}")
    question = f"Most cells under “{column.heading}”, {example}, cannot be read as {meaning}. What does it hold?"
    return Column(column.index, column.heading, question=question, options=(IGNORE, column.reading))


def _rivals(cells: dict[Column, list[str]]) -> dict[Column, Column]:
    """Two columns that would fill one field: the curator says which."""
    claims = defaultdict(list)
    for column in cells:
        if column.meaning and column.meaning not in _SHAREABLE:
            for name in SPANS.get(column.meaning, [column.meaning]):
                claims[name].append(column)
    asked = {}
    for name, (first, *others) in claims.items():
        for rival in others:
            if cells[rival] != cells[first]:
                question = f"“{first.heading}” and “{rival.heading}” both look like {name}. What is “{rival.heading}”?"
                options = ("synonyms", IGNORE) if name == "botanical_name" else (IGNORE,)
                asked[rival] = Column(rival.index, rival.heading, question=question, options=options)
    return asked


def _about_its_unit(column: Column, cells: list[str]) -> Column | None:
    quantity = QUANTITIES.get(column.meaning or "")
    if not quantity or column.unit or not quantity.units:
        return None
    for cell in dict.fromkeys(cells):
        try:
            measures.read_span(cell, quantity, None)
        except measures.NoUnitError:
            question = f"What unit is “{column.heading}” in? It has “{printable(cell)}”."
            options = (*(f"{column.meaning}:{unit}" for unit in quantity.units), IGNORE)
            return Column(column.index, column.heading, question=question, options=options)
        except ValueError:
            continue
    return None
