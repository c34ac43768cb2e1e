"""A saved plant, as its garden's page and the API give it."""

import datetime
import uuid

from wording.replies import Month, Reply, Text


class SavedPlantReply(Reply):
    id: uuid.UUID
    garden: uuid.UUID
    saved_at: datetime.datetime
    slug: str | None
    """Null once the catalogue no longer offers it."""
    common_name: str
    botanical_name: str
    count: int
    note: str
    alive: int
    """In all its plantings."""
    to_plant: int
    planting_months: list[Month]
    """Empty if it should not go in here."""
    warnings: list[Text]
    """How it ill suits the garden as that is now."""
    hazards: list[Text]
    """Cautions that hold wherever it grows."""
    corrections: list[Text]
    """What has changed in its entry since you last saw it on the garden's page."""
