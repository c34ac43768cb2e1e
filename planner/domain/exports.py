"""A plan as files and drawings. None gives the garden's position."""

import colorsys
import datetime
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from icalendar import Calendar

from gardens.domain.exports import all_day_event
from planner.domain.grid import Ground, Placement, blocks_of
from planner.domain.periods import Period
from planner.domain.schedule import Line
from species.domain.exports import csv_of
from species.domain.sowing import Date
from wording.messages import Message, joined, marked, message, month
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
# Of the drawing, in SVG's own units.
LEFT, TOP = 36, 84
WIDEST, LARGEST_CELL = 720, 64
LEGEND_WIDTH, LEGEND_ROW = 240, 22
LETTER_WIDTH = 7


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


class Chart:
    """Positions and widths are percentages of the months shown."""

    def __init__(self, lines: Sequence[Line]) -> None:
        steps = [(line, list(steps_of(line))) for line in lines]
        days = [day for _, own in steps for step in own for day in (step.first, step.last)]
        months = [day.year * 12 + day.month - 1 for day in days]
        start = min(months, default=0)
        count = max(months) - start + 1 if months else 0

        def at(day: Date) -> float:
            return round(100 * (day.year * 12 + day.month - 1 - start + (day.day - 1) / 31) / count, 2)

        pattern = "MMM" if count <= 9 else "MMMMM"
        self.months = [(month((start + n) % 12 + 1, pattern), round(100 * n / count, 2)) for n in range(count)]
        self.rows = [(line, [(s, at(s.first), round(at(s.last) - at(s.first), 2)) for s in own]) for line, own in steps]


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    w: int
    h: int
    fill: str = ""
    label: str = ""
    count: str = ""

    @property
    def middle(self) -> tuple[int, int]:
        return self.x + self.w // 2, self.y + self.h // 2


class Drawing:
    def __init__(self, ground: Ground, placements: Sequence[Placement], lines: Sequence[Line]) -> None:
        self.cell = cell = min(LARGEST_CELL, WIDEST // max(ground.width, ground.length))
        by_slug = {line.slug: line for line in lines}

        def box(x: int, y: int, w: int, h: int, *looks: str) -> Box:
            return Box(LEFT + x * cell, TOP + y * cell, w * cell, h * cell, *looks)

        self.bed = box(0, 0, ground.width, ground.length)
        # Each number, with where its column or row has its middle.
        self.columns = [(n + 1, LEFT + n * cell + cell // 2) for n in range(ground.width)]
        self.rows = [(n + 1, TOP + n * cell + cell // 2) for n in range(ground.length)]
        self.footprints = [box(p.x, p.y, p.side, p.side, _colour(by_slug[p.plant])) for p in placements]
        self.blocks = []
        for block in blocks_of(placements):
            line = by_slug[block.plant]
            label = line.name if len(line.name) * LETTER_WIDTH < block.w * cell else line.code
            count = f"× {block.count}" if block.h * cell >= 40 and block.w * cell >= 30 else ""
            self.blocks.append(box(block.x, block.y, block.w, block.h, "", label, count))

        self.width = max(self.bed.w + 2 * LEFT, 2 * LEGEND_WIDTH + LEFT)
        down = math.ceil(len(lines) / ((self.width - LEFT) // LEGEND_WIDTH))
        top = TOP + self.bed.h + LEGEND_ROW
        self.height = top + down * LEGEND_ROW + 8
        self.legend = [
            (Box(LEFT + n // down * LEGEND_WIDTH, top + n % down * LEGEND_ROW, 26, 18, _colour(line)), line)
            for n, line in enumerate(lines)
        ]


def _colour(line: Line) -> str:
    """As hex, since not every drawing program reads hsl()."""
    return "#" + "".join(f"{round(255 * part):02x}" for part in colorsys.hls_to_rgb(line.hue / 360, 0.84, 0.5))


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
