"""Whoever says that something was eaten is told whom to call, even when their request is refused."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from common.limits import LimitError
from reading.inputs import InputError
from recommendations.domain.understanding.eaten import CALL, whom_to_call

# A text that is refused for its length is read this far.
MOST_CHARACTERS = 5_000


def urgent_in(request: object, field: str) -> str | None:
    """For a request that has not been checked, and whose country is not known."""
    text = request.get(field) if isinstance(request, Mapping) else None
    return whom_to_call(text[:MOST_CHARACTERS]) if isinstance(text, str) else None


@contextmanager
def whom_to_call_first(request: object, field: str) -> Iterator[None]:
    try:
        yield
    except (InputError, LimitError) as error:
        if (urgent := urgent_in(request, field)) and not str(error).startswith(CALL):
            error.args = (f"{urgent} {error}",)
        raise
