"""A garden's list for the nursery and its planting windows, as files. Neither gives its position."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from icalendar import Calendar, Event

from climate.domain.seasons import months_in_words
from climate.domain.site import Site
from gardens.domain.plants import GardenPlant
from gardens.domain.windows import plants_by_window
from reading.units import text_in
from species.domain.conditions import Condition
from species.domain.entry import LocalName
from species.domain.exports import csv_of
from species.domain.vocabulary import LANGUAGES
from wording.units import METRIC

CSV_HEADER = (
    "Botanical name",
    "Common name",
    "Local names",
    "Count",
    "Alive",
    "To buy",
    "When to plant",
    "Note",
    "Warnings",
)


@dataclass(frozen=True)
class Line:
    plant: GardenPlant
    local_names: tuple[LocalName, ...]
    when: str
    warnings: list[str]


def nursery_list(plants: Sequence[GardenPlant], site: Site, conditions: Sequence[Condition]) -> list[Line]:
    return [
        Line(
            plant,
            plant.entry.local_names if plant.entry else (),
            months_in_words(plant.planting_months(site)),
            plant.warnings(site, conditions),
        )
        for plant in sorted(plants, key=lambda plant: plant.botanical_name)
    ]


def as_csv(lines: Sequence[Line], units: str = METRIC) -> bytes:
    return csv_of(CSV_HEADER, (_cells(line, units) for line in lines))


def _cells(line: Line, units: str) -> list[str]:
    plant = line.plant
    local = (" ".join(filter(None, (n.name, n.romanised, f"({LANGUAGES[n.language]})"))) for n in line.local_names)
    counts = map(str, (plant.count, plant.alive, plant.to_plant))
    warnings = text_in(units, " ".join(line.warnings))
    return [plant.botanical_name, plant.name, "; ".join(local), *counts, line.when, plant.note, warnings]


def as_icalendar(
    name: str,
    key: str,
    plants: Sequence[GardenPlant],
    site: Site,
    conditions: Sequence[Condition],
    now: datetime.datetime,
    units: str = METRIC,
) -> bytes:
    """One yearly event a window. `key` is the garden's own, so that a second import updates the first."""
    calendar = Calendar()
    calendar.add("prodid", "-//EcoEcho//Planting windows//EN")
    calendar.add("version", "2.0")
    # A calendar must hold an event, and the site has windows even when none of its plants should go in.
    for window, its_plants in (plants_by_window(plants, site) or plants_by_window([], site)).items():
        lines = [
            " ".join([f"{plant.count} × {plant.name} ({plant.botanical_name})", *plant.warnings(site, conditions)])
            for plant in its_plants
        ] or ["The usual planting season here."]
        uid = f"{key}-{window.key}"
        lines = [text_in(units, line) for line in lines]
        title = f"Time to plant: {name}"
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
