"""What an import would do to each plant, and how the file was read."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import reduce
from typing import Any

from species.domain.cells import as_cell
from species.domain.differences import Changes, Difference, in_words
from species.domain.entry import BLANK_DATA, Data, Entry, as_plain_data
from species.domain.importing.columns import Column
from wording.messages import Day, Message, Param, counted, listed, marked, message
from wording.voice import english

# The report shows these in other ways, or they are ours and not the file's.
_NOT_READ = ("slug", "botanical_name", "status", "sources")
# An entry's recorded changes, newest first, each with the day on which it was made.
History = Sequence[tuple[datetime.date, Changes]]


class Result(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    UNCHANGED = "unchanged"
    REJECTED = "rejected"


@dataclass(frozen=True, slots=True)
class Outcome:
    """`stored_slug` is that of the entry which the rows describe, if the catalogue has it."""

    result: Result
    rows: list[int]
    botanical_name: str
    reason: Message
    notes: list[Message] = field(default_factory=list)
    entry: Entry | None = None
    stored_slug: str | None = None
    changes: Changes = field(default_factory=dict)

    @property
    def differences(self) -> list[Difference]:
        return in_words(self.changes)

    @property
    def values(self) -> Data:
        """What was read for a new plant."""
        data = as_plain_data(self.entry) if self.entry and self.result == Result.NEW else {}
        return {name: value for name, value in data.items() if name not in _NOT_READ and value != BLANK_DATA[name]}

    @property
    def values_in_words(self) -> list[tuple[str, str]]:
        return [(name, as_cell(name, value)) for name, value in self.values.items()]

    def as_json(self) -> dict[str, Any]:
        return {
            "row": self.rows[0],
            "rows": self.rows,
            "botanical_name": self.botanical_name,
            "reason": english(self.reason),
            "notes": list(map(english, self.notes)),
            "status": self.entry and self.entry.status,
            "changes": self.changes,
            "values": self.values,
        }


@dataclass(frozen=True)
class Plan:
    columns: list[Column]
    outcomes: list[Outcome]
    fills_gaps_only: bool = False

    @property
    def questions(self) -> list[Column]:
        return [column for column in self.columns if column.question]

    @property
    def unused(self) -> list[Column]:
        return [column for column in self.columns if not column.meaning]

    @property
    def by_result(self) -> dict[Result, list[Outcome]]:
        return {result: [each for each in self.outcomes if each.result == result] for result in Result}

    @property
    def summary(self) -> Message:
        counts = {result.value: len(outcomes) for result, outcomes in self.by_result.items()}
        template = marked("{new} new, {changed} changed, {unchanged} unchanged, {rejected} rejected")
        return message("import.summary", template, **counts)

    def as_json(self) -> dict[str, Any]:
        return {
            **{result.value: [each.as_json() for each in outcomes] for result, outcomes in self.by_result.items()},
            "columns": {column.heading: column.reading for column in self.columns if column.meaning},
            "unused_columns": [column.heading for column in self.unused],
            "questions": [
                {"column": column.heading, "question": english(column.question), "options": list(column.options)}
                for column in self.columns
                if column.question
            ],
        }


def reversals(changes: Changes, history: History) -> Iterator[Message]:
    """An old export, or an old list, can undo what someone has corrected since. The preview must say so."""
    for name, (_, wanted) in changes.items():
        made = [(day, _unordered(past[name][0])) for day, past in history if name in past and name != "sources"]
        values = [before for _, before in made]
        if _unordered(wanted) in values:
            count = values.index(_unordered(wanted)) + 1
            days = sorted({day for day, _ in made[:count]})
            each: list[Param] = [message("import.on", "on {day}", day=Day(day, "dd MMM y")) for day in days]
            when = reduce(lambda one, other: listed([one, other]), each)
            what = counted("import.change_count", "change", "{count} changes", count)
            template = marked("This undoes the {what} made to {field} {when}.")
            yield message("import.undoes", template, what=what, field=name, when=when)


def _unordered(value: Any) -> Any:
    """A spreadsheet's list of states is the same list in any order."""
    return sorted(value) if isinstance(value, list) and not any(isinstance(item, dict) for item in value) else value
