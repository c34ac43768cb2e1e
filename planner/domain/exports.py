"""A plan as files and drawings. None gives the garden's position."""

import calendar
import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from icalendar import Calendar

from gardens.domain.exports import all_day_event
from planner.domain.grid import Placement, blocks_of
from planner.domain.periods import Period
from planner.domain.schedule import Line
from species.domain.exports import csv_of
from species.domain.sowing import Date

CSV_HEADER = (
    "Plant",
    "Botanical name",
    "Column",
    "Row",
    "Width (ft)",
    "Length (ft)",
    "Plants",
    "Spacing",
    "Start seedlings",
    "Into the bed from",
    "Into the bed until",
    "Harvest from",
    "Harvest until",
    "Cautions",
)


@dataclass(frozen=True)
class Step:
    kind: str
    title: str
    first: Date
    last: Date


def steps_of(line: Line) -> Iterator[Step]:
    if not (sowing := line.sowing):
        return
    if sowing.raise_from:
        yield Step("raise", "Start seedlings", sowing.raise_from, sowing.opens - datetime.timedelta(1))
    is_planted = sowing.raise_from or sowing.seedlings_from or not (line.plant and line.plant.entry.crop_kind)
    yield Step("sow", "Plant out" if is_planted else "Sow or plant", sowing.opens, sowing.closes)
    if sowing.harvest_from and sowing.harvest_to:
        is_flower = line.plant and line.plant.kind == "flower"
        yield Step("pick", "Flowers" if is_flower else "Harvest", sowing.harvest_from, sowing.harvest_to)


@dataclass(frozen=True)
class Chart:
    """Positions and widths are percentages of the months shown."""

    months: list[tuple[str, float]]
    rows: list[tuple[Line, list[tuple[Step, float, float]]]]


def chart_of(lines: Sequence[Line]) -> Chart:
    steps = [(line, list(steps_of(line))) for line in lines]
    days = [day for _, own in steps for step in own for day in (step.first, step.last)]
    if not days:
        return Chart([], [(line, []) for line in lines])
    start, end = (day.year * 12 + day.month - 1 for day in (min(days), max(days)))
    count = end - start + 1

    def at(day: Date) -> float:
        return round(100 * (day.year * 12 + day.month - 1 - start + (day.day - 1) / 31) / count, 2)

    letters = 3 if count <= 9 else 1
    return Chart(
        [(calendar.month_abbr[(start + n) % 12 + 1][:letters], round(100 * n / count, 2)) for n in range(count)],
        [(line, [(s, at(s.first), round(at(s.last) - at(s.first), 2)) for s in own]) for line, own in steps],
    )


def as_csv(lines: Sequence[Line], placements: Sequence[Placement]) -> bytes:
    """A row for each block. Columns and rows count from 1, as the printed plan's do."""
    by_slug, rows = {line.slug: line for line in lines}, []
    for block in blocks_of(placements):
        line = by_slug[block.plant]
        plant, sowing = line.plant, line.sowing
        names = ("raise_from", "opens", "closes", "harvest_from", "harvest_to")
        rows.append(
            [
                line.name,
                plant.entry.botanical_name if plant else "",
                *map(str, (block.x + 1, block.y + 1, block.w, block.h, block.count)),
                plant.spacing if plant else "",
                *(str(getattr(sowing, name, None) or "") for name in names),
                " ".join(line.cautions),
            ]
        )
    return csv_of(CSV_HEADER, rows)


def as_icalendar(
    name: str, key: str, lines: Sequence[Line], basis: str, period: Period, now: datetime.datetime
) -> bytes:
    """`key` is the plan's own, so that a second import updates the first."""
    file = Calendar()
    file.add("prodid", "-//EcoEcho//Bed plan//EN")
    file.add("version", "2.0")

    def add(uid: str, first: Date, last: Date, summary: str, *lines: str) -> None:
        file.add_component(all_day_event(f"{key}-{uid}", first, last, summary, [*lines, basis], now))

    for line in lines:
        amount = f"{line.count} in all{f', {line.plant.spacing}' if line.plant else ''}."
        for step in steps_of(line):
            last, summary = step.first if step.kind == "raise" else step.last, f"{step.title}: {line.name} ({name})"
            add(f"{line.slug}-{step.kind}", step.first, last, summary, amount, *line.cautions)
    # A calendar must hold an event.
    if not file.subcomponents:
        add("plan", period.opens, period.opens, f"Plan {name} for {period}")
    return bytes(file.to_ical())
