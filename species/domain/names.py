"""The names that an entry goes by, folded as they are stored and looked up, and their singulars and sounds."""

import re
from functools import lru_cache
from itertools import product

from anyascii import anyascii

from reading.folding import fold
from reading.phrases import key_of
from species.domain.entry import Entry

MIN_NAME_LETTERS = 3
MIN_SOUND_LETTERS = 3
MAX_DOUBTFUL_VOWELS = 3
_RESPELLINGS = (
    ("ee", "i"), ("oo", "u"), ("w", "v"), ("y", "i"), ("ph", "f"), ("zh", "l"),
    ("(?<=[^aeiou ])h", ""), ("m(?=[^aeioubpm ])", "n"),
    # Indian scripts leave the short a unwritten.
    ("(?<=[a-z])a| ", ""), (r"(.)\1+", r"\1"),
)  # fmt: skip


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
    forms = (key[:-1], key_of(key), re.sub("(?<=[si])es$", "", key)) if re.search("[^s]s$", key) else ()
    return [form for form in dict.fromkeys(forms) if form != key and len(form) >= MIN_NAME_LETTERS]


@lru_cache(maxsize=100_000)
def sound_of(key: str) -> str:
    """Equal for “peepal”, “pipal” and “पीपल”, so that a name is found from any script."""
    sound = fold(anyascii(key))
    for pattern, replacement in _RESPELLINGS:
        sound = re.sub(pattern, replacement, sound)
    return sound


def sounds_of(key: str) -> set[str]:
    """Each way that it may be said. Older English spellings write the short a as u: “peepul”, “kudum”, “bubool”."""
    first, *rest = key.split("u", MAX_DOUBTFUL_VOWELS)
    choices = product([first], *((f"u{part}", f"a{part}") for part in rest))
    return {sound_of("".join(parts)) for parts in choices}
