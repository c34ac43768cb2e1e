"""Going: every caller moves to `reading.users`."""

from reading import users
from reading.tokens import tokenise
from reading.users import with_users_as

__all__ = ["users_in", "with_users_as"]


def users_in(text: str) -> list[users.User]:
    return users.users_in(tokenise(text))
