"""A garden's plants, and how each stands with the garden as it is today."""

import datetime
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from climate.domain.site import Site
from species.domain.almanac import Almanac
from species.domain.conditions import Condition, missed_needs
from species.domain.crops import CropVerdict, judge_crop, watered
from species.domain.entry import Entry
from species.domain.labels import label
from species.domain.nativeness import is_invasive
from species.domain.objections import objections
from species.domain.sowing import Sowing
from species.domain.suitability import Verdict, judge
from wording.messages import Listed, Message, listed, message
from wording.replies import Month, Reply, Text

# The kinds of condition that a crop's marks speak of already.
_MARKED = ("pots", "wetness", "salt")


@dataclass(frozen=True)
class Batch:
    """One planting."""

    planted_on: datetime.date
    planted: int
    alive: int


@dataclass(frozen=True)
class GardenPlant:
    """`entry` is None once the catalogue no longer publishes the plant."""

    name: str
    botanical_name: str
    entry: Entry | None
    count: int
    note: str = ""
    batches: tuple[Batch, ...] = ()

    @property
    def alive(self) -> int:
        return sum(batch.alive for batch in self.batches)

    @property
    def to_plant(self) -> int:
        """Those that died are to be planted again."""
        return max(self.count - self.alive, 0)

    def verdict(self, site: Site) -> Verdict | None:
        return judge(self.entry, watered(site) if self.entry.crop_kind else site) if self.entry else None

    def planting_months(self, site: Site) -> tuple[int, ...]:
        """None for a plant that should not go in here at all."""
        if not self.entry or is_invasive(self.entry, site.location):
            return ()
        if self.entry.crop_kind:
            return Almanac(site).months(self.entry)
        verdict = judge(self.entry, site)
        return verdict.planting_months if verdict.is_offered else ()

    def warnings(self, site: Site, conditions: Sequence[Condition]) -> list[Message]:
        if not self.entry:
            return [message("garden.withdrawn", "The catalogue no longer offers this plant.")]
        return standing(self.entry, site, conditions)[0]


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


def standing(entry: Entry, site: Site, conditions: Sequence[Condition]) -> tuple[list[Message], Sowing | None]:
    """Its warnings and, for a crop, its next dates. A crop is judged for a watered bed, and others as by the finder."""
    if not entry.crop_kind:
        return objections(judge(entry, site), conditions), None
    crop = judge_crop(entry, site)
    return crop_warnings(crop, entry, site, conditions), crop.sowing


def crop_warnings(crop: CropVerdict, entry: Entry, site: Site, conditions: Sequence[Condition]) -> list[Message]:
    missed = (each for each in missed_needs(conditions, entry, site) if each.kind not in _MARKED)
    return [*(mark.text for mark in crop.marks), *(each.shortcoming(entry) for each in missed)]


def user_label(who: str) -> Message:
    return message("garden.children", "children") if who == "people" else label(who)


def users(used_by: Iterable[str]) -> Listed:
    return listed(map(user_label, used_by))
