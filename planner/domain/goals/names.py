"""Finds the plants, groups of plants and presets that a goal names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from planner.domain.goals.words import GROUPS, ORDINARY
from planner.domain.plants import NATIVE, BedPlant
from planner.domain.presets import Preset
from reading.folding import fold
from reading.packs import PACKS, merged
from reading.phrases import Phrases, key_of
from reading.tokens import Token
from species.domain.name_index import MAX_NAME_WORDS, Known, NameIndex

# They are not put into English, since "sem" is a word for beans and also the name of one.
_OTHER_WORDS = merged(*(pack.subjects.get("crops", {}) for pack in PACKS))
_GROUPS = Phrases({meaning: f"{words}, {_OTHER_WORDS.get(words, '')}" for words, meaning in GROUPS.items()})


@dataclass(frozen=True)
class Mention:
    """`plant` is what it asks for, and `refuses` what a "no" before it rules out."""

    plant: str | None = None
    refuses: frozenset[str] = frozenset()
    preset: Preset | None = None
    words: str = ""
    family: str = ""


def _known(plant: BedPlant) -> Known:
    known = Known.of(plant.entry, shown_as=plant.name)
    return known._replace(name_keys=[key for key in known.name_keys if key_of(key) not in ORDINARY])


class Names:
    def __init__(self, plants: Iterable[BedPlant], presets: Sequence[Preset] = ()) -> None:
        # A crop has first claim on a name.
        self._plants = {each.slug: each for each in sorted(plants, key=lambda each: (each.kind == NATIVE, each.slug))}
        self._index = NameIndex(map(_known, self._plants.values()))
        self._presets = Phrases({preset: preset.words for preset in presets})

    def starting(self, tokens: Sequence[Token], start: int) -> tuple[int, Mention | None]:
        """The longest name that starts here: how many tokens it takes, and what it means."""
        keys, found = [token.key for token in tokens[start : start + MAX_NAME_WORDS]], []
        named, slugs = self._index.starting_loosely(tokens, start)
        length, group = _GROUPS.starting(keys, 0)
        if group:
            plant = slugs[0] if named == length else group[0]
            found.append((length, Mention(plant, self._members(group[1]) | {group[0]})))
        if slugs:
            found.append((named, Mention(slugs[0], frozenset(slugs[:1]))))
        length, preset = self._presets.starting(keys, 0)
        if preset:
            found.append((length, Mention(None, frozenset(preset.all_plants), preset)))
        if not found:
            return 0, None
        length, mention = max(found, key=lambda each: each[0])
        family = self._plants[mention.plant].family if mention.plant in self._plants else ""
        return length, replace(mention, words=" ".join(keys[:length]), family=family)

    def kind_of_native(self, word: str) -> Mention | None:
        """For "milkweed", the milkweed that is easiest in a bed."""
        key = key_of(word)
        alike = [p for p in self._plants.values() if p.kind == NATIVE and key_of(fold(p.name).split()[-1]) == key]
        if not alike:
            return None
        easiest = min(alike, key=lambda p: (bool(p.entry.spreading), p.entry.rain_min_mm, p.side_ft))
        return Mention(easiest.slug, frozenset(plant.slug for plant in alike), words=key)

    def misspelt(self, word: str) -> Mention | None:
        """Only a crop is guessed at."""
        found = self._index.misspelt(word, may_be=lambda slug: self._plants[slug].kind != NATIVE)
        return Mention(found[1], frozenset({found[1]}), words=found[0]) if found else None

    def _members(self, taxa: str) -> frozenset[str]:
        names = [name.replace("~", " ") for name in taxa.split()]
        return frozenset(
            plant.slug
            for plant in self._plants.values()
            for name in names
            if name in (plant.family, plant.slug) or f"{plant.entry.botanical_name} ".startswith(f"{name} ")
        )
