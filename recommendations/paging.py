"""Pages of a list that is too long to count each time."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet

MOST_DIGITS = 9


class UncountedPage(list[Any]):
    """Enough of Django's `Page` for _pages.html. It knows whether more follows, but not how much."""

    def __init__(self, rows: list[Any], number: int, size: int) -> None:
        super().__init__(rows[:size])
        self.number, self.previous_page_number, self.next_page_number = number, number - 1, number + 1
        self.has_previous, self.has_next = number > 1, len(rows) > size
        self.has_other_pages = self.has_previous or self.has_next


def page_of(rows: QuerySet[Any], size: int, asked: str) -> UncountedPage | Page:
    number = max(int(asked), 1) if asked.isdecimal() and len(asked) <= MOST_DIGITS else 1
    start = (number - 1) * size
    page = UncountedPage(list(rows[start : start + size + 1]), number, size)
    # An old link can point past the end, and only then is it worth finding the last page.
    return page if page or number == 1 else Paginator(rows, size).get_page(number)
