"""A stored reply is a record, but no page may go on showing a clearance that has since been withdrawn."""

from collections.abc import Sequence
from typing import TypeVar

from species.domain.hazards import hazards_of
from species.domain.labels import label
from species.domain.replies import JudgedPlant, Toxicities
from species.domain.vocabulary import WHO, Toxicity
from species.models import Species
from wording.messages import Message, marked, message

PlantT = TypeVar("PlantT", bound=JudgedPlant)

_GRAVITY = (Toxicity.NONE_REPORTED, Toxicity.UNKNOWN, Toxicity.TOXIC)
_FIELDS = [f"toxicity_{who}" for who in WHO]
_GRAVER = marked("{name}: toxicity to {who} was “{was}”, and is now “{now}”.")


def rechecked(plants: Sequence[PlantT]) -> tuple[list[PlantT], list[Message]]:
    """These stored verdicts, with today's toxicity and hazards wherever that is graver, and a sentence for each."""
    stored = Species.objects.filter(slug__in=[plant.slug for plant in plants])
    today = {row["slug"]: row for row in stored.values("slug", *_FIELDS)}
    shown, corrections = [], []
    for plant in plants:
        graver = [
            message("toxicity.graver", _GRAVER, name=plant.common_name, who=label(who), was=label(was), now=label(now))
            for who, was in plant.toxicity
            if _GRAVITY.index(now := today.get(plant.slug, {}).get(f"toxicity_{who}", was)) > _GRAVITY.index(was)
        ]
        if graver:
            entry = stored.get(slug=plant.slug).as_entry()
            hazards, toxicity = hazards_of(entry), Toxicities(**entry.toxicity)
            cautions = plant.site_cautions + hazards
            plant = plant.model_copy(update={"toxicity": toxicity, "hazards": hazards, "cautions": cautions})
        shown.append(plant)
        corrections += graver
    return shown, corrections
