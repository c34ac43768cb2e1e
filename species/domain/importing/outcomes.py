"""What an import would do to each plant, and how the file was read."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from species.domain.cells import as_cell
from species.domain.differences import Changes, Difference, in_words
from species.domain.entry import BLANK_DATA, Data, Entry, as_plain_data
from species.domain.importing.columns import Column
from wording.messages import Message, marked, message
from wording.voice import english

# The report shows these in other ways, or they are ours and not the file's.
_NOT_READ = ("slug", "botanical_name", "status", "sources")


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


def plan_json(plan: Plan) -> dict[str, Any]:
    return {
        **{result.value: list(map(_outcome_json, outcomes)) for result, outcomes in plan.by_result.items()},
        "columns": {column.heading: column.reading for column in plan.columns if column.meaning},
        "unused_columns": [column.heading for column in plan.unused],
        "questions": [
            {"column": c.heading, "question": english(c.question), "options": list(c.options)}
            for c in plan.columns
            if c.question
        ],
    }


def _outcome_json(outcome: Outcome) -> dict[str, Any]:
    return {
        "row": outcome.rows[0],
        "rows": outcome.rows,
        "botanical_name": outcome.botanical_name,
        "reason": english(outcome.reason),
        "notes": list(map(english, outcome.notes)),
        "status": outcome.entry and outcome.entry.status,
        "changes": outcome.changes,
        "values": outcome.values,
    }
