"""A plan's plants, each with its amount and dates, and what can follow those that finish early."""

import datetime
import heapq
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from planner.domain.grid import CLEAR_CELLS, Placement, by_plant, cells_around
from planner.domain.legend import Look, looks_for, told_apart
from planner.domain.plants import BedPlant
from planner.domain.setting import Setting, Timing
from species.domain.crops import Mark
from species.domain.sowing import Sowing
from species.domain.vocabulary import CropKind
from wording.messages import Day, Listed, Message, joined, listed, message

# Ground that would lie bare longer than this is the next plan's business.
LONGEST_WAIT = datetime.timedelta(35)
MOST_FOLLOWERS = 3
# Of the crops that might follow, the likeliest. Every save tries them, however many the catalogue holds.
MOST_TRIED = 100
WITHDRAWN = Mark(message("mark.withdrawn", "Withdrawn"), message("bed.withdrawn", "It is no longer in the catalogue."))


@dataclass(frozen=True, kw_only=True)
class Line(Timing, Look):
    """`plant` is None for one that has left the catalogue."""

    slug: str
    name: str
    count: int
    plant: BedPlant | None
    marks: Sequence[Mark]

    @property
    def lateness(self) -> Message | None:
        """Why its dates are not the season's usual ones."""
        own = self.sowing.lateness if self.sowing else None
        return joined(filter(None, [*on_missing(self.missed), own])) if self.missed else own

    @property
    def cautions(self) -> list[Message]:
        return list(filter(None, [*(mark.text for mark in self.marks), self.lateness]))


@dataclass(frozen=True)
class Succession:
    line: Line
    free_from: datetime.date
    followers: tuple[tuple[BedPlant, datetime.date], ...]

    @property
    def choices(self) -> Listed:
        crops = (message("plan.follower", "{plant} (from {day})", plant=p.name, day=Day(d)) for p, d in self.followers)
        return listed(crops, "or")


def on_missing(missed: Sowing) -> Iterator[Message]:
    yield message("plan.missed", "Its time in this season has passed, so these dates are its next.")
    if end := missed.harvest_to:
        yield message("plan.cleared", "What went in on time is cleared about {day}.", day=Day(end, "d MMM y"))


def _looks(names: Mapping[str, str], setting: Setting) -> dict[str, Look]:
    """The palette's, so that a plant keeps its code as the plan changes, and then new ones for any that it lacks."""
    strays = {slug: name for slug, name in names.items() if slug not in setting.looks}
    own = {slug: setting.looks[slug] for slug in names if slug not in strays}
    return own | looks_for(strays, setting.looks.values()) if strays else own


def _line(slug: str, look: Look, placed: Sequence[Placement], setting: Setting) -> Line:
    plant, count = setting.plants.get(slug), sum(each.count for each in placed)
    name, marks = (plant.name, setting.marks(plant)) if plant else (placed[0].name, [WITHDRAWN])
    timing = setting.timing(plant) if plant else Timing(None, is_in_season=False)
    return Line(slug=slug, name=name, count=count, plant=plant, marks=marks, **vars(look), **vars(timing))


def palette_of(setting: Setting) -> list[Line]:
    """Every plant that can be placed, by name."""
    names = {plant.slug: plant.name for plant in sorted(setting.plants.values(), key=lambda plant: plant.name)}
    looks = _looks(names, setting)
    return [_line(slug, looks[slug], (), setting) for slug in names]


def lines_of(placements: Sequence[Placement], setting: Setting) -> list[Line]:
    """In the order of sowing."""
    looks = told_apart(_looks(dict(sorted({each.plant: each.name for each in placements}.items())), setting))
    lines = (_line(slug, looks[slug], own, setting) for slug, own in by_plant(placements).items())
    return sorted(lines, key=lambda line: (line.sowing.opens if line.sowing else datetime.date.max, line.name))


def successions(
    lines: Sequence[Line], placements: Sequence[Placement], setting: Setting, staples: Collection[str] = ()
) -> Iterator[Succession]:
    """A follower is of another family, fits the footprint, suits the bed, and is no antagonist of a neighbour."""
    owner = {cell: each.plant for each in placements for cell in each.cells}
    crops = heapq.nsmallest(
        MOST_TRIED,
        (p for p in setting.plants.values() if p.entry.crop_kind and not p.is_perennial),
        key=lambda p: (p.kind != CropKind.VEGETABLE, p.slug not in staples, p.entry.days_to_harvest_min, p.slug),
    )
    for line in lines:
        # A crop whose window has closed is taken to have gone in on time.
        grown = line.missed or line.sowing
        if not (line.plant and grown and (free := grown.harvest_to)) or line.plant.is_perennial:
            continue
        own = (each for each in placements if each.plant == line.slug)
        near = {owner.get(cell, "") for each in own for cell in cells_around(each, CLEAR_CELLS)} - {line.slug}
        followers = (
            (plant, day)
            for plant in crops
            if plant.family != line.plant.family
            and plant.side_ft <= line.plant.side_ft
            and not any(setting.pairs.are_antagonists(plant.slug, slug) for slug in near)
            and (day := _day_after(free, plant, setting))
            and setting.has_no_objection_to(plant)
        )
        if first := tuple(islice(followers, MOST_FOLLOWERS)):
            yield Succession(line, free, first)


def _day_after(free: datetime.date, plant: BedPlant, setting: Setting) -> datetime.date | None:
    """When it can go into ground that is free from that day, if there is no long wait."""
    almanac, start = setting.almanac, max(free, setting.site.date)
    usual = almanac.sowings(plant.entry, free.year)
    kept = (almanac.still_kept(plant.entry, e) for e in usual if start < e.closes and e.opens - LONGEST_WAIT <= free)
    return next((max(free, each.opens) for each in kept if not each.doubt), None)
