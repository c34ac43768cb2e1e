"""The note that goes with a saved plant. It is also how a garden remembers that it holds this mix already."""

import hashlib
import re
from dataclasses import dataclass

from climate.domain.seasons import months_in_words
from planner.domain.mixes.advice import plant_warning, spacing_of
from planner.domain.mixes.mix import Mix
from planner.domain.mixes.request import Purpose
from reading.units import text_in

_ANY_PURPOSE = "|".join(purpose.words.capitalize() for purpose in Purpose)
_NOTE = re.compile(rf" ?\[(?:{_ANY_PURPOSE}) mix: [^\[\]]*\]")


@dataclass(frozen=True)
class Line:
    slug: str
    name: str
    count: int
    # The start of its note, which reads the same in any units.
    mark: str
    rest: str

    def note(self, units: str) -> str:
        return f"{self.mark} {text_in(units, self.rest)}]"


def lines(mix: Mix) -> list[Line]:
    found = []
    for layer in mix.layers:
        where = f"row {layer.row} ({layer.name.lower()})" if layer.row else layer.name.lower()
        gap = f", {layer.gap_m:g} m from row {layer.row - 1}" if layer.gap_m else ""
        for plant in layer.plants:
            mark = f"[{mix.request.purpose.words.capitalize()} mix: {plant.count:,} for {where},"
            rest = f"{spacing_of(layer)}{gap}. {plant_warning(plant, mix)}".strip()
            # The garden gives no months for a plant that it thinks too dry.
            if plant.candidate.needs_the_stream:
                rest += f" Plant in {months_in_words(plant.candidate.verdict.planting_months)}."
            found.append(Line(plant.entry.slug, plant.entry.common_name, plant.count, mark, rest))
    return found


def fingerprint(mix: Mix) -> str:
    """Differs whenever what would be saved does."""
    return hashlib.sha256(repr(lines(mix)).encode()).hexdigest()[:20]


def without_mixes(note: str) -> str:
    """The gardener's own words."""
    return _NOTE.sub("", note).strip()
