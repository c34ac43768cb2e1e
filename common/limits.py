"""How often each costly thing may be done. docs/rate-limits.md lists these, and a test keeps it in step."""

import ipaddress
import math
from dataclasses import dataclass
from typing import cast

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from common.cache import Counter, FallbackCache
from wording.messages import Message, counted, joined, marked, message
from wording.voice import WordedError

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
PERIODS = {
    MINUTE: message("period.minute", "a minute"),
    HOUR: message("period.hour", "an hour"),
    DAY: message("period.day", "a day"),
}

Spender = AbstractBaseUser | str
"""A gardener, or else a network or e-mail address."""


@dataclass(frozen=True)
class Limit:
    """`what` is a plural that completes "The limit is 60 …", and no two limits share it."""

    what: str
    per_minute: int | None = None
    per_hour: int | None = None
    per_day: int | None = None
    is_scaled: bool = True

    @property
    def name(self) -> str:
        return self.what.replace(" ", "-")

    def allowances(self) -> dict[int, int]:
        """The uses allowed in each period, by its seconds."""
        factor = settings.RATE_LIMIT_FACTOR if self.is_scaled else 1
        stated = {MINUTE: self.per_minute, HOUR: self.per_hour, DAY: self.per_day}
        return {seconds: math.ceil(most * factor) for seconds, most in stated.items() if most}


Use = tuple[Limit, Spender]

# What is counted by network address leaves room for a class of 40 behind one.
SIGN_IN = Limit(marked("sign-ins from one network"), 120, per_hour=1000)
FAILED_SIGN_IN = Limit(marked("failed sign-ins from one network"), 60, per_hour=200)
WRONG_PASSWORD = Limit(marked("wrong passwords for one account"), 5, per_hour=20)
SIGN_UP = Limit(marked("attempts to sign up from one network"), 120, per_hour=240, per_day=500)
PASSWORD_CHANGE = Limit(marked("attempts to change a password"), 10, per_hour=30)
# Apart, so that a flood of confirmations cannot keep someone from resetting their password.
RESET_MAIL = Limit(marked("password e-mails to one address"), per_hour=5, per_day=10)
CONFIRMATION_MAIL = Limit(marked("confirmation e-mails to one address"), per_hour=5, per_day=10)
ACCOUNT_MAIL = Limit(marked("e-mails asked for by one account"), per_hour=10, per_day=20)
NETWORK_MAIL = Limit(marked("e-mails asked for from one network"), per_hour=150, per_day=400)
SEARCH = Limit(marked("searches"), 120, per_day=2000)
LOOK_UP = Limit(marked("look-ups"), 600)
SUGGESTION = Limit(marked("place suggestions"), 1200)
GARDEN_SAVE = Limit(marked("changes to gardens"), 30, per_day=500)
PLAN_SAVE = Limit(marked("changes to plans"), 300)
LAYOUT = Limit(marked("layouts"), 30, per_hour=300)
CHAT = Limit(marked("messages"), 60, per_day=2000)
UPLOAD = Limit(marked("uploads"), 10, per_day=100)
PREVIEW = Limit(marked("previews of an import"), 30, per_hour=300)
PHOTO = Limit(marked("photographs"), 20, per_day=1000)
API = Limit(marked("requests"), 600)


class LimitError(WordedError):
    """The message names the limit and the wait."""

    def __init__(self, message: Message, retry_after_seconds: int) -> None:
        super().__init__(message)
        self.retry_after_seconds = retry_after_seconds


def try_again(reason: Message, seconds: int) -> LimitError:
    return LimitError(joined([reason, message("limit.wait", "Try again in {wait}.", wait=duration(seconds))]), seconds)


def spend(limit: Limit, user: Spender) -> None:
    """Count one use, or raise `LimitError` if it would be one too many."""
    spend_all((limit, user))


def spend_all(*uses: Use) -> None:
    """Count all these uses or none, in one round trip."""
    counters = [(limit, counter) for limit, spender in uses for counter in _counters(limit, spender)]
    waits = cast(FallbackCache, cache).take([counter for _, counter in counters])
    if longest := max(waits):
        limit, counter = counters[waits.index(longest)]
        wait = math.ceil(longest)
        what, period = message(f"limit.{limit.name}", limit.what), PERIODS[counter.seconds]
        reached = message(
            "limit.reached", "The limit is {most} {what} in {period}.", most=counter.most, what=what, period=period
        )
        raise try_again(reached, wait)


def give_back(*uses: Use) -> None:
    """Uncount uses that had to be counted before it was known whether they should be."""
    cast(FallbackCache, cache).give_back([each.key for limit, spender in uses for each in _counters(limit, spender)])


def check(*uses: Use) -> None:
    """Raise `LimitError` if there is no room for these, and count nothing."""
    spend_all(*uses)
    give_back(*uses)


def forget(limit: Limit, spender: Spender) -> None:
    cache.delete_many([counter.key for counter in _counters(limit, spender)])


def address(request: HttpRequest) -> str:
    """Never from a forwarded header, which anyone can write."""
    text: str = request.META.get("REMOTE_ADDR", "")
    try:
        found = ipaddress.IPv6Address(text.partition("%")[0])
    except ValueError:
        return text
    # One household has a whole /64 of IPv6 addresses.
    return str(found.ipv4_mapped or ipaddress.IPv6Network((found, 64), strict=False))


def spender(request: HttpRequest) -> Spender:
    return request.user if isinstance(request.user, AbstractBaseUser) else address(request)


def duration(seconds: int) -> Message:
    """Rounded up, so that whoever waits this long is not refused again."""
    if seconds <= MINUTE:
        return counted("wait.seconds", "{count} second", "{count} seconds", count=seconds)
    if seconds <= HOUR:
        return counted("wait.minutes", "{count} minute", "{count} minutes", count=math.ceil(seconds / MINUTE))
    return counted("wait.hours", "{count} hour", "{count} hours", count=math.ceil(seconds / HOUR))


def _counters(limit: Limit, spender: Spender) -> list[Counter]:
    # Addresses are personal, so the cache holds only a keyed hash of them.
    who = salted_hmac("limit", spender, algorithm="sha256").hexdigest() if isinstance(spender, str) else spender.pk
    allowances = limit.allowances().items()
    return [Counter(f"limit:{limit.name}:{seconds}:{who}", most, seconds) for seconds, most in allowances]
