"""How long to leave Open-Meteo alone after a 429, going by the `reason` that it gives."""

from datetime import UTC, datetime, timedelta

# It clears a spent quota at some moment in the first minute of the UTC hour or day, and clocks differ.
A_CLEARING = datetime(2000, 1, 1, tzinfo=UTC) + timedelta(seconds=90)
UNEXPLAINED_PAUSE = timedelta(minutes=10)


def open_again_at(reason: str, now: datetime) -> datetime:
    reason = reason.lower()
    if "concurrent" in reason:
        return now
    if "minutely" in reason:
        return now + timedelta(minutes=1)
    for word, period in (("hourly", timedelta(hours=1)), ("daily", timedelta(days=1))):
        if word in reason:
            return now + period - (now - A_CLEARING) % period
    return now + UNEXPLAINED_PAUSE
