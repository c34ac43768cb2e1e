"""How often a gardener may do each costly thing."""

import math
import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache

from accounts.models import User


@dataclass(frozen=True)
class Limit:
    what: str
    per_minute: int


SEARCH = Limit("searches", 60)
LAYOUT = Limit("layouts", 20)
CHAT = Limit("messages", 30)
API = Limit("requests", 600)


class LimitError(Exception):
    """The message names the limit, and is fit to show."""

    def __init__(self, message: str, retry_after_seconds: int) -> None:
        super().__init__(message)
        self.retry_after_seconds = retry_after_seconds


def spend(limit: Limit, user: User) -> None:
    """Count one use, and raise `LimitError` if it is one too many."""
    minute, second = divmod(int(time.time()), 60)
    key, allowed = f"limit:{limit.what}:{user.pk}:{minute}", math.ceil(limit.per_minute * settings.RATE_LIMIT_FACTOR)
    cache.add(key, 0, 120)
    if cache.incr(key) > allowed:
        raise LimitError(f"That is more than {allowed} {limit.what} in a minute. Try again shortly.", 60 - second)
