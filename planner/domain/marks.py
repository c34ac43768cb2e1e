"""What a plant in a bed may do to those who use it. A mark informs, and never stops a gardener from placing it."""

from collections.abc import Iterable, Iterator, Sequence

from planner.domain.plants import BedPlant
from species.domain.crops import Mark
from species.domain.explanations import listed
from species.domain.vocabulary import Toxicity

UNKNOWN_TOXICITY = "Toxicity unknown"
# A food whose only danger to those who use the bed is one that people know to avoid.
TOXIC_IN_PART = "Toxic in part"


def toxicity_marks(plant: BedPlant, used_by: Sequence[str]) -> Iterator[Mark]:
    entry = plant.entry
    if toxic := [who for who in used_by if entry.toxicity[who] == Toxicity.TOXIC]:
        is_food = toxic == ["people"] and entry.is_food_with_a_caution
        yield Mark(TOXIC_IN_PART if is_food else "Toxic", f"Toxic to {listed(toxic)}: {entry.toxic_parts.rstrip('.')}.")
    if unknown := [who for who in used_by if entry.toxicity[who] == Toxicity.UNKNOWN]:
        yield Mark(UNKNOWN_TOXICITY, f"Its toxicity to {listed(unknown)} is unknown.")


def objections(marks: Iterable[Mark]) -> list[Mark]:
    """Those that keep a plant from being added unasked."""
    return [mark for mark in marks if mark.label != TOXIC_IN_PART]
