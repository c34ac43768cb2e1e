"""Finds which plant each row is about, and gathers the rows that repeat one."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from reading.folding import fold
from reading.inputs import InputError, refusal
from species.domain import botanical
from species.domain.entry import Entry
from species.domain.importing.outcomes import Outcome, Result
from species.domain.importing.rows import Record
from species.domain.name_index import Known, NameIndex
from species.domain.names import botanical_keys, name_keys
from species.domain.vocabulary import Status
from wording.messages import Message, marked, message


class Index:
    """The catalogue's entries by botanical name, drafts included, since no two may share one."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.by_slug = {entry.slug: entry for entry in entries}
        self.by_name = {key: entry for entry in entries for key in botanical_keys(entry)}
        self.genera = {key.split()[0].capitalize() for key in self.by_name if key}
        self.published = NameIndex(Known.of(entry) for entry in entries if entry.status == Status.PUBLISHED)

    def find(self, slug: str, name: str) -> Entry | None:
        return self.by_slug.get(slug) or self.by_name.get(fold(name))


@dataclass
class Plant:
    name: str
    stored: Entry | None
    records: list[Record] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)


def gather(records: Iterable[Record], index: Index) -> tuple[list[Plant], list[Outcome]]:
    """The plants, and the rows that are about none."""
    named, rejected = [], []
    for record in records:
        try:
            named.append((_name_of(record, index), record))
        except InputError as error:
            reason = record.fault if record.name and record.fault else error.message
            rejected.append(Outcome(Result.REJECTED, [record.row], record.name[:200], reason))

    listed = {index.by_name[key].slug for name, _ in named if (key := fold(name)) in index.by_name}
    plants: dict[str, Plant] = {}
    for name, record in named:
        stored = index.by_name.get(fold(name)) or _by_old_name(name, record, index, listed)
        plant = plants.setdefault(stored.slug if stored else fold(name), Plant(name, stored))
        plant.records.append(record)
        if stored:
            plant.name = stored.botanical_name
            if fold(name) != fold(plant.name):
                plant.notes.append(message("import.listed_as", "Listed as {name}.", name=name))
                record.add("synonyms", [name])
        elif near := index.published.nearly_botanical(name):
            template = marked("Check that it is not a misspelling of {name}.")
            plant.notes.append(message("import.near_name", template, name=index.by_slug[near].botanical_name))
    return list(plants.values()), rejected


def _name_of(record: Record, index: Index) -> str:
    key = fold(record.name[: botanical.MAX_CHARACTERS + 1])
    if not key:
        raise refusal("name.missing", "It has no botanical name.")
    if entry := index.by_name.get(key):
        return next(name for name in (entry.botanical_name, *entry.synonyms) if fold(name) == key)
    if namesakes := index.published.commonly(key):
        template = marked("“{name}” is a common name. If it means {botanical}, write that.")
        raise refusal("name.common", template, name=record.name, botanical=namesakes[-1].botanical_name)
    # "Azadirachta indica (neem)"
    name, _, aside = record.name.partition("(")
    is_aside = (entry := index.by_name.get(fold(name))) and fold(aside) in name_keys(entry)
    return botanical.read_name(name if is_aside else record.name, index.genera)


def _by_old_name(name: str, record: Record, index: Index, listed: set[str]) -> Entry | None:
    """The entry for a plant that has moved to another genus, keeping its epithet.

    Any other old name proves nothing, since one name has often been given to two plants: Bauhinia racemosa is a tree,
    and was also the climber Phanera vahlii.
    """
    moved = (old for old in record.facts.get("synonyms", []) if _stem(old) == _stem(name))
    found = {entry.slug for old in moved if (entry := index.by_name.get(fold(old)))}
    return index.by_slug[found.pop()] if len(found) == 1 and not found & listed else None


def _stem(name: str) -> str:
    return re.sub("(us|um|is|a|e)$", "", fold(name).partition(" ")[2])
