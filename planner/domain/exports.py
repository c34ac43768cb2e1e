"""A plan as files and drawings. None gives the garden's position."""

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
from wording.messages import Day, Message, joined, marked, message, month
from wording.voice import Voice

CSV_HEADER = (
    marked("Plant"),
    marked("Botanical name"),
    marked("Column"),
    marked("Row"),
    marked("Width (ft)"),
    marked("Length (ft)"),
    marked("Plants"),
    marked("Spacing"),
    marked("Start seedlings"),
    marked("Into the bed from"),
    marked("Into the bed until"),
    marked("Harvest from"),
    marked("Harvest until"),
    marked("Cautions"),
)
RAISE = message("step.raise", "Start seedlings")
PLANT_OUT, SOW = message("step.plant_out", "Plant out"), message("step.sow", "Sow or plant")
FLOWERS, HARVEST = message("step.flowers", "Flowers"), message("step.harvest", "Harvest")


@dataclass(frozen=True)
class Step:
    kind: str
    title: Message
    first: Date
    last: Date


def steps_of(line: Line) -> Iterator[Step]:
    if not (sowing := line.sowing):
        return
    if sowing.raise_from:
        yield Step("raise", RAISE, sowing.raise_from, sowing.opens - datetime.timedelta(1))
    is_planted = sowing.raise_from or sowing.seedlings_from or not (line.plant and line.plant.entry.crop_kind)
    yield Step("sow", PLANT_OUT if is_planted else SOW, sowing.opens, sowing.closes)
    if sowing.harvest_from and sowing.harvest_to:
        is_flower = line.plant and line.plant.kind == "flower"
        yield Step("pick", FLOWERS if is_flower else HARVEST, sowing.harvest_from, sowing.harvest_to)


@dataclass(frozen=True)
class Chart:
    """Positions and widths are percentages of the months shown."""

    months: list[tuple[Day, float]]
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

    pattern = "MMM" if count <= 9 else "MMMMM"
    return Chart(
        [(month((start + n) % 12 + 1, pattern), round(100 * n / count, 2)) for n in range(count)],
        [(line, [(s, at(s.first), round(at(s.last) - at(s.first), 2)) for s in own]) for line, own in steps],
    )


def as_csv(lines: Sequence[Line], placements: Sequence[Placement], voice: Voice) -> bytes:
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
                voice.say(plant.spacing) if plant else "",
                *(str(getattr(sowing, name, None) or "") for name in names),
                voice.say(joined(line.cautions)),
            ]
        )
    return csv_of([*map(voice.translations.gettext, CSV_HEADER)], rows)


def as_icalendar(
    name: str, key: str, lines: Sequence[Line], basis: Message, period: Period, now: datetime.datetime, voice: Voice
) -> bytes:
    """`key` is the plan's own, so that a second import updates the first."""
    file = Calendar()
    file.add("prodid", "-//EcoEcho//Bed plan//EN")
    file.add("version", "2.0")

    def add(uid: str, first: Date, last: Date, summary: Message, *lines: Message) -> None:
        told = [*map(voice.say, (*lines, basis))]
        file.add_component(all_day_event(f"{key}-{uid}", first, last, voice.say(summary), told, now))

    for line in lines:
        # One that has left the catalogue has no dates.
        if not line.plant:
            continue
        amount = message("plan.amount", "{plants} in all, {spacing}.", plants=line.count, spacing=line.plant.spacing)
        for step in steps_of(line):
            summary = message("plan.event", "{step}: {plant} ({bed})", step=step.title, plant=line.name, bed=name)
            last = step.first if step.kind == "raise" else step.last
            add(f"{line.slug}-{step.kind}", step.first, last, summary, amount, *line.cautions)
    # A calendar must hold an event.
    if not file.subcomponents:
        summary = message("plan.empty_event", "Plan {bed} for {season}", bed=name, season=period.title)
        add("plan", period.opens, period.opens, summary)
    return bytes(file.to_ical())
