"""Whoever says that something was eaten is told whom to call, even when their request is refused."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from recommendations.domain.understanding.eaten import whom_to_call
from wording.messages import Message, message
from wording.voice import WordedError

# A text that is refused for its length is read this far.
MOST_CHARACTERS = 5_000


def urgent_in(request: object, field: str) -> Message | None:
    """For a request that has not been checked, and whose country is not known."""
    text = request.get(field) if isinstance(request, Mapping) else None
    return whom_to_call(text[:MOST_CHARACTERS]) if isinstance(text, str) else None


@contextmanager
def whom_to_call_first(request: object, field: str) -> Iterator[None]:
    try:
        yield
    except WordedError as error:
        if error.message.code != "urgent.first" and (urgent := urgent_in(request, field)):
            error.message = message("urgent.first", "{urgent} {refusal}", urgent=urgent, refusal=error.message)
        raise
