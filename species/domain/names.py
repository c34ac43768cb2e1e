"""Matches a name to an entry. Only a name that the entry really has will do: a near miss may be another plant."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from reading.folding import fold
from species.domain import botanical
from species.domain.entry import Entry
from species.domain.vocabulary import Form

MIN_NAME_LETTERS = 3
_PLURALS = (
    *(("s", ""), ("ies", "y"), ("ies", "i"), ("ves", "f")),
    *((f"{end}es", end) for end in ("o", "s", "x", "ch", "sh")),
)
# What people add to a name, and the forms that it can be said of.
_KINDS: dict[str, tuple[Form, ...]] = {
    **dict.fromkeys(("tree", "shrub", "bush"), (Form.TREE, Form.SHRUB)),
    **dict.fromkeys(("vine", "creeper", "climber"), (Form.CLIMBER,)),
    **dict.fromkeys(("plant", "sapling", "seedling"), ()),
}
# With an author or an unquoted cultivar, "Acer rubrum October Glory", but not "Murraya paniculata var. ovata".
_WITH_AUTHOR = re.compile(r"([A-Z][a-z-]+ [a-z-]+) (?!.*\b(?:var|subsp|ssp|cv|x)\b)(?:\(.+\).*|[A-Z][^'‘\"×]*)")


def botanical_keys(entry: Entry) -> set[str]:
    """No two entries may share one of these."""
    return set(map(fold, (entry.botanical_name, *entry.synonyms)))


def all_names(entry: Entry) -> list[str]:
    local = [spelling for name in entry.local_names for spelling in (name.name, name.romanised)]
    return [entry.botanical_name, *entry.synonyms, *entry.common_names, *local]


def name_keys(entry: Entry) -> list[str]:
    return [key for key in dict.fromkeys(map(fold, all_names(entry))) if key]


def singulars(key: str) -> list[str]:
    """What a folded name may be the plural of. Only the catalogue can say which: “chillies”, “lilies”, “aloes”."""
    forms = (key.removesuffix(plural) + singular for plural, singular in _PLURALS if key.endswith(plural))
    return [form for form in forms if len(form) >= MIN_NAME_LETTERS] if not key.endswith("ss") else []


def keys_for(typed: str) -> list[str]:
    """What to look a typed name up under."""
    return list(dict.fromkeys(reading.key for reading in _readings(typed)))


def best_matches(typed: str, entries: Sequence[Entry]) -> list[Entry]:
    """A botanical name is unique and wins. A common name may be shared, and then all who share it are returned."""
    found = ([entry for entry in entries if reading.fits(entry)] for reading in _readings(typed))
    return next(filter(None, found), [])


@dataclass(frozen=True)
class _Reading:
    """`forms` are those that the plant must have, if the name says: a strawberry tree is no strawberry."""

    key: str
    keys_of: Callable[[Entry], Collection[str]]
    forms: tuple[Form, ...] = ()

    def fits(self, entry: Entry) -> bool:
        return self.key in self.keys_of(entry) and (not self.forms or entry.form in self.forms)


def _readings(typed: str) -> Iterator[_Reading]:
    """Surest first: as typed, then without a cultivar."""
    for text in dict.fromkeys((typed, botanical.split_cultivars(typed)[0])):
        key, binomial = fold(text), _WITH_AUTHOR.fullmatch(text)
        for name in (text, *botanical.read_old_names([text]), *([binomial[1]] if binomial else [])):
            yield _Reading(fold(name), botanical_keys)
        yield from _in_either_number(key)
        name, _, kind = key.rpartition(" ")
        for word in (kind, *singulars(kind)):
            if name and word in _KINDS:
                yield from _in_either_number(name, _KINDS[word])


def _in_either_number(key: str, forms: tuple[Form, ...] = ()) -> Iterator[_Reading]:
    yield _Reading(key, name_keys, forms)
    # A Latin name has no plural: one that differs by a letter is another plant's.
    yield from (_Reading(singular, _everyday_keys, forms) for singular in singulars(key))
    yield _Reading(f"{key}s", lambda entry: list(map(fold, entry.common_names)), forms)


def _everyday_keys(entry: Entry) -> set[str]:
    return set(name_keys(entry)) - botanical_keys(entry)
