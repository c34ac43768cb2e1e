"""The cautions that hold wherever a plant grows."""

from collections.abc import Mapping

from reading.prose import prose
from species.domain.entry import Entry
from species.domain.labels import label, labels
from species.domain.vocabulary import Severity, Toxicity
from wording.messages import Message, message

UNKNOWN_TOXICITY = "hazard.unknown"
THORNS = message("hazard.thorns", "It has thorns.")
_HABITS = {
    "thorns": THORNS,
    "aggressive_roots": message(
        "hazard.roots", "Its roots are aggressive: keep it away from walls, drains and paving."
    ),
    "spreading": message("hazard.spreading", "It spreads beyond where it is planted."),
    "messy": message("hazard.messy", "It drops messy fruit or litter."),
}


def whom(toxicity: Mapping[str, Toxicity], level: Toxicity) -> list[str]:
    return [who for who, each in toxicity.items() if each == level]


def hazards_of(entry: Entry) -> list[Message]:
    hazards = []
    if toxic := whom(entry.toxicity, Toxicity.TOXIC):
        who, parts, how = labels(toxic), prose(entry.toxic_parts.rstrip(".")), label(entry.toxicity_severity)
        hazards.append(
            message("hazard.toxic", "Toxic to {who}: {parts}.", who=who, parts=parts)
            if entry.toxicity_severity == Severity.UNKNOWN
            else message("hazard.toxic_graded", "Toxic to {who}: {parts} ({how}).", who=who, parts=parts, how=how)
        )
    if unknown := whom(entry.toxicity, Toxicity.UNKNOWN):
        hazards.append(message(UNKNOWN_TOXICITY, "Toxicity to {who} is unknown.", who=labels(unknown)))
    hazards += [hazard for fact, hazard in _HABITS.items() if getattr(entry, fact)]
    if entry.care_note:
        hazards.append(message("hazard.note", "{note}", note=prose(entry.care_note)))
    return hazards
