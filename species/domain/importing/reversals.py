"""An old export, or an old list, can undo what someone has corrected since. The preview must say so."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from species.domain.differences import Changes
from species.domain.importing.outcomes import Outcome

# A recorded change to an entry, and words that say when it was made.
Past = tuple[str, Changes]


def checked_against(outcome: Outcome, histories: Mapping[str, Sequence[Past]]) -> Outcome:
    """`histories` are by slug, newest first."""
    notes, history = [], histories.get(outcome.stored_slug or "", ())
    for name, (_, wanted) in outcome.changes.items():
        undone = _undone(name, wanted, history)
        if undone and name != "sources":
            changes = "change" if len(undone) == 1 else f"{len(undone)} changes"
            notes.append(f"This undoes the {changes} made to {name} {' and '.join(dict.fromkeys(reversed(undone)))}.")
    return replace(outcome, notes=outcome.notes + notes) if notes else outcome


def _undone(name: str, wanted: Any, history: Sequence[Past]) -> list[str]:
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
