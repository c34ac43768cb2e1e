"""A garden's list for the nursery and its planting windows, as files. Neither gives its position."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from icalendar import Calendar, Event

from climate.domain.site import Site
from gardens.domain.plants import GardenPlant
from gardens.domain.windows import plants_by_window
from species.domain.conditions import Condition
from species.domain.entry import LocalName
from species.domain.exports import csv_of
from species.domain.labels import label
from wording.messages import Message, Months, Param, joined, message
from wording.voice import Voice

CSV_HEADER = (
    message("nursery.botanical_name", "Botanical name"),
    message("nursery.common_name", "Common name"),
    message("nursery.local_names", "Local names"),
    message("nursery.count", "Count"),
    message("nursery.alive", "Alive"),
    message("nursery.to_buy", "To buy"),
    message("nursery.when", "When to plant"),
    message("nursery.note", "Note"),
    message("nursery.warnings", "Warnings"),
)


@dataclass(frozen=True)
class Line:
    plant: GardenPlant
    when: Months
    warnings: list[Message]


def nursery_list(plants: Sequence[GardenPlant], site: Site, conditions: Sequence[Condition]) -> list[Line]:
    in_order = sorted(plants, key=lambda plant: plant.botanical_name)
    return [Line(plant, Months(plant.planting_months(site)), plant.warnings(site, conditions)) for plant in in_order]


def as_csv(lines: Sequence[Line], voice: Voice) -> bytes:
    return csv_of([*map(voice.say, CSV_HEADER)], ([*map(voice.say, _cells(line))] for line in lines))


def _cells(line: Line) -> list[Param]:
    plant = line.plant
    local = joined(map(_with_its_language, plant.entry.local_names if plant.entry else ()), "semicolon")
    # With no separators, so that a spreadsheet reads them as numbers.
    counts = map(str, (plant.count, plant.alive, plant.to_plant))
    return [plant.botanical_name, plant.name, local, *counts, line.when, plant.note, joined(line.warnings)]


def _with_its_language(local: LocalName) -> Message:
    name = " ".join(filter(None, (local.name, local.romanised)))
    return message("nursery.local_name", "{name} ({language})", name=name, language=label(local.language))


def as_icalendar(
    name: str,
    key: str,
    plants: Sequence[GardenPlant],
    site: Site,
    conditions: Sequence[Condition],
    now: datetime.datetime,
    voice: Voice,
) -> bytes:
    """One yearly event a window. `key` is the garden's own, so that a second import updates the first."""
    calendar = Calendar()
    calendar.add("prodid", "-//EcoEcho//Planting windows//EN")
    calendar.add("version", "2.0")
    title = voice.say(message("calendar.time_to_plant", "Time to plant: {garden}", garden=name))
    usual = message("calendar.usual_season", "The usual planting season here.")
    # A calendar must hold an event, and the site has windows even when none of its plants should go in.
    for window, its_plants in (plants_by_window(plants, site) or plants_by_window([], site)).items():
        entries = [
            joined([f"{plant.count} × {plant.name} ({plant.botanical_name})", *plant.warnings(site, conditions)])
            for plant in its_plants
        ]
        uid, lines = f"{key}-{window.key}", [*map(voice.say, entries or [usual])]
        if window.opens < site.date:
            calendar.add_component(all_day_event(f"{uid}-rest", site.date, window.closes, title, lines, now))
            window = window.a_year_later
        event = all_day_event(uid, window.opens, window.closes, title, lines, now)
        event.add("rrule", {"freq": "yearly"})
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def all_day_event(
    uid: str, first: datetime.date, last: datetime.date, summary: str, lines: Sequence[str], now: datetime.datetime
) -> Event:
    event = Event()
    event.add("uid", f"{uid}@ecoecho")
    event.add("dtstamp", now)
    event.add("dtstart", first)
    event.add("dtend", last + datetime.timedelta(1))
    event.add("summary", summary)
    event.add("description", "\n".join(lines))
    event.add("transp", "TRANSPARENT")
    return event
