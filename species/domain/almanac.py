"""When a crop goes into a bed at a site, and when it is picked. The thresholds are our judgement."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby, islice, pairwise
from statistics import fmean

import numpy as np

from climate.domain.site import Site
from species.domain.bands import heat_band
from species.domain.entry import Entry
from species.domain.sowing import Date, Sowing
from species.domain.vocabulary import FrostTenderness, Lifespan, SowingSeason
from wording.messages import Day, Message, joined, marked, message

# With frost and a coldest month below this, an Indian site is sown by its frosts and not by the monsoon.
HILL_WINTER_MEAN_C = 10
# Frost dates are medians: frost comes later in spring, and earlier in autumn, one year in two.
FROST_MARGIN_DAYS = 14
# Nothing grows below the first mean, and a tender crop waits for the second.
GROWING_MEAN_C, TENDER_MEAN_C = 5, 12
# A crop waits for days within this much of those that it likes.
GIVE_C = 3
LEAST_HIGH_ABOVE_MEAN_C = 6
BETWEEN_CROPS_DAYS, LONGEST_WAIT_DAYS, FIRST_MONTHS_DAYS = 45, 56, 90
SHORTEST_WINDOW_DAYS, SHORTEST_RABI_DAYS = 14, 28
# The catalogue's weeks in a tray are for a cold spring. At the second mean, a tender crop needs this share of them.
TRAY_MEANS_C, WARM_TRAY_SHARE = (12, 20), 0.6
KHARIF_DAYS, RABI_DAYS, ZAID_DAYS = 42, 56, 49
# The monsoon sets in when the rain rises to the first share of its peak, and eases when it falls to the second.
ONSET_SHARE, EASING_SHARE = 0.4, 0.55
# Where nothing else sets the dates, a start may fit the crop's heat this much worse than the best start does.
WORSE_FIT = 0.15
YEAR = 365
TOO_SHORT = message("sowing.too_short", "Frost may come before it is ready. Choose an early variety.")
TOO_HOT = message("sowing.too_hot", "Even its usual season is likely to be too hot for it here.")
TOO_WARM = message("sowing.too_warm", "It likes cooler weather than it will get here. Choose a variety bred for heat.")
TOO_WET = message(
    "sowing.too_wet", "It would grow through the heaviest rain. Give it a roof, or sow it after the rains."
)
# Neither of these two rules a crop out. Crops that like days no hotter than the first figure mind warm nights, and
# those up to the second mind a drenching.
COOL_CROP_C, TEMPERATE_CROP_C = 30, 32
NIGHTS_COOLER_C, DRENCHING_MONTH_MM = 4, 500

# First and last day, counted from 1 January as 0. Either may fall outside the year.
Span = tuple[int, int]
# A `Sowing`, in such days.
_Days = tuple[tuple[int, int, int | None, int, int], Message | None]


def _day(month: int, day: int) -> int:
    """29 February counts as 1 March."""
    return (Date(2001, month, 1) - Date(2001, 1, 1)).days + day - 1


_HALF_MONTHS = [(a, b - 1) for a, b in pairwise([*(_day(m, d) for m in range(1, 13) for d in (1, 16)), YEAR])]


def _date(year: int, day: int) -> Date:
    """The same day of the month in a leap year as in any other."""
    return (Date(2001, 1, 1) + datetime.timedelta(day % YEAR)).replace(year=year + day // YEAR)


def _daily(monthly: Sequence[float]) -> list[float]:
    days: list[float] = np.interp(np.arange(YEAR), 15 + np.arange(12) * YEAR / 12, monthly, period=YEAR).tolist()
    return days


def is_on_indian_plains(site: Site) -> bool:
    is_hill = site.frost and min(site.climate.monthly_mean_c) < HILL_WINTER_MEAN_C
    return site.location.country == "IN" and not is_hill


class Almanac:
    """One site's year, day by day."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self._mean_c = _daily(site.climate.monthly_mean_c)
        self._high_above_mean_c = site.climate.summer_high_c - max(site.climate.monthly_mean_c)
        self._days: dict[str, list[_Days]] = {}

    @property
    def basis(self) -> Message:
        """What the dates rest on, for the gardener."""
        frost = self.site.frost
        margin = message(
            "almanac.margin",
            "Frost comes after the median date one year in two, so tender crops wait {days} days more, "
            "and for warm days. Cover them if frost is forecast.",
            days=FROST_MARGIN_DAYS,
        )
        if is_on_indian_plains(self.site):
            onset, end = (Day(_date(2001, day)) for day in self._monsoon)
            text = marked("Dates follow the rains, which set in here about {onset} and ease about {end}.")
            rains = message("almanac.rains", text, onset=onset, end=end)
            last = frost and message("almanac.last_frost", "The last frost is about {day}.", day=Day(frost.last))
            return joined([rains, last, margin]) if last else rains
        if frost:
            text = marked("Dates follow our estimate of the median frosts: the last on {last}, the first on {first}.")
            return joined([message("almanac.frosts", text, last=Day(frost.last), first=Day(frost.first)), margin])
        return message("almanac.heat", "Frost is rare here, so dates follow the months whose heat suits each crop.")

    def sowings(self, entry: Entry, year: int) -> list[Sowing]:
        """Its usual windows in order, from the year before to the year after. Give a gardener only `still_kept`."""
        if entry.slug not in self._days:
            self._days[entry.slug] = [self._dated(entry, span) for span in sorted(self._find_spans(entry))]
        return [_in_year(each, days) for each in (year - 1, year, year + 1) for days in self._days[entry.slug]]

    def coming(self, entry: Entry) -> list[Sowing]:
        """Each of its usual windows as it is open today, or else as it next comes. The soonest is first."""
        today = self.site.date
        unclosed = [each for each in self.sowings(entry, today.year) if each.closes >= today]
        return unclosed[: len(self._days[entry.slug])]

    def next_sowing(self, entry: Entry) -> Sowing | None:
        return next((self.still_kept(entry, each) for each in self.coming(entry)), None)

    def months(self, entry: Entry) -> tuple[int, ...]:
        """Those in which it goes into the bed."""
        days = (day for first, last in self._find_spans(entry) for day in (*range(first, last, 28), last))
        return tuple(sorted({_date(2001, day).month for day in days}))

    def still_kept(self, entry: Entry, usual: Sowing) -> Sowing:
        """What is left of a window that has not closed, for a gardener who starts today."""
        today = self.site.date
        if (usual.raise_from or usual.opens) >= today:
            return usual
        opens, raise_from = max(usual.opens, today), None
        seedlings_from = opens if usual.raise_from else None
        if usual.raise_from and (ready := today + (usual.opens - usual.raise_from)) <= usual.closes:
            opens, raise_from = ready, today
        first = _day(opens.month, opens.day)
        late = _in_year(opens.year, self._dated(entry, (first, first + (usual.closes - opens).days)))
        return replace(
            late,
            opens=opens,
            closes=usual.closes,
            raise_from=raise_from,
            seedlings_from=seedlings_from,
            doubt=TOO_SHORT if late.doubt == TOO_SHORT else usual.doubt,
        )

    def _find_spans(self, entry: Entry) -> Iterator[Span]:
        if is_on_indian_plains(self.site):
            usual = [self._indian(entry, season) for season in entry.sowing_seasons]
            spans = [span for span in usual if not self._is_too_hot(entry, span)] or usual
        else:
            spans = list(self._from_frosts(entry))
        for first, last in spans or self._from_heat(entry):
            ripe_by = self._frost_after(first) - (entry.days_to_harvest_min or 0)
            if is_tender(entry) and not is_perennial(entry):
                last = max(min(last, ripe_by), min(last, first + SHORTEST_WINDOW_DAYS))
            yield first, last

    @cached_property
    def _frosts(self) -> Span | None:
        """The last of spring, and the first after it."""
        if not self.site.frost:
            return None
        last, first = (_day(date.month, date.day) for date in (self.site.frost.last, self.site.frost.first))
        return last, first + (YEAR if first < last else 0)

    def _frost_after(self, day: int) -> int:
        """The day from which a tender crop is at risk."""
        if not self._frosts:
            return day + 10 * YEAR
        return day + (self._frosts[1] - day) % YEAR - FROST_MARGIN_DAYS

    @cached_property
    def _monsoon(self) -> Span:
        rain = _daily(self.site.climate.monthly_rain_mm)
        summer_peak, peak = max(rain[_day(6, 1) : _day(9, 30)]), max(rain[_day(6, 1) :])
        onsets, ends = range(_day(5, 20), _day(7, 10)), range(_day(10, 1), _day(12, 1))
        return (
            next((day for day in onsets if rain[day] >= ONSET_SHARE * summer_peak), onsets.stop),
            next((day for day in ends if max(rain[day:]) < EASING_SHARE * peak), ends.stop),
        )

    def _indian(self, entry: Entry, season: SowingSeason) -> Span:
        onset, end = self._monsoon
        if season == SowingSeason.KHARIF:
            return onset, onset + KHARIF_DAYS
        if season == SowingSeason.ZAID:
            first = self._warm_enough(entry, _day(2, 1))
            return first, first + ZAID_DAYS
        # A winter crop waits for the heat to ease, but no later than mid-November.
        first = self._cool_enough(entry, end, _day(11, 15))
        return first, max(end + RABI_DAYS, first + SHORTEST_RABI_DAYS)

    def _from_frosts(self, entry: Entry) -> Iterator[Span]:
        if not self._frosts:
            return
        last_frost, first_frost = self._frosts
        spring_ends = -YEAR
        if entry.spring_sowing_from_week is not None and entry.spring_sowing_to_week is not None:
            first = self._warm_enough(entry, last_frost + 7 * entry.spring_sowing_from_week)
            spring_ends = first + max(7 * (entry.spring_sowing_to_week - entry.spring_sowing_from_week), 7)
            yield first, spring_ends
        if entry.autumn_sowing_from_week is None or entry.autumn_sowing_to_week is None:
            return
        first, last = (first_frost + 7 * week for week in (entry.autumn_sowing_from_week, entry.autumn_sowing_to_week))
        is_hardy = entry.frost_tenderness == FrostTenderness.HARDY
        # A short summer has no room for a second crop of what frost harms.
        if first < spring_ends + (0 if is_hardy else BETWEEN_CROPS_DAYS):
            return
        if not is_tender(entry):
            # Where the ground never freezes, nothing is lost by waiting for the heat to ease.
            wait = self._cool_enough(entry, first, first + LONGEST_WAIT_DAYS) - first
            spare = YEAR if is_hardy else max(0, first_frost - first - (entry.days_to_harvest_min or 0))
            wait = min(wait, spare) if min(self._mean_c) > GROWING_MEAN_C else 0
            yield first + wait, last + wait
        elif self._is_frost_free(first, entry.days_to_harvest_min or 0):
            yield first, last

    def _cool_enough(self, entry: Entry, day: int, latest: int) -> int:
        hottest_c = (entry.summer_high_max_c or 0) + GIVE_C
        return next((each for each in range(day, latest) if self._high_c(each) <= hottest_c), max(day, latest))

    def _is_frost_free(self, start: int, days: int) -> bool:
        if not self._frosts:
            return True
        opens, closes = self._frosts[0] + FROST_MARGIN_DAYS, self._frosts[1] - FROST_MARGIN_DAYS
        return (start - opens) % YEAR + days <= closes - opens

    def _warm_enough(self, entry: Entry, day: int) -> int:
        if not is_tender(entry):
            return day
        if self._frosts:
            day = max(day, self._frosts[0] + FROST_MARGIN_DAYS)
        # Where summer never gets as warm as it likes, the best to be had will do.
        warmest_c = max(self._mean_c)
        liked_c = (entry.summer_high_min_c or 0) - GIVE_C - self._high_above_mean_c
        needed_c = min(max(TENDER_MEAN_C, liked_c), warmest_c - GIVE_C)
        return next(each for each in range(day, day + YEAR) if self._mean_c[each % YEAR] >= needed_c)

    def _high_c(self, day: int) -> float:
        return self._mean_c[day % YEAR] + self._high_above_mean_c

    def _felt_c(self, day: int) -> float:
        """By the sea the nights stay warm, which is as hard on a crop as a hotter day."""
        return self._mean_c[day % YEAR] + max(self._high_above_mean_c, LEAST_HIGH_ABOVE_MEAN_C)

    def _is_too_hot(self, entry: Entry, span: Span) -> bool:
        """Whether, sown on its first day or its last, it meets in its first months the heat at which it fails."""
        days = range(0, min(entry.days_to_harvest_min or 0, FIRST_MONTHS_DAYS) + 1, 7)
        limit_c = heat_band(entry).high_limit
        return all(max(self._felt_c(start + day) for day in days) >= limit_c for start in span)

    def _heat_fit(self, entry: Entry, start: int) -> float:
        """How well the worst of the days to harvest suits it."""
        heat, length = heat_band(entry), entry.days_to_harvest_min or 0
        if is_tender(entry) and not self._is_frost_free(start, length):
            return 0
        days = range(start, start + length + 1, 7)
        return min(heat.score(min(map(self._high_c, days))), heat.score(max(map(self._felt_c, days))))

    def _from_heat(self, entry: Entry) -> Iterator[Span]:
        fits = [self._heat_fit(entry, start) for start, _ in _HALF_MONTHS]
        good = [fit > 0 and fit >= max(fits) - WORSE_FIT for fit in fits]
        # Each half of the year gets its own window, as each has its own plan.
        for (is_good, _), run in groupby(range(24), lambda n: (good[n], n // 12)):
            if is_good:
                found = list(run)
                yield _HALF_MONTHS[found[0]][0], _HALF_MONTHS[found[-1]][1]

    def _grown(self, start: int, days: int) -> int:
        """The day by which it has had so many days warm enough to grow in: garlic sits out the winter."""
        growing = (day for day in range(start, start + 5 * YEAR) if self._mean_c[day % YEAR] >= GROWING_MEAN_C)
        return next(islice(growing, days, None), start + days)

    def _doubt(self, entry: Entry, span: Span) -> Message | None:
        if self._is_too_hot(entry, span):
            return TOO_HOT
        liked_c = entry.summer_high_max_c or 0
        days = range(span[0], span[1] + min(entry.days_to_harvest_min or 0, FIRST_MONTHS_DAYS), 7)
        wettest_mm = max(self.site.climate.monthly_rain_mm[_date(2001, day).month - 1] for day in days)
        if liked_c <= TEMPERATE_CROP_C and wettest_mm >= DRENCHING_MONTH_MM:
            return TOO_WET
        is_too_warm = min(self._mean_c[day % YEAR] for day in days) > liked_c - NIGHTS_COOLER_C
        return TOO_WARM if liked_c <= COOL_CROP_C and is_too_warm else None

    def _dated(self, entry: Entry, span: Span) -> _Days:
        first, last = span
        soonest, latest = entry.days_to_harvest_min or 0, entry.days_to_harvest_max or 0
        ripe, frost = self._grown(first, soonest), self._frost_after(first)
        cleared = max(ripe, first + (soonest + latest) // 2) + (entry.picking_days or 0)
        doubt = None if is_perennial(entry) else self._doubt(entry, span)
        if is_tender(entry):
            ripe = first + soonest
            cleared, doubt = max(ripe, min(cleared, frost + FROST_MARGIN_DAYS)), TOO_SHORT if ripe > frost else doubt
        return (first, last, self._tray_day(entry, first), ripe, cleared), doubt

    def _tray_day(self, entry: Entry, planted_out: int) -> int | None:
        if entry.indoor_start_week is None or entry.transplant_week is None:
            return None
        weeks = entry.transplant_week - entry.indoor_start_week
        if is_tender(entry) and weeks > 0:
            mean_c = fmean(self._mean_c[day % YEAR] for day in range(planted_out - 7 * weeks, planted_out))
            weeks = round(weeks * float(np.interp(mean_c, TRAY_MEANS_C, (1, WARM_TRAY_SHARE))))
        return planted_out - 7 * weeks


def _in_year(year: int, days: _Days) -> Sowing:
    (first, last, raised, ripe, cleared), doubt = days
    raise_from = None if raised is None else _date(year, raised)
    return Sowing(_date(year, first), _date(year, last), raise_from, _date(year, ripe), _date(year, cleared), doubt)


def is_perennial(entry: Entry) -> bool:
    return entry.lifespan not in (Lifespan.ANNUAL, Lifespan.BIENNIAL)


def is_tender(entry: Entry) -> bool:
    """Unknown counts as tender."""
    return entry.frost_tenderness not in (FrostTenderness.HARDY, FrostTenderness.HALF_HARDY)
