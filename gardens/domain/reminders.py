"""What to do in a garden now. The thresholds are our judgement."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, pairwise

from climate.domain.site import Site
from climate.domain.weather import WEEK_DAYS, ForecastDay
from gardens.domain.plants import GardenPlant
from gardens.domain.windows import Window, plants_by_window
from species.domain.almanac import Almanac
from species.domain.conditions import Condition
from species.domain.explanations import DRY_MONTH_MM, FROST_C
from species.domain.suitability import COLD_MARGIN_C, POT_CHILL_C
from wording.messages import Day, Listed, Message, Param, Quantity, joined, listed, message

NOTICE = datetime.timedelta(days=14)
YOUNG = datetime.timedelta(days=2 * 365)
# A spell that comes back within this time is the same event.
LULL = datetime.timedelta(days=7)
HARD_FROST_C = -4
DRY_WEEK_MM = 10
# In a week with no day this warm, plants are dormant and use little water.
GROWING_DAY_C = 10
HEAT_ABOVE_SUMMER_C, MILDEST_HEAT_WAVE_C, ALWAYS_A_HEAT_WAVE_C = 3, 32, 40
MOST_NAMED = 6

_PLANT_NOTHING = message("reminder.plant_nothing", "Plant nothing until it has passed.")
_WAIT_FOR_HEAT = message("reminder.wait_for_heat", "Wait for the heat to pass.")
_WAIT_FOR_FROST = message("reminder.wait_for_frost", "Wait for the frost to pass.")


@dataclass(frozen=True)
class Reminder:
    """Two of one `kind` whose dates meet are one event. What has been e-mailed is stored by its kind."""

    kind: str
    starts: datetime.date
    ends: datetime.date
    title: Message
    text: Message
    is_from_weather: bool = True
    # A milder kind, which need not be told once this one has been.
    covers: str = ""


def reminders(site: Site, plants: Sequence[GardenPlant], conditions: Sequence[Condition] = ()) -> list[Reminder]:
    """The most urgent first. Without a live forecast there are only planting windows, which are dates."""
    is_live = site.forecast and not site.degraded
    spells = [*_frost(site, plants), *_heat_wave(site, plants)] if is_live else []
    watering = _watering(site, plants) if is_live else []
    return [*spells, *watering, *_planting(site, plants, conditions, spells), *_trays(site, plants)]


def what_is_next(site: Site, plants: Sequence[GardenPlant]) -> Message | None:
    """For a garden with nothing due. The site's own season says nothing of its crops."""
    if not (by_window := _still_to_plant(site, plants)):
        return None
    window, its = next(iter(by_window.items()))
    if not its:
        return message("reminder.next_window", "Planting opens on {day}.", day=_day(window.opens))
    return message("reminder.next", "Next to go in: {plants}, from {day}.", plants=_names(its), day=_day(window.opens))


def is_continuation(reminder: Reminder, last_told_until: datetime.date) -> bool:
    return reminder.starts <= last_told_until + LULL


def _day(date: datetime.date) -> Day:
    return Day(date, "d MMMM")


def _names(plants: Sequence[GardenPlant]) -> Listed:
    names: list[Param] = [plant.name for plant in plants[:MOST_NAMED]]
    more = len(plants) - len(names)
    return listed([*names, message("reminder.more", "{count} more", count=more)] if more else names)


def _young(site: Site, plants: Sequence[GardenPlant]) -> list[GardenPlant]:
    return [plant for plant in plants if any(b.alive and site.date - b.planted_on < YOUNG for b in plant.batches)]


def _still_to_plant(site: Site, plants: Sequence[GardenPlant]) -> dict[Window, list[GardenPlant]]:
    """A garden with no plants has the site's own window, and one that is fully planted has none."""
    waiting = [plant for plant in plants if plant.to_plant]
    return plants_by_window(waiting, site) if waiting or not plants else {}


def _days(site: Site, test: Callable[[ForecastDay], bool]) -> list[ForecastDay]:
    return [day for day in site.days_ahead[:WEEK_DAYS] if test(day)]


def _frost(site: Site, plants: Sequence[GardenPlant]) -> Iterator[Reminder]:
    if not (nights := _days(site, lambda day: day.min_c <= FROST_C)):
        return
    coldest_c = min(night.min_c for night in nights)
    at_risk_c = coldest_c - COLD_MARGIN_C - POT_CHILL_C * site.in_pots
    young = _young(site, plants)
    tender = [
        plant
        for plant in plants
        if plant in young or (plant.alive and plant.entry and (plant.entry.lowest_winter_low_c or 0) >= at_risk_c)
    ]
    if not tender:
        advice = _PLANT_NOTHING
    elif site.in_pots:
        advice = message("reminder.wrap_pots", "Bring in or wrap the pots of {plants}.", plants=_names(tender))
    else:
        advice = message("reminder.cover", "Cover or mulch {plants}.", plants=_names(tender))
    title = message("reminder.frost", "Frost from {day}", day=_day(nights[0].date))
    low = message("reminder.low", "It will fall to {low}.", low=Quantity(round(coldest_c, 1), "°C"))
    frost = Reminder("frost", nights[0].date, nights[-1].date, title, joined([low, advice]))
    yield replace(frost, kind="hard-frost", covers="frost") if coldest_c <= HARD_FROST_C else frost


