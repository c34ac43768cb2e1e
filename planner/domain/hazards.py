"""What bed chat says of harm. It gives a plant's own record, and never an all-clear."""

from collections.abc import Sequence

from planner.domain.plants import BedPlant
from recommendations.domain.understanding.users import users_in
from species.domain.explanations import hazards_of, listed
from species.domain.vocabulary import Toxicity

NO_ALL_CLEAR = (
    "This is no all-clear: keep it away from children and animals, and call a vet or a doctor if it is eaten."
)
ONLY_THE_BED = "This is of the plants in this bed alone, and no all-clear for any other:"
NO_RECORDS = "We have no records of what harms that animal, so this is no all-clear for it."
NOT_NAMED = "I cannot tell which plant it was, so take it to be poisonous."


def record_of(plant: BedPlant) -> str:
    """With its botanical name, since a common one may be another plant's too."""
    entry = plant.entry
    clear = [who for who, toxicity in entry.toxicity.items() if toxicity == Toxicity.NONE_REPORTED]
    # Such a note tells of a poisonous plant that is sold under this name or mistaken for it, and must be the last word.
    has_a_double = "poisonous" in entry.care_note
    unreported = [f"No toxicity to {listed(clear, 'or')} is reported."] if clear and not has_a_double else []
    return " ".join([f"{plant.name} ({entry.botanical_name}):", *hazards_of(entry), *unreported])


def records_for(question: str, plants: Sequence[BedPlant]) -> list[str]:
    is_unrecorded = any(not user.who for user in users_in(question))
    # Of plants that share a name, a poisonous one has the last word.
    plants = sorted(plants, key=lambda plant: Toxicity.TOXIC in plant.entry.toxicity.values())
    return [NO_RECORDS] * is_unrecorded + [record_of(plant) for plant in plants]
