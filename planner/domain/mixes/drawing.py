"""A side view of a grown mix, to scale, in its SVG's own units."""

from dataclasses import dataclass
from itertools import accumulate

from planner.domain.mixes.mix import Layer, Mix
from planner.domain.mixes.request import Purpose
from species.domain.drawings import PERSON_M

WIDTH, MARGIN, MOST_HEIGHT, SKY = 360, 24, 170, 16
LEAST_VIEW_M = {Purpose.MEADOW: 6, Purpose.HEDGE: 16}
FOREST_VIEW_M = 50
OUT_OF_STEP = 0.23


@dataclass(frozen=True)
class Shape:
    form: str
    # The layer's place in the mix, which sets its colour.
    tone: int
    x: float
    width: float
    height: float
    colour: str


class Profile:
    """Across the rows of a belt or a bank. Along a hedge, or a line through any other mix."""

    def __init__(self, mix: Mix) -> None:
        purpose, layers = mix.request.purpose, mix.layers
        tallest_m = max(PERSON_M, *(plant.height_m for plant in mix.plants))
        is_across = purpose in (Purpose.SHELTERBELT, Purpose.STREAM_BANK)
        if is_across:
            places = [[at_m] for at_m in accumulate(layer.gap_m for layer in layers)]
            reaches = [(at[0], layer.plants[0].spread_m / 2) for at, layer in zip(places, layers, strict=True)]
            start_m, end_m = min(at - half for at, half in reaches), max(at + half for at, half in reaches)
            tallest_m = max(PERSON_M, *(layer.plants[0].height_m for layer in layers))
        else:
            start_m, end_m = 0, LEAST_VIEW_M.get(purpose, FOREST_VIEW_M)
            end_m = max(end_m, tallest_m * (WIDTH - 2 * MARGIN) / MOST_HEIGHT)
            places = [_along(layer, tone, end_m) for tone, layer in enumerate(layers)]
        scale = min((WIDTH - 2 * MARGIN) / (end_m - start_m), MOST_HEIGHT / tallest_m)

        def x(at_m: float) -> float:
            return round(WIDTH / 2 + (at_m - (start_m + end_m) / 2) * scale, 1)

        shapes = []
        for tone, (layer, at) in enumerate(zip(layers, places, strict=True)):
            for index, at_m in enumerate(at):
                each = layer.plants[index % len(layer.plants)]
                width, height = (round(size_m * scale / 100, 3) for size_m in (each.spread_m, each.height_m))
                colour = next(iter(each.entry.flower_colours), "")
                shapes.append(Shape(str(each.entry.form), tone, x(at_m), width, height, colour))
        self.shapes = sorted(shapes, key=lambda shape: -shape.height)
        self.ground = round(SKY + tallest_m * scale)
        self.person = round(PERSON_M * scale / 100, 3)
        self.view_m = round(end_m - start_m)
        # Each row's number and place. Empty when the view is not across the rows.
        self.rows = [(layer.row, x(at[0])) for layer, at in zip(layers, places, strict=True) if is_across]
        self.water_width = round(self.rows[0][1]) - 6 if self.rows else 0


def _along(layer: Layer, tone: int, view_m: float) -> list[float]:
    step_m = FOREST_VIEW_M / 4 if layer.recipe.is_clumped else layer.spacing_m / layer.recipe.ground_share
    # Each layer starts out of step with the others, so that none hides behind another.
    first_m = min(step_m, view_m) * ((0.4 + tone * OUT_OF_STEP) % 1)
    return [first_m + step_m * index for index in range(int((view_m - first_m) / step_m) + 1)]
