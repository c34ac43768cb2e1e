"""The cache: Redis while it answers, and this process's own memory while it does not.

Nothing in it must last, so signing in and searching go on through an outage, with each process counting for itself.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import Redis, RedisError

logger = logging.getLogger(__name__)
T = TypeVar("T")

RETRY_SECONDS = 5
MOST_LOCAL_ENTRIES = 20_000

# A refused use is counted nowhere, so trying again too soon never lengthens the wait.
TAKE = """
local waits, refused = {}, false
for i, key in ipairs(KEYS) do
  waits[i] = 0
  if tonumber(redis.call('GET', key) or 0) >= tonumber(ARGV[2 * i - 1]) then
    waits[i], refused = math.max(redis.call('PTTL', key), 1), true
  end
end
if not refused then
  for i, key in ipairs(KEYS) do
    if redis.call('INCR', key) == 1 then redis.call('EXPIRE', key, ARGV[2 * i]) end
  end
end
return waits
"""
GIVE_BACK = """
for _, key in ipairs(KEYS) do
  if redis.call('DECR', key) <= 0 then redis.call('DEL', key) end
end
"""


class Counter(NamedTuple):
    """Allows `most` uses, at least one, in the `seconds` that follow the first."""

    key: str
    most: int
    seconds: int


class _Shared(RedisCache):
    @cached_property
    def _client(self) -> Redis:
        # Django makes a client for each call, which takes longer than the call does.
        return self._cache.get_client(write=True)

    def take(self, counters: Sequence[Counter]) -> list[float]:
        keys = [self.make_key(counter.key) for counter in counters]
        figures = [figure for counter in counters for figure in (counter.most, counter.seconds)]
        return [milliseconds / 1000 for milliseconds in self._client.eval(TAKE, len(keys), *keys, *figures)]

    def give_back(self, keys: Sequence[str]) -> None:
        self._client.eval(GIVE_BACK, len(keys), *map(self.make_key, keys))


class _Local(LocMemCache):
    _counting = threading.Lock()

    def take(self, counters: Sequence[Counter]) -> list[float]:
        with self._counting:
            now = time.time()
            counts = [(counter, self.get(counter.key, (0, now + counter.seconds))) for counter in counters]
            waits = [max(ends - now, 0.001) if used >= counter.most else 0 for counter, (used, ends) in counts]
            if not any(waits):
                for counter, (used, ends) in counts:
                    self.set(counter.key, (used + 1, ends), ends - now)
            return waits

    def give_back(self, keys: Sequence[str]) -> None:
        with self._counting:
            for key, (used, ends) in self.get_many(keys).items():
                self.set(key, (used - 1, ends), ends - time.time() if used > 1 else 0)


class FallbackCache(BaseCache):
    # Django makes a cache for each thread, and one thread's finding should spare the rest the wait.
    _retry_at: dict[str, float] = {}

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._location = location
        self._shared = _Shared(location, params)
        self._local = _Local(location, {**params, "OPTIONS": {"MAX_ENTRIES": MOST_LOCAL_ENTRIES}})

    def take(self, counters: Sequence[Counter]) -> list[float]:
        """Count one use on all the counters, or on none if any is full. Gives the seconds until each has room."""
        return self._ask(lambda cache: cache.take(counters))

    def give_back(self, keys: Sequence[str]) -> None:
        self._ask(lambda cache: cache.give_back(keys))

    def add(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return self._ask(lambda cache: cache.add(key, value, timeout, version))

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        return self._ask(lambda cache: cache.get(key, default, version))

    def set(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        self._ask(lambda cache: cache.set(key, value, timeout, version))

    def delete(self, key: str, version: int | None = None) -> bool:
        return self._ask(lambda cache: cache.delete(key, version))

    def clear(self) -> None:
        self._retry_at.pop(self._location, None)
        self._local.clear()
        self._ask(lambda cache: cache.clear())

    def _ask(self, question: Callable[[_Shared | _Local], T]) -> T:
        retry_at = self._retry_at.get(self._location)
        if retry_at is not None:
            if time.monotonic() < retry_at:
                return question(self._local)
            # Set before trying, so that only this thread waits on a Redis that has hung.
            self._retry_at[self._location] = time.monotonic() + RETRY_SECONDS
        try:
            answer = question(self._shared)
        except RedisError as error:
            if self._location not in self._retry_at:
                logger.warning("Redis failed (%s). Each process counts limits by itself for now.", type(error).__name__)
            self._retry_at[self._location] = time.monotonic() + RETRY_SECONDS
            return question(self._local)
        if retry_at is not None and self._retry_at.pop(self._location, None) is not None:
            logger.info("Redis answers again.")
        return answer
