"""The band score: 1 inside a preferred range, falling in a straight line to 0 at the survival limit on each side."""

from dataclasses import dataclass

from species.domain.entry import Entry

# Where no limit is recorded, it lies this share of the band's width beyond the edge...
GIVE_OF_WIDTH = 0.35
# ...and at least this share of the edge's value, so that a narrow band has some give.
GIVE_OF_EDGE = 0.10
# Without this cap, a 500–2,500 mm tree could never be too dry.
MOST_DRY_GIVE = 0.30


@dataclass(frozen=True)
class Band:
    low_limit: float
    low: float
    high: float
    high_limit: float

    def score(self, value: float) -> float:
        return max(self.margin(value), 0)

    def margin(self, value: float) -> float:
        """The score, but going on below zero, so that one fatal mismatch can be called worse than another."""
        if value < self.low:
            return _ramp(value, self.low_limit, self.low)
        if value > self.high:
            return _ramp(value, self.high_limit, self.high)
        return 1


def _ramp(value: float, zero_at: float, one_at: float) -> float:
    """At most 1. Rounded, so that a value on a threshold falls on the side that the documentation says."""
    if zero_at == one_at:
        return 1 if value == one_at else -1
    return min(round((value - zero_at) / (one_at - zero_at), 9), 1)


def _give(edge: float, width: float) -> float:
    return max(GIVE_OF_WIDTH * width, GIVE_OF_EDGE * abs(edge))


def band(low: float, high: float, low_limit: float | None = None, high_limit: float | None = None) -> Band:
    return Band(
        low_limit=low - _give(low, high - low) if low_limit is None else low_limit,
        low=low,
        high=high,
        high_limit=high + _give(high, high - low) if high_limit is None else high_limit,
    )


def rain_band(low: float, high: float, low_limit: float | None = None, high_limit: float | None = None) -> Band:
    if low_limit is None:
        low_limit = low - min(_give(low, high - low), MOST_DRY_GIVE * low)
    return band(low, high, low_limit, high_limit)


def heat_band(entry: Entry) -> Band:
    return band(entry.summer_high_min_c or 0, entry.summer_high_max_c or 0, high_limit=entry.highest_summer_high_c)
