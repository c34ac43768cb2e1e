"""A file's rows as text, whatever its format."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from reading.inputs import InputError

# How far down the header may lie, under a title and notes.
HEADER_SEARCH_ROWS = 40
MAX_COLUMNS = 2000
# A table may be this wide at its full length. A wider one must be shorter, since each row is held at full width.
FULL_LENGTH_COLUMNS = 500
MAX_CELL_CHARACTERS = 20_000

# Says whether a cell is a heading that the caller knows.
IsHeading = Callable[[str], bool]


@dataclass(frozen=True)
class Limits:
    megabytes: int
    rows: int

    @property
    def bytes(self) -> int:
        return self.megabytes * 2**20

    def check_size(self, size: int, how: str = "") -> None:
        if size > self.bytes:
            raise InputError(f"The file is over the limit of {self.megabytes} MB{how}. Split it.")

    def check_rows(self, rows: int) -> None:
        if rows > self.rows:
            raise InputError(f"The file has more than the limit of {self.rows:,} rows. Split it.")

    def check_cells(self, cells: int) -> None:
        if cells > (most := self.rows * FULL_LENGTH_COLUMNS):
            raise InputError(f"The file has more than the limit of {most:,} cells. Split it, or delete some columns.")


@dataclass(frozen=True, slots=True)
class Row:
    """`number` is the one that a spreadsheet shows. `fault` says why the row cannot be trusted."""

    number: int
    cells: list[str]
    fault: str = ""


@dataclass(frozen=True)
class Table:
    """`rows` can be read once, and are as wide as the header. `opening` is the header's row and those above it."""

    header: list[str]
    rows: Iterator[Row]
    opening: list[Row]


def header_score(rows: Iterable[Row], is_heading: IsHeading) -> tuple[int, int, int]:
    """For the likeliest header among the first rows: its known headings, its filled cells, and minus its index."""
    scores = (
        (sum(map(is_heading, set(row.cells[:MAX_COLUMNS]))), sum(map(bool, row.cells)), -index)
        for index, row in enumerate(islice(rows, HEADER_SEARCH_ROWS))
    )
    return max(scores, default=(0, 0, 0))


def under_header(rows: Iterable[Row], is_heading: IsHeading, limits: Limits, *, is_ragged: bool = False) -> Table:
    """Finds the header, and drops what is above it, blank rows, and repeats of it.

    With `is_ragged`, as in a workbook, a cell beyond the header is a stray note and no sign of a shifted row.
    """
    filled = (row for row in rows if any(row.cells))
    first = list(islice(filled, HEADER_SEARCH_ROWS))
    if not first:
        raise InputError("The file is empty.")
    known, _, minus_index = header_score(first, is_heading)
    index = -minus_index if known else 0
    header = first[index].cells
    if any(header[MAX_COLUMNS:]):
        raise InputError(f"The file has more than the limit of {MAX_COLUMNS:,} columns.")
    header = header[:MAX_COLUMNS]
    return Table(header, _body(chain(first[index + 1 :], filled), header, limits, is_ragged), first[: index + 1])


def _body(rows: Iterable[Row], header: list[str], limits: Limits, is_ragged: bool) -> Iterator[Row]:
    width = len(header)
    for count, row in enumerate(rows, 1):
        limits.check_rows(count)
        limits.check_cells(count * width)
        cells = row.cells[:width] + [""] * (width - len(row.cells))
        if not is_ragged and any(row.cells[width:]):
            yield Row(row.number, cells, "It has more cells than the header. Put quotes round any cell with a comma.")
        elif max(map(len, cells)) > MAX_CELL_CHARACTERS:
            yield Row(row.number, cells, f"A cell is over the limit of {MAX_CELL_CHARACTERS:,} characters.")
        elif cells != header and any(cells):
            yield Row(row.number, cells, row.fault)


def tidy(text: str) -> str:
    """Without the invisible characters that pasting leaves. Joiners stay, because Indian scripts need them."""
    if not text.isascii():
        text = text.translate(_INVISIBLE)
    return text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n").strip()


_INVISIBLE = dict.fromkeys([*map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"), *range(0xD800, 0xE000)])
