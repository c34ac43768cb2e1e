"""PostgreSQL's advisory locks, which a killed process cannot leave held."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection


def ask(query: str, *params: Any) -> Any:
    """The first value that the query gives, or None if it gives no row."""
    with connection.cursor() as cursor:
        cursor.execute(query, params)
        return (row := cursor.fetchone()) and row[0]


def hold_until_commit(name: str) -> None:
    ask("SELECT pg_advisory_xact_lock(hashtext(%s))", name)


@contextmanager
def if_free(name: str) -> Iterator[bool]:
    """Never waits. It yields False when someone else has the lock."""
    is_ours = ask("SELECT pg_try_advisory_lock(hashtext(%s))", name)
    try:
        yield is_ours
    finally:
        if is_ours:
            ask("SELECT pg_advisory_unlock(hashtext(%s))", name)
