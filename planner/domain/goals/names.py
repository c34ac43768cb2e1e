"""Finds the plants, groups of plants and presets that a goal names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from planner.domain.goals.words import GROUPS, ORDINARY
from planner.domain.plants import NATIVE, BedPlant
from planner.domain.presets import Preset
from reading.folding import fold
from recommendations.domain.understanding.tokens import Phrases, Token, key_of
from species.domain.lookup import sound_of
from species.domain.names import all_names

MAX_NAME_WORDS = 5
MIN_NEAR_LETTERS, TWO_SLIPS_LETTERS = 5, 9
MIN_SOUND_LETTERS = 3
_GROUPS = Phrases({meaning: words for words, meaning in GROUPS.items()})


@dataclass(frozen=True)
class Mention:
    """`plant` is what it asks for, and `refuses` what a "no" before it rules out."""

    plant: str | None = None
    refuses: frozenset[str] = frozenset()
    preset: Preset | None = None
    words: str = ""
    family: str = ""


def singular(word: str) -> str:
    """Equal for "tomato" and "tomatoes", and for "chilli", "chillies" and "chilly"."""
    key = key_of(word)
    if not key.isascii():
        return key
    for ending, plain in (("toe", "to"), ("lloe", "llo"), ("y", "i"), ("ie", "i"), ("lis", "li"), ("nis", "ni")):
        if key.endswith(ending) and len(key) > 4:
            return key.removesuffix(ending) + plain
    return key


def _key(words: Iterable[str]) -> str:
    return " ".join(map(singular, words))


class Names:
    def __init__(self, plants: Iterable[BedPlant], presets: Sequence[Preset] = ()) -> None:
        self._plants = sorted(plants, key=lambda plant: (plant.kind == NATIVE, plant.slug))
        self._presets = Phrases({preset: preset.words for preset in presets})
        self._families = {plant.slug: plant.family for plant in self._plants}
        self._slugs: dict[str, str] = {}
        self._ordinary = {singular(word) for word in ORDINARY}
        # A crop has first claim on a name, and a plant on the name that it is shown by.
        for plant in self._plants:
            self._slugs.setdefault(_key(fold(plant.name).split()), plant.slug)
        for plant in self._plants:
            for name in all_names(plant.entry):
                if (key := _key(fold(name).split())) and key not in self._ordinary:
                    self._slugs.setdefault(key, plant.slug)
        natives = {plant.slug for plant in self._plants if plant.kind == NATIVE}
        self._crop_keys = [key for key, slug in self._slugs.items() if slug not in natives]
        self._joined = {key.replace(" ", ""): slug for key, slug in reversed(self._slugs.items())}

    def starting(self, tokens: Sequence[Token], start: int) -> tuple[int, Mention | None]:
        """The longest name that starts here: how many tokens it takes, and what it means."""
        near = tokens[start : start + MAX_NAME_WORDS]
        keys, found = [token.key for token in near], []
        for length in range(len(near), 0, -1):
            key = _key(token.word for token in near[:length])
            if slug := self._slugs.get(key) or self._joined.get(key.replace(" ", "")):
                found.append((length, Mention(slug, frozenset({slug}))))
                break
        length, group = _GROUPS.starting(keys, 0)
        if group:
            named = found[0][1].plant if found and found[0][0] == length else None
            found.insert(0, (length, Mention(named or group[0], self._members(group[1]) | {group[0]})))
        length, preset = self._presets.starting(keys, 0)
        if preset:
            found.append((length, Mention(None, frozenset(preset.all_plants), preset)))
        length, mention = max(found, key=lambda each: each[0], default=(0, None))
        family = self._families.get(mention.plant or "", "") if mention else ""
        return length, mention and replace(mention, words=_key(token.word for token in near[:length]), family=family)

    def is_ordinary(self, token: Token) -> bool:
        return singular(token.word) in self._ordinary

    def kind_of_native(self, word: str) -> Mention | None:
        """For "milkweed", the milkweed that is easiest in a bed."""
        key = singular(word)
        alike = [p for p in self._plants if p.kind == NATIVE and singular(fold(p.name).split()[-1]) == key]
        if not alike:
            return None
        easiest = min(alike, key=lambda p: (bool(p.entry.spreading), p.entry.rain_min_mm, p.side_ft))
        return Mention(easiest.slug, frozenset(plant.slug for plant in alike), words=key)

    def misspelt(self, word: str) -> Mention | None:
        """A crop whose name is one slip away, or two for a long one, or that sounds the same."""
        key = singular(word)
        if len(key) < MIN_NEAR_LETTERS:
            return None
        slips = 2 if len(key) >= TWO_SLIPS_LETTERS else 1
        alike = [name for name in self._crop_keys if name[0] == key[0] or not key.isascii()]
        match = process.extractOne(key, alike, scorer=OSA.distance, score_cutoff=slips)
        sound = sound_of(key)
        sounding = (name for name in alike if len(sound) > MIN_SOUND_LETTERS and sound_of(name) == sound)
        name = match[0] if match else next(sounding, None)
        return Mention(self._slugs[name], frozenset({self._slugs[name]}), words=name) if name else None

    def _members(self, taxa: str) -> frozenset[str]:
        names = [name.replace("~", " ") for name in taxa.split()]
        return frozenset(
            plant.slug
            for plant in self._plants
            for name in names
            if name in (plant.family, plant.slug) or f"{plant.entry.botanical_name} ".startswith(f"{name} ")
        )
