"""The one index of plant names: which plants go by a name, typed whole, searched for, or standing in running text."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from reading.folding import fold
from reading.phrases import key_of
from reading.tokens import Token
from species.domain import botanical, lookup
from species.domain.entry import Entry
from species.domain.names import MIN_SOUND_LETTERS, name_keys, singulars, sound_of, sounds_of
from species.domain.vocabulary import Form

T = TypeVar("T")

MAX_NAME_WORDS = 5
# Shorter names are often words too ("van", "jam", "sal"), so the sentence must show that a plant is meant.
PLAIN_NAME_LETTERS = 5
LONG_NAME_LETTERS = 7
MIN_NEAR_LETTERS, TWO_SLIPS_LETTERS = 5, 9
MIN_SPELLING_SCORE, MIN_BOTANICAL_SCORE = 84, 92
# For a name that sounds right, and differs only in how it was put into Latin letters.
MIN_SOUNDALIKE_SCORE = 65
_PLAIN_SHORT_NAMES = {"neem", "amla", "teak", "aam", "imli", "oak", "elm", "yew", "fig", "pine", "rose", "ash", "iris"}
# These end the names of plants that have nothing else in common.
_NO_GROUP = {"tree", "grass", "flower", "plant", "vine", "bush", "weed", "wort", "wood", "root", "heaven", "verde"}
# What people add to a name, and the forms that it can be said of: a strawberry tree is no strawberry.
_KINDS: dict[str, tuple[Form, ...]] = {
    **dict.fromkeys(("tree", "shrub", "bush"), (Form.TREE, Form.SHRUB)),
    **dict.fromkeys(("vine", "creeper", "climber"), (Form.CLIMBER,)),
    **dict.fromkeys(("plant", "sapling", "seedling"), ()),
}
# With an author or an unquoted cultivar, "Acer rubrum October Glory", but not "Murraya paniculata var. ovata".
_WITH_AUTHOR = re.compile(r"([A-Z][a-z-]+ [a-z-]+) (?!.*\b(?:var|subsp|ssp|cv|x)\b)(?:\(.+\).*|[A-Z][^'‘\"×]*)")


class Known(NamedTuple):
    """As much of an entry as the index needs. It is shown by the first of its `common_names`."""

    slug: str
    botanical_name: str
    synonyms: Sequence[str]
    common_names: Sequence[str]
    name_keys: Sequence[str]
    family: str
    form: str | None
    description: str

    @classmethod
    def of(cls, entry: Entry, shown_as: str = "") -> "Known":
        common, keys = entry.common_names, name_keys(entry)
        if shown_as:
            common, keys = (shown_as, *common), list(dict.fromkeys((*keys, fold(shown_as))))
        rest = entry.family, entry.form, entry.description
        return cls(entry.slug, entry.botanical_name, entry.synonyms, common, keys, *rest)


@dataclass(frozen=True)
class Named:
    slugs: tuple[str, ...]
    name: str
    # Whether it can be taken for a name wherever it stands.
    is_plain: bool = True
    is_group: bool = False
    is_genus: bool = False


class NameIndex:
    """Plants that share a name are given in the order in which they came."""

    def __init__(self, plants: Iterable[Known] = ()) -> None:
        self._plants = list(plants)
        self.titles = {plant.slug: next(iter(plant.common_names), plant.botanical_name) for plant in self._plants}
        self._by_key = _grouped((key, plant) for plant in self._plants for key in plant.name_keys)

    def whole(self, typed: str) -> list[str]:
        """The slugs of those that really have this name: a near miss may be another plant.

        A botanical name is unique and wins. A common name may be shared, and then all who share it are returned.
        """
        return [plant.slug for plant in next(filter(None, self._readings(typed)), [])]

    def search(self, typed: str, among: Container[str]) -> list[lookup.Match]:
        """Best first, of the plants with these slugs. It gives near misses too, for a person to choose from."""
        plants = (plant for plant in self._plants if plant.slug in among)
        return lookup.search(typed, {plant.slug: [*plant.name_keys, fold(plant.family)] for plant in plants})

    def commonly(self, key: str) -> list[Known]:
        """Those that have this English name, folded."""
        return [plant for plant in self._by_key.get(key, []) if key in map(fold, plant.common_names)]

    def nearly_botanical(self, name: str) -> str | None:
        """The slug of a plant whose botanical name is spelt almost so."""
        key = fold(name)
        alike = self._by_initial.get(key[:1], [])
        match = process.extractOne(key, alike, scorer=fuzz.ratio, score_cutoff=MIN_BOTANICAL_SCORE)
        return self.botanical[match[0]] if match else None

    def starting(self, tokens: Sequence[Token], start: int, *, groups: bool = True) -> tuple[int, Named | None]:
        """The longest name that starts here, spelt as we have it or as its plural, and how many tokens it takes.

        A group is a genus, or a word such as "oak".
        """
        for length in range(min(MAX_NAME_WORDS, len(tokens) - start), 0, -1):
            *first, last = tokens[start : start + length]
            for ending in _spellings(last):
                named = self._named.get(" ".join([*(token.word for token in first), ending]))
                if named and (groups or not named.is_group):
                    return length, named
        return 0, None

    def mentioned(self, tokens: Sequence[Token]) -> set[str]:
        """The slugs of all the plants that a text may name."""
        found = (self.starting(tokens, at, groups=False)[1] for at in range(len(tokens)))
        return {slug for named in found if named for slug in named.slugs}

    def starting_loosely(self, tokens: Sequence[Token], start: int) -> tuple[int, list[str]]:
        """Like `starting`, with any word in either number, and the words apart or run together.

        It is for a short list of plants. In a long one, ordinary words would make names: "to on" is not a toon.
        """
        for length in range(min(MAX_NAME_WORDS, len(tokens) - start), 0, -1):
            key = " ".join(token.key for token in tokens[start : start + length])
            if slugs := self._by_stems.get(key) or self._run_together.get(key.replace(" ", "")):
                return length, slugs
        return 0, []

    def nearest(self, typed: str) -> Named | None:
        """For folded words that stand where a name would."""
        if named := self._named.get(typed) or self._named.get(typed.replace(" ", "")):
            return named
        if all(key_of(word) in self.ordinary for word in typed.split()):
            return None
        sounds = sorted(sound for sound in sounds_of(typed) if len(sound) >= MIN_SOUND_LETTERS)
        alike = [key for sound in sounds for key in self._by_sound.get(sound, [])]
        # Spelling cannot be compared across scripts.
        least = MIN_SOUNDALIKE_SCORE if typed.isascii() and all(map(str.isascii, alike)) else 0
        best = process.extractOne(typed, alike, scorer=fuzz.ratio, score_cutoff=least)
        if not best and len(typed) >= MIN_NEAR_LETTERS:
            best = process.extractOne(typed, self._named.keys(), scorer=fuzz.ratio, score_cutoff=MIN_SPELLING_SCORE)
            # Another species of the genus is no misspelling.
            if best and not _is_word_for_word(typed, best[0]):
                return None
        return self._named[best[0]] if best else None

    def misspelt(self, word: str, may_be: Callable[[str], bool]) -> tuple[str, str] | None:
        """For a word that stands anywhere: the key of a name that is a slip away or sounds the same, and its plant.

        A long word may have two slips. Only a plant whose slug passes `may_be` is guessed at.
        """
        key = key_of(word)
        if len(key) < MIN_NEAR_LETTERS:
            return None
        names = (name for name, slugs in self._by_stems.items() if may_be(slugs[0]))
        alike = [name for name in names if name[0] == key[0] or not key.isascii()]
        match = process.extractOne(key, alike, scorer=OSA.distance, score_cutoff=1 + (len(key) >= TWO_SLIPS_LETTERS))
        sound = sound_of(key)
        sounding = (name for name in alike if len(sound) > MIN_SOUND_LETTERS and sound_of(name) == sound)
        name = match[0] if match else next(sounding, None)
        return (name, self._by_stems[name][0]) if name else None

    @cached_property
    def botanical(self) -> dict[str, str]:
        """The slug for each botanical name, accepted or old, folded."""
        return {fold(name): plant.slug for plant in self._plants for name in (plant.botanical_name, *plant.synonyms)}

    @cached_property
    def ordinary(self) -> set[str]:
        """The descriptions stand in for a dictionary: a word that they use is no misspelt name."""
        written = {word for plant in self._plants for word in plant.description.split()}
        return {key_of(word) for each in written for word in fold(each).split()}

    def _readings(self, typed: str) -> Iterator[list[Known]]:
        """Surest first: as typed, then without a cultivar."""
        for text in dict.fromkeys((typed, botanical.split_cultivars(typed)[0])):
            binomial = _WITH_AUTHOR.fullmatch(text)
            for key in map(fold, (text, *botanical.read_old_names([text]), *([binomial[1]] if binomial else []))):
                yield [plant for plant in self._by_key.get(key, []) if plant.slug == self.botanical.get(key)]
            yield from self._in_either_number(fold(text))
            name, _, kind = fold(text).rpartition(" ")
            for forms in (_KINDS[word] for word in (kind, *singulars(kind)) if word in _KINDS):
                for plants in self._in_either_number(name):
                    yield [plant for plant in plants if not forms or plant.form in forms]

    def _in_either_number(self, key: str) -> Iterator[list[Known]]:
        yield self._by_key.get(key, [])
        # A Latin name has no plural: one that differs by a letter is another plant's.
        for singular in singulars(key):
            yield [plant for plant in self._by_key.get(singular, []) if plant.slug != self.botanical.get(singular)]
        yield self.commonly(f"{key}s")

    @cached_property
    def _named(self) -> dict[str, Named]:
        named = dict(_groups(self._plants))
        for key, plants in self._by_key.items():
            name = self.titles[plants[0].slug] if len(plants) == 1 else key.capitalize()
            named[key] = Named(tuple(plant.slug for plant in plants), name, _is_plain(key))
        return named

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        return _grouped((key[:1], key) for key in self.botanical)

    @cached_property
    def _by_sound(self) -> dict[str, list[str]]:
        return _grouped((sound_of(key), key) for key in self._named)

    @cached_property
    def _by_stems(self) -> dict[str, list[str]]:
        """A plant has first claim on the name that it is shown by."""
        shown = [(fold(title), slug) for slug, title in self.titles.items()]
        others = [(key, plant.slug) for plant in self._plants for key in plant.name_keys]
        slugs = _grouped((" ".join(map(key_of, key.split())), slug) for key, slug in shown + others)
        return {key: list(dict.fromkeys(each)) for key, each in slugs.items() if key}

    @cached_property
    def _run_together(self) -> dict[str, list[str]]:
        return {key.replace(" ", ""): slugs for key, slugs in reversed(self._by_stems.items())}


def _grouped(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups: dict[str, list[T]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def _spellings(token: Token) -> tuple[str, ...]:
    """The key of an English word will not do, since "chilly" and "chilli" share one."""
    return (token.word, *singulars(token.word)) if token.word.isascii() else (token.word, token.key)


def _is_word_for_word(typed: str, name: str) -> bool:
    ours, theirs = typed.split(), name.split()
    pairs = zip(ours, theirs, strict=False)
    return len(ours) != len(theirs) or all(fuzz.ratio(*pair) >= MIN_SOUNDALIKE_SCORE + 10 for pair in pairs)


def _is_plain(key: str) -> bool:
    return len(key) >= (PLAIN_NAME_LETTERS if key.isascii() else 3) or key in _PLAIN_SHORT_NAMES


def _groups(plants: Sequence[Known]) -> Iterable[tuple[str, Named]]:
    """Each genus, and each word such as "oak", for the genus that most of the names ending in it belong to."""
    genera, endings = defaultdict(list), defaultdict(list)
    for plant in plants:
        genus = fold(plant.botanical_name).split()[0]
        genera[genus].append(plant.slug)
        for ending in {fold(name).split()[-1] for name in plant.common_names if " " in fold(name)} - _NO_GROUP:
            endings[ending].append((genus, plant.slug))
    for ending, members in endings.items():
        genus, count = Counter(genus for genus, _ in members).most_common(1)[0]
        slugs = tuple(slug for its_genus, slug in members if its_genus == genus)
        is_plain = (count > 1 or len(ending) >= LONG_NAME_LETTERS) and _is_plain(ending)
        yield ending, Named(slugs, ending.capitalize(), is_plain, is_group=True)
    for genus, its_slugs in genera.items():
        yield genus, Named(tuple(its_slugs), genus.capitalize(), _is_plain(genus), is_group=True, is_genus=True)
