"""What a plant in a bed may do to those who use it. A mark informs, and never stops a gardener from placing it."""

from collections.abc import Iterable, Iterator, Sequence

from planner.domain.plants import BedPlant
from reading.prose import prose
from species.domain.crops import Mark
from species.domain.labels import labels
from species.domain.vocabulary import Toxicity
from wording.messages import message

TOXIC = message("mark.toxic", "Toxic")
UNKNOWN_TOXICITY = message("mark.toxicity_unknown", "Toxicity unknown")
# A food whose only danger to those who use the bed is one that people know to avoid.
TOXIC_IN_PART = message("mark.toxic_in_part", "Toxic in part")
WITHDRAWN = Mark(message("mark.withdrawn", "Withdrawn"), message("bed.withdrawn", "It is no longer in the catalogue."))


def toxicity_marks(plant: BedPlant, used_by: Sequence[str]) -> Iterator[Mark]:
    entry = plant.entry
    if toxic := [who for who in used_by if entry.toxicity[who] == Toxicity.TOXIC]:
        is_food = toxic == ["people"] and entry.is_food_with_a_caution
        parts = prose(entry.toxic_parts.rstrip("."))
        text = message("hazard.toxic", "Toxic to {who}: {parts}.", who=labels(toxic), parts=parts)
        yield Mark(TOXIC_IN_PART if is_food else TOXIC, text)
    if unknown := unknown_for(plant, used_by):
        yield Mark(UNKNOWN_TOXICITY, message("bed.unknown", "Its toxicity to {whom} is unknown.", whom=labels(unknown)))


def unknown_for(plant: BedPlant, used_by: Sequence[str]) -> tuple[str, ...]:
    return tuple(who for who in used_by if plant.entry.toxicity[who] == Toxicity.UNKNOWN)


def objections(marks: Iterable[Mark]) -> list[Mark]:
    """Those that keep a plant from being added unasked."""
    return [mark for mark in marks if mark.label != TOXIC_IN_PART]
