"""Ready-made goals: lists of plants, which are fitted to a bed as any other goal is."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ConfigDict, with_config

from planner.domain.periods import Season
from reading.folding import fold
from reading.inputs import InputError, printable

# What "vegetables" means, in India and elsewhere.
INDIAN_KITCHEN, FAMILY = "indian-kitchen", "family"
SALAD = "salad"


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Preset:
    id: str
    title: str
    description: str
    words: str
    plants: tuple[str, ...]
    extras: tuple[str, ...]
    broad: bool = False
    cool_plants: tuple[str, ...] = ()

    def plants_in(self, season: Season) -> tuple[str, ...]:
        return self.cool_plants if self.cool_plants and season in (Season.AUTUMN, Season.RABI) else self.plants

    @property
    def all_plants(self) -> tuple[str, ...]:
        return self.plants + self.cool_plants + self.extras


def preset_named(name: str, presets: Sequence[Preset]) -> Preset:
    """By its id or its title."""
    for preset in presets:
        if fold(name) in (fold(preset.id), fold(preset.title), f"{fold(preset.id)} garden"):
            return preset
    known = ", ".join(preset.id for preset in presets)
    raise InputError(f"There is no preset called “{printable(name)}”. Use one of: {known}.", "preset")
