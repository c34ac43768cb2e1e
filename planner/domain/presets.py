"""Ready-made goals: lists of plants, which are fitted to a bed as any other goal is."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ConfigDict, with_config

from planner.domain.periods import Season
from reading.folding import fold
from reading.inputs import printable, refusal
from wording.messages import Message, listed, marked, message
from wording.voice import english

# What "vegetables" means, in India and elsewhere.
INDIAN_KITCHEN, FAMILY = "indian-kitchen", "family"
SALAD = "salad"
# By id: its title, and its description.
_SHOWN = {
    "salsa": (
        marked("Salsa garden"),
        marked("Tomatoes, chillies, onions and coriander, with more for the bowl where there is room."),
    ),
    "three-sisters": (
        marked("Three sisters"),
        marked("A block of corn, climbing beans beside it, and squash to cover the ground."),
    ),
    "herb-sampler": (marked("Herb sampler"), marked("A little of each kitchen herb.")),
    "salad": (marked("Salad bed"), marked("Quick leaves and roots to pick young.")),
    "indian-kitchen": (
        marked("Indian kitchen garden"),
        marked("Bhindi, baingan, tamatar, mirchi and dhaniya, or in winter gobhi, matar and palak, with other greens."),
    ),
    "family": (marked("Family vegetables"), marked("The everyday vegetables, in amounts that a household will eat.")),
    "pizza": (marked("Pizza garden"), marked("Tomatoes, basil, oregano, peppers and onions, for sauce and toppings.")),
    "greens": (
        marked("Saag and cooking greens"),
        marked("Leaves for the pot, some for the heat and some for the cold."),
    ),
    "tea": (
        marked("Tea and chai"),
        marked("Leaves and flowers to steep. Sink the mint in a pot of its own, or it takes the bed."),
    ),
    "pollinators": (
        marked("Flowers for pollinators"),
        marked("Easy flowers for bees and hoverflies, and some to cut."),
    ),
}


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Preset:
    id: str
    words: str
    plants: tuple[str, ...]
    extras: tuple[str, ...]
    broad: bool = False
    cool_plants: tuple[str, ...] = ()

    @property
    def title(self) -> Message:
        return message(f"preset.{self.id}", _SHOWN[self.id][0])

    @property
    def description(self) -> Message:
        return message(f"preset_description.{self.id}", _SHOWN[self.id][1])

    def plants_in(self, season: Season) -> tuple[str, ...]:
        return self.cool_plants if self.cool_plants and season in (Season.AUTUMN, Season.RABI) else self.plants

    @property
    def all_plants(self) -> tuple[str, ...]:
        return self.plants + self.cool_plants + self.extras


def preset_named(name: str, presets: Sequence[Preset]) -> Preset:
    """By its id or its English title."""
    for preset in presets:
        if fold(name) in (fold(preset.id), fold(english(preset.title)), f"{fold(preset.id)} garden"):
            return preset
    known = listed((preset.id for preset in presets), "comma")
    template = marked("There is no preset called “{name}”. Use one of: {known}.")
    raise refusal("layout.unknown_preset", template, "preset", name=printable(name), known=known)
