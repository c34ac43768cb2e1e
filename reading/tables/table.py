"""A file's rows as text, whatever its format."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from reading.inputs import InputError, refusal
from wording.messages import Message, marked, message

# How far down the header may lie, under a title and notes.
HEADER_SEARCH_ROWS = 40
MAX_COLUMNS = 2000
# A table may be this wide at its full length. A wider one must be shorter, since each row is held at full width.
FULL_LENGTH_COLUMNS = 500
MAX_CELL_CHARACTERS = 20_000

EMPTY = message("table.empty", "The file is empty.")
_SHIFTED = message("table.shifted", "It has more cells than the header. Put quotes round any cell with a comma.")
_LONG_CELL = message("table.long_cell", "A cell is over the limit of {most} characters.", most=MAX_CELL_CHARACTERS)


@dataclass(frozen=True)
class Limits:
    megabytes: int
    rows: int

    @property
    def bytes(self) -> int:
        return self.megabytes * 2**20

    def check_size(self, size: int) -> None:
        if size > self.bytes:
            raise refusal("table.size", "The file is over the limit of {most} MB. Split it.", most=self.megabytes)

    def check_unpacked_size(self, size: int) -> None:
        if size > self.bytes:
            template = marked("The file is over the limit of {most} MB once unpacked. Split it.")
            raise refusal("table.unpacked_size", template, most=self.megabytes)

    def check_rows(self, rows: int) -> None:
        if rows > self.rows:
            raise refusal("table.rows", "The file has more than the limit of {most} rows. Split it.", most=self.rows)


@dataclass(frozen=True, slots=True)
class Row:
    """`number` is the one that a spreadsheet shows. `fault` says why the row cannot be trusted."""

    number: int
    cells: list[str]
    fault: Message | None = None


@dataclass(frozen=True)
class Table:
    """`rows` can be read once, and are as wide as the header. `opening` is the header's row and those above it."""

    header: list[str]
    rows: Iterator[Row]
    opening: list[Row]


@dataclass(frozen=True)
class Subject:
    """What the caller knows of the tables that it reads."""

    is_heading: Callable[[str], bool]
    limits: Limits
    # In JSON, the heading for a list of bare values, and the keys whose objects stay in one cell.
    chief_heading: str = "value"
    kept_whole: tuple[str, ...] = ()
    # The table to take from an archive that holds several.
    chief_file: str = ""
    # Tab-separated text that begins with one of these quotes nothing.
    unquoted_openings: tuple[str, ...] = ()
    # A format of its own: its files' endings, and a reader of (name, text) that gives None for any other format.
    own_suffixes: tuple[str, ...] = ()
    read_own: Callable[[Sequence[tuple[str, str]]], Table | None] = lambda files: None


def in_row(number: int, fault: Message) -> Message:
    return message("table.in_row", "Row {row}: {fault}", row=str(number), fault=fault)


def header_score(rows: Iterable[Row], subject: Subject) -> tuple[int, int, int]:
    """For the likeliest header among the first rows: its known headings, its filled cells, and minus its index."""
    scores = (
        (sum(map(subject.is_heading, set(row.cells[:MAX_COLUMNS]))), sum(map(bool, row.cells)), -index)
        for index, row in enumerate(islice(rows, HEADER_SEARCH_ROWS))
    )
    return max(scores, default=(0, 0, 0))


def under_header(rows: Iterable[Row], subject: Subject, *, is_ragged: bool = False) -> Table:
    """Finds the header, and drops what is above it, blank rows, and repeats of it.

    With `is_ragged`, as in a workbook, a cell beyond the header is a stray note and no sign of a shifted row.
    """
    filled = (row for row in rows if any(row.cells))
    first = list(islice(filled, HEADER_SEARCH_ROWS))
    if not first:
        raise InputError(EMPTY)
    known, _, minus_index = header_score(first, subject)
    index = -minus_index if known else 0
    header = first[index].cells
    if any(header[MAX_COLUMNS:]):
        raise refusal("table.columns", "The file has more than the limit of {most} columns.", most=MAX_COLUMNS)
    header = header[:MAX_COLUMNS]
    body = _body(chain(first[index + 1 :], filled), header, subject.limits, is_ragged)
    return Table(header, body, first[: index + 1])


def with_header(header: list[str], rows: Iterable[Row], limits: Limits) -> Table:
    """For a format whose keys are its header."""
    return under_header(chain([Row(0, header)], rows), Subject(lambda cell: False, limits))


def _body(rows: Iterable[Row], header: list[str], limits: Limits, is_ragged: bool) -> Iterator[Row]:
    width, most = len(header), limits.rows * FULL_LENGTH_COLUMNS
    for count, row in enumerate(rows, 1):
        limits.check_rows(count)
        if count * width > most:
            template = marked("The file has more than the limit of {most} cells. Split it, or delete some columns.")
            raise refusal("table.cells", template, most=most)
        cells = row.cells[:width] + [""] * (width - len(row.cells))
        if not is_ragged and any(row.cells[width:]):
            yield Row(row.number, cells, _SHIFTED)
        elif max(map(len, cells)) > MAX_CELL_CHARACTERS:
            yield Row(row.number, cells, _LONG_CELL)
        elif cells != header and any(cells):
            yield Row(row.number, cells, row.fault)
