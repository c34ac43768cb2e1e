"""How `NameIndex.search` ranks the names that it holds against what was typed."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from rapidfuzz import fuzz

from reading.folding import fold
from species.domain.names import MIN_SOUND_LETTERS, singulars, sound_of, sounds_of

MIN_SPELLING_SCORE = 78
MIN_SOUND_SCORE = 85
MAX_NEAR_MISSES = 12
MAX_WORDS = 4
# What people add to a name: "neem tree", "नीम का पेड़".
_KINDS = set(
    fold(
        "the a tree trees plant plants bush shrub vine creeper ka ki ke ped paudha jhad maram mara chedi chettu gach "
        "का की के पेड़ पेड पौधा वृक्ष झाड மரம் செடி చెట్టు మొక్క ಮರ ಗಿಡ മരം ചെടി গাছ ઝાડ"
    ).split()
)


class Closeness(IntEnum):
    SAME = 0
    KIND_OF = 1
    WHOLE_WORDS = 2
    SOUNDS_SAME = 3
    BEGINS = 4
    NEAR = 5


@dataclass(frozen=True, order=True)
class Match:
    closeness: Closeness
    distance: float
    slug: str
    name: str


def search(typed: str, names_by_slug: Mapping[str, Sequence[str]]) -> list[Match]:
    """Best first. The names are folded, the botanical one first. Near misses come only if nothing is spelt as typed."""
    tried = {}
    for key in _readings(typed):
        matches = tried[key] = _ranked(key, names_by_slug)
        if any(match.closeness not in (Closeness.SOUNDS_SAME, Closeness.NEAR) for match in matches):
            return [match for match in matches if match.closeness < Closeness.NEAR]
    bare = _without_kinds(fold(typed))
    matches = tried.get(bare, [])
    if not matches and " " in bare:
        by_word = (_ranked(word, names_by_slug) for word in bare.split()[:MAX_WORDS] if len(word) > MIN_SOUND_LETTERS)
        rarest = min(filter(None, by_word), key=lambda found: (found[0].closeness, len(found)), default=[])
        matches = [replace(match, closeness=Closeness.NEAR) for match in rarest]
    return matches[:MAX_NEAR_MISSES]


def _readings(typed: str) -> list[str]:
    """As typed; without "tree"; as one word; and without an author, variety or cultivar."""
    key = fold(typed)
    bare = _without_kinds(key)
    return list(dict.fromkeys(filter(None, (key, bare, bare.replace(" ", ""), " ".join(key.split()[:2])))))


def _without_kinds(key: str) -> str:
    return " ".join(word for word in key.split() if word not in _KINDS) or key


def _ranked(key: str, names_by_slug: Mapping[str, Sequence[str]]) -> list[Match]:
    sounds = {sound for sound in sounds_of(key) if len(sound) >= MIN_SOUND_LETTERS}
    best = (min(_matches(key, sounds, slug, names), default=None) for slug, names in names_by_slug.items())
    matches = [match for match in best if match]
    # Most plants called an oak are of one genus, and those come before the Indian oak and the silver oak.
    genus_of = {m.slug: names_by_slug[m.slug][0].split()[0] for m in matches if m.closeness == Closeness.KIND_OF}
    sizes = Counter(genus_of.values())
    return sorted(replace(m, distance=-sizes[genus_of[m.slug]]) if m.slug in genus_of else m for m in matches)


def _matches(key: str, sounds: set[str], slug: str, names: Sequence[str]) -> Iterable[Match]:
    forms, words = [key, *singulars(key)], key.split()
    for name in names:
        own = name.split()
        if name in forms:
            yield Match(Closeness.SAME, forms.index(name), slug, name)
        elif whole := next((form.split() for form in forms if all(word in own for word in form.split())), None):
            head = own[0] if name == names[0] else _head_of(name)
            yield Match(Closeness.KIND_OF if head in whole else Closeness.WHOLE_WORDS, 0, slug, name)
        elif sound_of(name) in sounds:
            yield Match(Closeness.SOUNDS_SAME, 100 - fuzz.ratio(key, name), slug, name)
        elif all(any(each.startswith(word) for each in own) for word in words) or (len(key) > 3 and key in name):
            yield Match(Closeness.BEGINS, 0, slug, name)
        elif score := _nearness(key, sound_of(key), name):
            yield Match(Closeness.NEAR, 100 - score, slug, name)


def _head_of(name: str) -> str:
    """The word that says what it is: a musk rose is a rose, and rose milkweed is a milkweed."""
    return _without_kinds(name.partition(" of ")[0]).split()[-1]


def _nearness(key: str, sound: str, name: str) -> float:
    # One word may be a misspelt genus or epithet, which counts for a little less than a whole name.
    words = name.split() if " " not in key else []
    return max(
        fuzz.ratio(key, name, score_cutoff=MIN_SPELLING_SCORE),
        fuzz.ratio(sound, sound_of(name), score_cutoff=MIN_SOUND_SCORE) * 0.95 if len(sound) > MIN_SOUND_LETTERS else 0,
        *(fuzz.ratio(key, word, score_cutoff=MIN_SPELLING_SCORE) * 0.95 for word in words),
    )
