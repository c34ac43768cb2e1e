"""The names that an entry goes by, folded as they are stored and looked up."""

from reading.folding import fold
from species.domain.entry import Entry

MIN_NAME_LETTERS = 3
_PLURALS = (
    *(("s", ""), ("ies", "y"), ("ies", "i"), ("ves", "f")),
    *((f"{end}es", end) for end in ("o", "s", "x", "ch", "sh")),
)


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
