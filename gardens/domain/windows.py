"""A garden's planting windows, as dates."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from climate.domain.seasons import shifted
from climate.domain.site import Site
from gardens.domain.plants import GardenPlant
from species.domain.almanac import Almanac


@dataclass(frozen=True, order=True)
class Window:
    opens: datetime.date
    closes: datetime.date

    @property
    def a_year_later(self) -> "Window":
        days = (self.opens, self.closes)
        return Window(*(day.replace(day.year + 1, day=min(day.day, 28) if day.month == 2 else day.day) for day in days))

    @property
    def key(self) -> str:
        """The same every year."""
        is_whole_months = self.opens.day == (self.closes + datetime.timedelta(1)).day == 1
        return f"{self.opens.month}-{self.closes.month}" if is_whole_months else f"{self.opens:%m%d}-{self.closes:%m%d}"


def windows(months: Iterable[int], today: datetime.date) -> Iterator[Window]:
    """For each run of months, the window that is open today or else the next."""
    chosen = set(months)
    for start in sorted(month for month in chosen if shifted(month, -1) not in chosen) or sorted(chosen)[:1]:
        length = next((step for step in range(1, 12) if shifted(start, step) not in chosen), 12)
        for year in range(today.year - 1, today.year + 2):
            after = datetime.date(year + (start + length - 1) // 12, shifted(start, length), 1)
            if after > today:
                yield Window(datetime.date(year, start, 1), after - datetime.timedelta(1))
                break


def _windows_of(plant: GardenPlant, site: Site) -> Iterable[Window]:
    """A crop's are those of a bed."""
    months = plant.planting_months(site)
    if months and plant.entry and plant.entry.crop_kind:
        return [Window(each.opens, each.closes) for each in Almanac(site).coming(plant.entry)]
    return windows(months, site.date)


def plants_by_window(plants: Sequence[GardenPlant], site: Site) -> dict[Window, list[GardenPlant]]:
    """Soonest first. A garden with no plants yet has the site's own windows."""
    if not plants:
        return {each: [] for each in sorted(windows(site.planting_months, site.date))}
    found = defaultdict(list)
    for plant in plants:
        for window in _windows_of(plant, site):
            found[window].append(plant)
    return dict(sorted(found.items()))