def _heat_wave(site: Site, plants: Sequence[GardenPlant]) -> Iterator[Reminder]:
    least_c = min(max(site.climate.summer_high_c + HEAT_ABOVE_SUMMER_C, MILDEST_HEAT_WAVE_C), ALWAYS_A_HEAT_WAVE_C)
    days = _days(site, lambda day: day.max_c >= least_c)
    if first := next((one for one, other in pairwise(days) if (other.date - one.date).days == 1), None):
        young, hottest_c = _young(site, plants), round(max(day.max_c for day in days), 1)
        shade = message("reminder.shade", "Water {plants} early in the day, and shade them.", plants=_names(young))
        title = message("reminder.heat", "A heat wave from {day}", day=_day(first.date))
        high = message("reminder.high", "It will reach {high}.", high=Quantity(hottest_c, "°C"))
        yield Reminder("heat", first.date, days[-1].date, title, joined([high, shade if young else _PLANT_NOTHING]))


def _watering(site: Site, plants: Sequence[GardenPlant]) -> Iterator[Reminder]:
    week, young = site.days_ahead[:WEEK_DAYS], _young(site, plants)
    if not (site.forecast and young and any(day.max_c >= GROWING_DAY_C for day in week)):
        return
    fell_mm, coming_mm = site.forecast.rain_30d_mm, sum(day.rain_mm for day in week)
    # What fell last month is no help to a plant that has only just gone in.
    is_new = any(b.alive and (site.date - b.planted_on).days < 30 for plant in young for b in plant.batches)
    if coming_mm < DRY_WEEK_MM and (fell_mm < DRY_MONTH_MM or is_new):
        text = message(
            "reminder.dry_spell",
            "{fell} of rain fell in the last 30 days, and {coming} is forecast this week. Water {plants} deeply.",
            fell=Quantity(round(fell_mm), "mm"),
            coming=Quantity(round(coming_mm), "mm"),
            plants=_names(young),
        )
        yield Reminder("water", site.date, week[-1].date, message("reminder.water", "Young plants need water"), text)


def _trays(site: Site, plants: Sequence[GardenPlant]) -> Iterator[Reminder]:
    crops, almanac = [each for each in plants if each.to_plant and each.entry and each.entry.crop_kind], Almanac(site)
    sowings = (
        (plant, almanac.next_sowing(plant.entry)) for plant in crops if plant.entry and plant.planting_months(site)
    )
    if due := [plant for plant, sowing in sowings if sowing and sowing.raise_from == site.date]:
        title = message("reminder.trays", "Time to start seedlings")
        text = message(
            "reminder.sow", "Sow {plants} in trays. Each one's page says when to plant it out.", plants=_names(due)
        )
        yield Reminder("trays", site.date, site.date, title, text, is_from_weather=False)


def _planting(
    site: Site, plants: Sequence[GardenPlant], conditions: Sequence[Condition], spells: Sequence[Reminder]
) -> Iterator[Reminder]:
    """One for each opening day, however many days the windows close on."""
    by_window = _still_to_plant(site, plants)
    for opens, its_windows in groupby(by_window, lambda window: window.opens):
        if opens - site.date > NOTICE:
            return
        due = {window.closes: by_window[window] for window in its_windows}
        closes, is_open = max(due), opens <= site.date
        if is_open:
            title = message("reminder.window_open", "Time to plant, until {day}", day=_day(closes))
        else:
            title = message("reminder.window_opens", "Planting opens on {day}", day=_day(opens))
        sentences = [_still_to_go_in(due) if plants else message("reminder.choose", "Choose your plants.")]
        sentences += [
            message("reminder.care", "Take care with {plant}: {warnings}", plant=plant.name, warnings=joined(warnings))
            for plant in chain.from_iterable(due.values())
            if (warnings := plant.warnings(site, conditions))
        ]
        if is_open and spells:
            sentences.append(_WAIT_FOR_HEAT if spells[0].kind == "heat" else _WAIT_FOR_FROST)
        kind = f"window-{opens.month}" + f"-{opens.day}" * (opens.day > 1)
        yield Reminder(kind, opens, closes, title, joined(sentences), is_from_weather=False)


def _still_to_go_in(by_last_day: dict[datetime.date, list[GardenPlant]]) -> Message:
    """The title gives the latest of the days."""
    (_, latest), *sooner = reversed(by_last_day.items())
    others = (message("reminder.by", "{plants} (by {day})", plants=_names(its), day=_day(day)) for day, its in sooner)
    return message(
        "reminder.to_go_in", "Still to go in: {lists}.", lists=listed([_names(latest), *others], "semicolon")
    )
