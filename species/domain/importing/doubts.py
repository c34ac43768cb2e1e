"""Tries each column's reading on its cells, and turns one that does not hold up into a question for the curator."""

from collections import defaultdict
from collections.abc import Container, Sequence

from reading.inputs import InputError, printable
from reading.tables.cells import undefused
from reading.tables.table import Row
from species.domain.importing import measures, words
from species.domain.importing.columns import SAMPLE_CELLS, Column
from species.domain.importing.headings import IGNORE, LOCAL_NAMES, QUANTITIES, SPANS
from species.domain.importing.rows import Record, read_cell
from wording.messages import marked, message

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
    except InputError as error:
        return not isinstance(error, measures.NoUnitError)
    return bool(record.unread) and not record.facts


def _as_failing(column: Column, cell: str, has_rival: bool) -> Column:
    meaning = column.meaning or ""
    about = {"cell": printable(cell), "field": meaning}
    # A second column about poison may hold the only warning, so it is never passed over.
    if has_rival and not meaning.startswith("toxic"):
        why = message("column.mostly_other", "most of its cells, such as “{cell}”, are no {field}", **about)
        return Column(column.index, column.heading, why_unused=why)
    template = marked("Most cells under “{heading}”, such as “{cell}”, cannot be read as {field}. What does it hold?")
    question = message("column.mostly_unread", template, heading=column.heading, **about)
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
                template = marked("“{first}” and “{rival}” both look like {field}. What is “{rival}”?")
                question = message("column.rivals", template, first=first.heading, rival=rival.heading, field=name)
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
            template = marked("What unit is “{heading}” in? It has “{cell}”.")
            question = message("column.which_unit", template, heading=column.heading, cell=printable(cell))
            options = (*(f"{column.meaning}:{unit}" for unit in quantity.units), IGNORE)
            return Column(column.index, column.heading, question=question, options=options)
        except InputError:
            continue
    return None
