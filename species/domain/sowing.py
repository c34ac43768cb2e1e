"""A window for sowing, with the harvest that follows it."""

import datetime
from dataclasses import dataclass

Date = datetime.date


@dataclass(frozen=True)
class Sowing:
    """`opens` to `closes` is when it goes into the bed, as seed or as a seedling."""

    opens: Date
    closes: Date
    raise_from: Date | None = None
    harvest_from: Date | None = None
    harvest_to: Date | None = None
    # Why it may fail even so.
    doubt: str = ""
    # Once the usual day to start a tray has passed: when seedlings that are raised already can go in.
    seedlings_from: Date | None = None

    def __str__(self) -> str:
        return dates_in_words(self.opens, self.closes)

    @property
    def soonest(self) -> Date:
        return self.seedlings_from or self.opens

    @property
    def lateness(self) -> str:
        if not self.seedlings_from:
            return ""
        if not self.raise_from:
            return "It is too late to raise it from seed, so plant seedlings that you have or buy."
        return f"Seedlings that you have or buy can go in from {day_in_words(self.seedlings_from)}."

    @property
    def in_words(self) -> str:
        if self.raise_from:
            start = f"Start seedlings from {day_in_words(self.raise_from)}, and plant out"
        else:
            start = "Plant out" if self.seedlings_from else "Sow or plant"
        return f"{start} from {self}. {self.lateness}".strip()


def day_in_words(date: Date) -> str:
    return f"{date.day} {date:%b}"


def dates_in_words(first: Date, last: Date) -> str:
    year = f" {first.year}" if first.year != last.year else ""
    return f"{day_in_words(first)}{year} to {day_in_words(last)} {last.year}"
