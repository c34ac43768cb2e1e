"""A stored reply is a record, but no page may go on showing a clearance that has since been withdrawn."""

from collections.abc import Sequence
from typing import Any

from species.domain.explanations import hazards_of
from species.domain.vocabulary import WHO, Toxicity
from species.models import Species

Json = dict[str, Any]

_GRAVITY = (Toxicity.NONE_REPORTED, Toxicity.UNKNOWN, Toxicity.TOXIC)
_FIELDS = [f"toxicity_{who}" for who in WHO]


def rechecked(plants: Sequence[Json]) -> tuple[list[Json], list[str]]:
    """These stored verdicts, with today's toxicity and hazards wherever that is graver, and a sentence for each."""
    stored = Species.objects.filter(slug__in=[plant["slug"] for plant in plants])
    today = {row["slug"]: row for row in stored.values("slug", *_FIELDS)}
    shown, corrections = [], []
    for plant in plants:
        graver = [
            f"{plant['common_name']}: toxicity to {who} was “{was}”, and is now “{now}”."
            for who, was in plant["toxicity"].items()
            if _GRAVITY.index(now := today.get(plant["slug"], {}).get(f"toxicity_{who}", was)) > _GRAVITY.index(was)
        ]
        entry = stored.get(slug=plant["slug"]).as_entry() if graver else None
        shown.append(plant | {"toxicity": entry.toxicity, "hazards": list(hazards_of(entry))} if entry else plant)
        corrections += graver
    return shown, corrections
