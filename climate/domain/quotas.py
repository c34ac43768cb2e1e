"""How long to leave Open-Meteo alone after a 429, going by the `reason` that it gives."""

from datetime import UTC, datetime, timedelta

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
# It clears a spent quota at some moment in the first minute of the UTC hour or day, and clocks differ.
CLEARING = timedelta(seconds=90)
UNEXPLAINED_PAUSE = timedelta(minutes=10)


def open_again_at(reason: str, now: datetime) -> datetime:
    reason = reason.lower()
    if "concurrent" in reason:
        return now
    if "minutely" in reason:
        return now + MINUTE
    if "hourly" in reason:
        return _next_clearing(HOUR, now)
    if "daily" in reason:
        return _next_clearing(DAY, now)
    return now + UNEXPLAINED_PAUSE


def _next_clearing(period: timedelta, now: datetime) -> datetime:
    first = datetime(2000, 1, 1, tzinfo=UTC) + CLEARING
    return now + period - (now - first) % period
