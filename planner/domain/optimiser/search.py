"""Large-neighbourhood search: lift a few blocks, plant the gap again greedily, and keep the result by annealing.

It counts steps and never reads a clock, so the same problem and seed give the same layout on any machine.
"""

import math
import random
from collections.abc import Collection, Sequence

from planner.domain.grid import CLEAR_CELLS
from planner.domain.optimiser.masks import Corners, indexes
from planner.domain.optimiser.objective import COMPANIONS_TOUCH, EXTRA_BLOCK, SHADES, UP_TO_FILL, Patch, Problem

# The work allowed, in blocks tried and the like, for a bed of no size and for each cell, up to the most.
EFFORT, EFFORT_A_CELL, MOST_EFFORT = 200_000, 2_000, 1_400_000
EFFORT_OF_A_LOOK = 12
# A small bed is cheap to start afresh, and its best layouts lie far apart.
SMALL_BED_CELLS, STARTS = 64, 4
MOST_CORNERS = 48

# Each crop, with the cells that it holds.
Key = frozenset[tuple[int, int]]


def key_of(patches: Sequence[Patch]) -> Key:
    """Equal for two layouts that look the same, however they are cut into blocks."""
    held: dict[int, int] = {}
    for patch in patches:
        held[patch.crop] = held.get(patch.crop, 0) | patch.mask
    return frozenset(held.items())


def search(problem: Problem, seed: int = 0, barred: Collection[Key] = ()) -> list[Patch] | None:
    """None when it finds nothing but barred layouts."""
    area, searcher = problem.ground.area, _Search(problem, seed, barred)
    starts = STARTS if area <= SMALL_BED_CELLS else 1
    effort = min(EFFORT + EFFORT_A_CELL * area, MOST_EFFORT) * min(1, area / 12)
    for _ in range(starts):
        searcher.anneal(effort / starts)
    return searcher.best


