"""An account's heavy requests run one at a time, whichever processes they reach, so nobody queues behind them all."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import Error

from common.limits import try_again
from common.locks import ask
from common.page_threads import step_aside
from wording.messages import message

MOST_AT_ONCE = 10
RETRY_SECONDS = 5
TOO_MANY = message(
    "limit.at_once", "The limit is {most} layouts, mixes or requests for advice at once.", most=MOST_AT_ONCE
)
BUSY = message("limit.busy", "EcoEcho is busy, and is still working on your last request.")
# PostgreSQL's advisory locks, which a process that dies gives up. With the account's id, this one is its turn, and
# those that follow it are the places in its queue.
TURN = 0x6563_0000
FIRST_PLACE = TURN + 1


@contextmanager
def in_turn(user: AbstractBaseUser) -> Iterator[None]:
    """Waits for the account's earlier heavy requests, off the page threads. Raises `LimitError` if it cannot wait."""
    first_free = "SELECT place FROM generate_series(%s, %s) AS place WHERE pg_try_advisory_lock(place, %s) LIMIT 1"
    if not (place := ask(first_free, FIRST_PLACE, TURN + MOST_AT_ONCE, user.pk)):
        raise try_again(TOO_MANY, RETRY_SECONDS)
    with _held(place, user):
        # However many others are waiting, an account can have one.
        if not step_aside() and place != FIRST_PLACE:
            raise try_again(BUSY, RETRY_SECONDS)
        ask("SELECT pg_advisory_lock(%s, %s)", TURN, user.pk)
        with _held(TURN, user):
            yield


@contextmanager
def _held(lock: int, user: AbstractBaseUser) -> Iterator[None]:
    try:
        yield
    finally:
        # A broken connection has lost the lock already, and this must not hide what broke it.
        with suppress(Error):
            ask("SELECT pg_advisory_unlock(%s, %s)", lock, user.pk)
