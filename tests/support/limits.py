from django.core.cache import cache

from common import limits
from wording.voice import english

HERE = "127.0.0.1"


def leave(uses, limit, spender):
    """Spends the limit's shortest period down to this many uses."""
    for _ in range(next(iter(limit.allowances().values())) - uses):
        limits.spend(limit, spender)


def end_periods_before(seconds, limit, spender):
    cache.delete_many([each.key for each in limits._counters(limit, spender) if each.seconds < seconds])


def assert_refused(response, limit, *kept):
    seconds, most = next(iter(limit.allowances().items()))
    assert response.status_code == 429
    wait = int(response["Retry-After"])
    assert 0 < wait <= seconds
    period, duration = english(limits.PERIODS[seconds]), english(limits.duration(wait))
    said = f"The limit is {most:,} {limit.what} in {period}. Try again in {duration}."
    for text in (said, *kept):
        assert text in response.text
