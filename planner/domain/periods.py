"""The seasons that a bed keeps plans for: India's three on its plains, and two elsewhere."""

import datetime
from dataclasses import dataclass
from enum import StrEnum

from climate.domain.site import Site
from reading.inputs import refusal
from species.domain.almanac import is_on_indian_plains
from species.domain.sowing import Sowing
from wording.messages import Message, listed, marked, message

# A window belongs to a season that holds this much of it, or half.
IN_SEASON_DAYS = 28


class Season(StrEnum):
    SPRING = "spring"
    AUTUMN = "autumn"
    ZAID = "zaid"
    KHARIF = "kharif"
    RABI = "rabi"


TITLES = {
    Season.SPRING: message("bed_season.spring", "Spring and summer"),
    Season.AUTUMN: message("bed_season.autumn", "Autumn and winter"),
    Season.ZAID: message("bed_season.zaid", "Zaid (summer)"),
    Season.KHARIF: message("bed_season.kharif", "Kharif (monsoon)"),
    Season.RABI: message("bed_season.rabi", "Rabi (winter)"),
}
# Month and day: when its sowing can begin, when it is too late to start planning for it, and when its sowing ends.
_DATES = {
    Season.SPRING: ((1, 1), (6, 30), (6, 30)),
    Season.AUTUMN: ((7, 1), (10, 15), (12, 31)),
    Season.ZAID: ((1, 1), (3, 31), (4, 30)),
    Season.KHARIF: ((5, 1), (7, 31), (9, 15)),
    Season.RABI: ((9, 16), (11, 30), (12, 31)),
}


@dataclass(frozen=True)
class Period:
    year: int
    season: Season

    @property
    def title(self) -> Message:
        return message("bed_season.of_year", "{season} {year}", season=TITLES[self.season], year=str(self.year))

    @property
    def opens(self) -> datetime.date:
        return datetime.date(self.year, *_DATES[self.season][0])

    @property
    def planned_until(self) -> datetime.date:
        return datetime.date(self.year, *_DATES[self.season][1])

    @property
    def closes(self) -> datetime.date:
        return datetime.date(self.year, *_DATES[self.season][2])

    def follows(self, other: "Period") -> bool:
        """Whether the other came in the year before this one, the same season a year ago included."""
        return self.opens.replace(year=self.year - 1) <= other.opens < self.opens

    def days_of(self, sowing: Sowing) -> int:
        return (min(sowing.closes, self.closes) - max(sowing.opens, self.opens)).days + 1

    def holds(self, sowing: Sowing) -> bool:
        # Where the last frost is in June, spring's planting runs on into July.
        if self.season == Season.SPRING and self.opens <= sowing.opens <= self.closes:
            return True
        return self.days_of(sowing) >= min(IN_SEASON_DAYS, ((sowing.closes - sowing.opens).days + 1) / 2)


def seasons_at(site: Site) -> tuple[Season, ...]:
    return (Season.ZAID, Season.KHARIF, Season.RABI) if is_on_indian_plains(site) else (Season.SPRING, Season.AUTUMN)


def check_season(season: Season | None, site: Site) -> None:
    if season and season not in (own := seasons_at(site)):
        template = marked("The seasons here are {own}, not {asked}.")
        raise refusal("bed_season.not_here", template, "season", own=listed(map(str, own), "comma"), asked=str(season))


def period_after(period: Period, seasons: tuple[Season, ...]) -> Period:
    later = (Period(year, season) for year in (period.year, period.year + 1) for season in seasons)
    return next(each for each in later if each.opens > period.opens)


def coming_periods(site: Site) -> list[Period]:
    """A year of them, from the first that can still be sown."""
    seasons = seasons_at(site)
    periods = (Period(year, season) for year in (site.date.year, site.date.year + 1) for season in seasons)
    return [period for period in periods if period.planned_until >= site.date][: len(seasons)]
