"""A window for sowing, with the harvest that follows it."""

import datetime
from dataclasses import dataclass

from wording.messages import Day, Message, joined, marked, message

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
    doubt: Message | None = None
    # Once the usual day to start a tray has passed: when seedlings that are raised already can go in.
    seedlings_from: Date | None = None

    @property
    def dates(self) -> Message:
        return dates_between(self.opens, self.closes)

    @property
    def soonest(self) -> Date:
        return self.seedlings_from or self.opens

    @property
    def lateness(self) -> Message | None:
        if not self.seedlings_from:
            return None
        if not self.raise_from:
            text = marked("It is too late to raise it from seed, so plant seedlings that you have or buy.")
            return message("sowing.too_late", text)
        text = marked("Seedlings that you have or buy can go in from {day}.")
        return message("sowing.seedlings", text, day=Day(self.seedlings_from))

    @property
    def in_words(self) -> Message:
        if self.raise_from:
            text = marked("Start seedlings from {day}, and plant out from {dates}.")
            start = message("sowing.raise", text, day=Day(self.raise_from), dates=self.dates)
        elif self.seedlings_from:
            start = message("sowing.plant_out", "Plant out from {dates}.", dates=self.dates)
        else:
            start = message("sowing.sow", "Sow or plant from {dates}.", dates=self.dates)
        return joined([start, self.lateness]) if self.lateness else start


def dates_between(first: Date, last: Date) -> Message:
    opens = Day(first) if first.year == last.year else Day(first, "d MMM y")
    return message("dates.between", "{first} to {last}", first=opens, last=Day(last, "d MMM y"))