class _Search:
    def __init__(self, problem: Problem, seed: int, barred: Collection[Key]) -> None:
        self.problem, self.barred, self.random = problem, barred, random.Random(seed)
        self.spent = 0
        self.best: list[Patch] | None = None
        self.best_value = -math.inf

    def anneal(self, effort: float) -> None:
        self.spent = 0
        patches = self._planted([], is_first=True)
        value = self._judged(patches)
        hottest = 0.4 * math.sqrt(self.problem.ground.area)
        while self.spent < effort:
            heat = hottest * (1 - self.spent / effort) ** 2
            tried = self._planted(self._lifted(patches))
            tried_value = self._judged(tried)
            if tried_value >= value + heat * math.log(1 - self.random.random()):
                patches, value = tried, tried_value

    def _judged(self, patches: list[Patch]) -> float:
        self.spent += EFFORT_OF_A_LOOK * (1 + len(patches))
        value = self.problem.value(patches)
        if value > self.best_value + 1e-9 and key_of(patches) not in self.barred:
            self.best, self.best_value = patches, value
        return value

    def _lifted(self, patches: list[Patch]) -> list[Patch]:
        """Without one block and a few more: its neighbours, or any, or the rest of their crops."""
        if not patches:
            return []
        chosen, way = self.random.choice(patches), self.random.random()
        near = self.problem.masks.grown(chosen.mask, CLEAR_CELLS)
        others = [patch for patch in patches if way < 0.3 or patch.mask & near]
        gone = {chosen, *self.random.sample(others, min(len(others), self.random.randint(1, 5)))}
        crops = {patch.crop for patch in gone} if way > 0.6 else set()
        return [patch for patch in patches if patch not in gone and patch.crop not in crops]

    def _planted(self, patches: list[Patch], *, is_first: bool = False) -> list[Patch]:
        problem, patches = self.problem, list(patches)
        held, counts, free = list(problem.locked), [0] * len(problem.demands), problem.open
        for patch in patches:
            held[patch.crop] |= patch.mask
            counts[patch.crop] += patch.footprints
            free &= ~patch.mask

        def turn(crop: int) -> tuple[bool, float]:
            demand = problem.demands[crop]
            size = demand.plant.side_ft / 2 + 2 * demand.plant.height_m if is_first else 0
            return demand.is_asked_for and not counts[crop], size + demand.rank / 4 + self.random.random()

        wanted = (crop for crop, demand in enumerate(problem.demands) if counts[crop] < demand.most)
        queue = sorted(wanted, key=turn, reverse=True)
        # In its first turn a crop holds back, or it would take the room of those that come after it.
        for is_sparing in (True, False, False):
            for crop in queue:
                room = problem.demands[crop].most - counts[crop]
                if is_sparing and room:
                    share = max(1, min(room, problem.demands[crop].share - counts[crop]))
                    room = share if is_first or self.random.random() < 0.5 else self.random.randint(1, room)
                if free and room and (found := self._best_patch(crop, room, held, counts[crop], free)):
                    patches.append(found)
                    held[crop] |= found.mask
                    counts[crop] += found.footprints
                    free &= ~found.mask
                elif not is_sparing:
                    queue = [each for each in queue if each != crop]
        return patches

    def _best_patch(self, crop: int, room: int, held: list[int], count: int, free: int) -> Patch | None:
        """The block of at most `room` footprints that adds most, give or take some noise."""
        problem, masks = self.problem, self.problem.masks
        self.spent += EFFORT_OF_A_LOOK
        short = max(0, problem.fill_cells - (problem.open & ~free).bit_count())
        foes = sum(held[foe] for foe in problem.foes[crop])
        free &= problem.allowed[crop] & ~(masks.grown(foes, CLEAR_CELLS) if foes else 0)
        corners = Corners(free, masks.stride)
        plant, worth = problem.demands[crop].plant, problem.worth[crop]
        if not corners.of(plant.side_ft, plant.side_ft):
            return None

        terms = self._neighbour_terms(crop, held, free)
        hope = sum(points for _, points in terms if points > 0)
        has_ground_cost = (problem.resting[crop] | problem.before[crop]) & free
        noise, chance = self.random.choice((0.01, 1.0, 3.0)), self.random.random
        best, best_gain = None, 0.0
        for across, down, shape in problem.shapes[crop]:
            if across * down > room or not (fits := corners.of(across * plant.side_ft, down * plant.side_ft)):
                continue
            gain = worth[count + across * down] - worth[count] + UP_TO_FILL * min(shape.bit_count(), short)
            gain -= EXTRA_BLOCK if count else 0
            constant, per_x, per_y = problem.lean(crop, across, down)
            if gain + abs(constant) + hope + noise <= best_gain:
                break
            places = list(indexes(fits))
            self.spent += 2 + len(places)
            for corner in self.random.sample(places, MOST_CORNERS) if len(places) > MOST_CORNERS else places:
                mask = shape << corner
                y, x = divmod(corner, masks.stride)
                here = gain + constant + per_x * x + per_y * y + noise * chance()
                for cells, points in terms:
                    if cells & mask:
                        here += points
                if has_ground_cost:
                    here -= problem.ground_cost(crop, mask)
                if here > best_gain:
                    best, best_gain = Patch(crop, corner, across, down, mask), here
        return best

    def _neighbour_terms(self, crop: int, held: list[int], free: int) -> list[tuple[int, float]]:
        """Cells, each with the points for reaching into them. A pair of crops counts once."""
        problem, masks = self.problem, self.problem.masks
        terms = [(masks.grown(held[i], 1), COMPANIONS_TOUCH) for i in problem.friends[crop] if held[i]]
        terms += [(masks.shadow(held[i], reach), -SHADES) for i, reach in problem.shaded_by[crop] if held[i]]
        terms += [(masks.shadow(held[i], -reach), -SHADES) for i, reach in problem.shades[crop] if held[i]]
        self.spent += 2 * len(terms)
        return [(cells, points) for cells, points in terms if cells & free and not cells & held[crop]]
