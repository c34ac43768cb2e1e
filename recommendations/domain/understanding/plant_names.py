"""Finds the catalogue's plants in running text, by any name that they go by."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from reading.folding import fold
from recommendations.domain.understanding.tokens import Token, key_of
from species.domain.lookup import sound_of, sounds_of
from species.domain.names import singulars

MAX_NAME_WORDS = 5
# Shorter names are often words too ("van", "jam", "sal"), so the sentence must show that a plant is meant.
PLAIN_NAME_LETTERS = 5
LONG_NAME_LETTERS = 7
MIN_NEAR_LETTERS, MIN_SOUND_LETTERS = 5, 3
MIN_SPELLING_SCORE = 84
# For a name that sounds right, and differs only in how it was put into Latin letters.
MIN_SOUNDALIKE_SCORE = 65
_PLAIN_SHORT_NAMES = {"neem", "amla", "teak", "aam", "imli", "oak", "elm", "yew", "fig", "pine", "rose", "ash", "iris"}
# These end the names of plants that have nothing else in common.
_NO_GROUP = {"tree", "grass", "flower", "plant", "vine", "bush", "weed", "wort", "wood", "root", "heaven", "verde"}


@dataclass(frozen=True)
class Known:
    slug: str
    botanical_name: str
    common_names: Sequence[str]
    name_keys: Sequence[str]
    description: str = ""


@dataclass(frozen=True)
class Named:
    slugs: tuple[str, ...]
    name: str
    # Whether it can be taken for a name wherever it stands.
    is_plain: bool = True
    is_group: bool = False
    is_genus: bool = False


class PlantNames:
    def __init__(self, plants: Iterable[Known] = ()) -> None:
        plants = sorted(plants, key=lambda plant: plant.slug)
        self.titles = {plant.slug: next(iter(plant.common_names), plant.botanical_name) for plant in plants}
        slugs = defaultdict(list)
        for plant in plants:
            for key in plant.name_keys:
                slugs[key].append(plant.slug)
        self._named = {**dict(_groups(plants)), **{key: self._name(key, each) for key, each in slugs.items()}}
        self._first_words = {key.split()[0] for key in self._named}
        self._keys = list(self._named)
        self._by_sound = defaultdict(list)
        for key in self._keys:
            self._by_sound[sound_of(key)].append(key)
        # The descriptions stand in for a dictionary: a word that they use is no misspelt name.
        written = {word for plant in plants for word in plant.description.split()}
        self.ordinary = {key_of(word) for each in written for word in fold(each).split()}

    def _name(self, key: str, slugs: list[str]) -> Named:
        name = self.titles[slugs[0]] if len(slugs) == 1 else key.capitalize()
        return Named(tuple(slugs), name, _is_plain(key))

    def starting(self, tokens: Sequence[Token], start: int) -> tuple[int, Named | None]:
        """The longest name that starts here, spelt as we have it or as its plural."""
        if not self._first_words.isdisjoint(_spellings(tokens[start])):
            for length in range(min(MAX_NAME_WORDS, len(tokens) - start), 0, -1):
                *first, last = tokens[start : start + length]
                for ending in _spellings(last):
                    if named := self._named.get(" ".join([*(token.word for token in first), ending])):
                        return length, named
        return 0, None

    def nearest(self, typed: str) -> Named | None:
        """For words that stand where a name would."""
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
            best = process.extractOne(typed, self._keys, scorer=fuzz.ratio, score_cutoff=MIN_SPELLING_SCORE)
            # Another species of the genus is no misspelling.
            if best and not _is_word_for_word(typed, best[0]):
                return None
        return self._named[best[0]] if best else None


def _spellings(token: Token) -> tuple[str, ...]:
    return token.word, token.key, *singulars(token.word)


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
        yield (
            ending,
            Named(
                slugs,
                ending.capitalize(),
                (count > 1 or len(ending) >= LONG_NAME_LETTERS) and _is_plain(ending),
                is_group=True,
            ),
        )
    for genus, its_slugs in genera.items():
        yield genus, Named(tuple(its_slugs), genus.capitalize(), _is_plain(genus), is_group=True, is_genus=True)
