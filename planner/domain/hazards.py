"""What bed chat says of harm. It gives a plant's own record, and never an all-clear."""

from collections.abc import Sequence

from planner.domain.plants import BedPlant, about
from planner.domain.questions import MOST_LISTED, NAME_A_PLANT, Question
from reading.tokens import tokenise
from reading.users import users_in
from recommendations.domain.understanding.eaten import whom_to_call
from species.domain.hazards import hazards_of, whom
from species.domain.labels import labels
from species.domain.vocabulary import Toxicity
from wording.messages import Message, message

NO_ALL_CLEAR = message(
    "bed_chat.no_all_clear",
    "This is no all-clear: keep it away from children and animals, and call a vet or a doctor if it is eaten.",
)
ONLY_THE_BED = message(
    "bed_chat.only_the_bed", "This is of the plants in this bed alone, and no all-clear for any other:"
)
NO_RECORDS = message(
    "bed_chat.no_records", "We have no records of what harms that animal, so this is no all-clear for it."
)
NOT_NAMED = message("bed_chat.not_named", "I cannot tell which plant it was, so take it to be poisonous.")


def record_of(plant: BedPlant) -> Message:
    """With its botanical name, since a common one may be another plant's too."""
    entry = plant.entry
    clear = whom(entry.toxicity, Toxicity.NONE_REPORTED)
    # Such a note tells of a poisonous plant that is sold under this name or mistaken for it, and must be the last word.
    has_a_double = "poisonous" in entry.care_note
    unreported = message("bed_chat.none_reported", "No toxicity to {whom} is reported.", whom=labels(clear, "or"))
    told = [*hazards_of(entry), unreported] if clear and not has_a_double else hazards_of(entry)
    return about(f"{plant.name} ({entry.botanical_name})", *told)


def on_hazards(question: Question) -> list[Message]:
    if question.subjects:
        return _records_for(question.text, question.namesakes[: 2 * MOST_LISTED])
    return [ONLY_THE_BED, *_records_for(question.text, question.plants)] if question.plants else [NAME_A_PLANT]


def on_poisoning(question: Question) -> list[Message]:
    call = whom_to_call(question.text, question.setting.site.location.country)
    return [*filter(None, [call]), *(on_hazards(question) if question.named else [NOT_NAMED])]


def _records_for(question: str, plants: Sequence[BedPlant]) -> list[Message]:
    is_unrecorded = any(not user.who for user in users_in(tokenise(question)))
    # Of plants that share a name, a poisonous one has the last word.
    plants = sorted(plants, key=lambda plant: Toxicity.TOXIC in plant.entry.toxicity.values())
    return [NO_RECORDS] * is_unrecorded + [record_of(plant) for plant in plants]
