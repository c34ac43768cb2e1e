"""What `layout` gives."""

import datetime

from api.schemas.base import Reply, doc
from api.schemas.plants import Toxicities
from climate.domain.replies import SiteReply as Site
from planner.domain.grid import Edge
from planner.domain.periods import Season


class Sowing(Reply):
    """It goes into the bed, as seed or seedling, between `opens` and `closes`. No date is before today."""

    opens: datetime.date
    closes: datetime.date
    raise_from: datetime.date | None = doc("When to start seedlings.")
    harvest_from: datetime.date | None
    harvest_to: datetime.date | None
    doubt: str = doc("Why it may fail even so.")
    seedlings_from: datetime.date | None = doc(
        "When seedlings that are raised already can go in. Null until the usual day to start them has passed."
    )


class Block(Reply):
    """A rectangle of one plant, in one-foot cells."""

    plant: str = doc("Its common name.")
    slug: str
    botanical_name: str
    x: int = doc("From 0 at the left, along the width.")
    y: int = doc("From 0 at the top.")
    w: int
    h: int
    count: int = doc("Of plants.")
    sowing: Sowing | None = doc("Null when no time of year suits it.")
    toxicity: Toxicities
    cautions: list[str]


class LeftOut(Reply):
    plant: str
    reason: str


class Layout(Reply):
    site: Site = doc("A bed is always watered.")
    width_ft: int
    length_ft: int
    north: Edge
    year: int
    season: Season
    placements: list[Block]
    antagonists: list[tuple[str, str]] = doc("Pairs of common names, which are kept apart.")
    companions: list[tuple[str, str]] = doc("Pairs of common names, which touch.")
    fit_score: int = doc("From 0 to 100. It is 50 where nothing helps or harms.")
    fill: float = doc("The share of cells that are planted.")
    left_out: list[LeftOut]
    warnings: list[str]
    notes: list[str]
