"""An old export, or an old list, can undo what someone has corrected since. The preview must say so."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from species.domain.differences import Changes
from species.domain.importing.outcomes import Outcome
from wording.messages import Day, Message, Param, counted, listed, message

# A recorded change to an entry, and the day on which it was made.
Past = tuple[datetime.date, Changes]


def checked_against(outcome: Outcome, histories: Mapping[str, Sequence[Past]]) -> Outcome:
    """`histories` are by slug, newest first."""
    notes, history = [], histories.get(outcome.stored_slug or "", ())
    for name, (_, wanted) in outcome.changes.items():
        undone = _undone(name, wanted, history)
        if undone and name != "sources":
            notes.append(_undoing(name, undone))
    return replace(outcome, notes=outcome.notes + notes) if notes else outcome


def _undoing(name: str, days: list[datetime.date]) -> Message:
    each: list[Param] = [message("import.on", "on {day}", day=Day(day, "dd MMM y")) for day in sorted(set(days))]
    when = reduce(lambda one, other: listed([one, other]), each)
    what = counted("import.change_count", "change", "{count} changes", len(days))
    return message("import.undoes", "This undoes the {what} made to {field} {when}.", what=what, field=name, when=when)


def _undone(name: str, wanted: Any, history: Sequence[Past]) -> list[datetime.date]:
    """When each change was made since the field last had this value, newest first. Empty if it never had it."""
    since = []
    for when, changes in history:
        if name in changes:
            since.append(when)
            if _unordered(changes[name][0]) == _unordered(wanted):
                return since
    return []


def _unordered(value: Any) -> Any:
    """A spreadsheet's list of states is the same list in any order."""
    return sorted(value) if isinstance(value, list) and not any(isinstance(item, dict) for item in value) else value
