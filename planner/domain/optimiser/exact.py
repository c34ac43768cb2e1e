"""The same objective as a mixed-integer programme, solved to optimality by HiGHS. Too slow for any but small beds."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import dok_array

from planner.domain.grid import CLEAR_CELLS
from planner.domain.optimiser.masks import indexes
from planner.domain.optimiser.objective import COMPANIONS_TOUCH, EXTRA_BLOCK, SHADES, UP_TO_FILL, Patch, Problem

Terms = Iterable[tuple[int, float]]


class _Programme:
    def __init__(self) -> None:
        self.variables: list[tuple[float, float, bool]] = []
        self.rows: list[tuple[list[tuple[int, float]], float, float]] = []

    def variable(self, points: float = 0, *, most: float = 1, is_whole: bool = False) -> int:
        self.variables.append((points, most, is_whole))
        return len(self.variables) - 1

    def require(self, terms: Terms, *, least: float = -np.inf, most: float = 0) -> None:
        self.rows.append((list(terms), least, most))

    def solve(self, seconds: float) -> list[float] | None:
        points, most, is_whole = np.array(self.variables).T
        matrix = dok_array((len(self.rows), len(self.variables)))
        for row, (terms, _, _) in enumerate(self.rows):
            for column, factor in terms:
                matrix[row, column] += factor
        constraints = LinearConstraint(matrix.tocsr(), [r[1] for r in self.rows], [r[2] for r in self.rows])
        options = {"time_limit": seconds, "mip_rel_gap": 0}
        result = milp(-points, constraints=constraints, integrality=is_whole, bounds=Bounds(0, most), options=options)
        return list(result.x) if result.status == 0 else None


def solve_exactly(problem: Problem, seconds: float = 600) -> list[Patch] | None:
    """None when the best was not proved in time."""
    programme, masks = _Programme(), problem.masks
    patches = {
        programme.variable(problem.own_points(patch) - EXTRA_BLOCK, is_whole=True): patch
        for crop, shapes in enumerate(problem.shapes)
        for across, down, shape in shapes
        for corner in indexes(problem.allowed[crop])
        if not (patch := Patch(crop, corner, across, down, shape << corner)).mask & ~problem.allowed[crop]
    }
    holds = _holdings(programme, problem, patches)
    for cell in indexes(problem.open):
        programme.require(((own[cell], 1) for own in holds if cell in own), most=1)
    filled = programme.variable(UP_TO_FILL, most=problem.fill_cells)
    programme.require([(filled, 1), *((v, -patch.mask.bit_count()) for v, patch in patches.items())])

    for crop, own in enumerate(holds):
        # One amount is chosen. The first block of a crop is free, so its cost comes back here.
        worth = problem.worth[crop]
        amounts = {programme.variable(worth[n] + EXTRA_BLOCK, is_whole=True): n for n in range(1, len(worth))}
        blocks = [(v, patch.footprints) for v, patch in patches.items() if patch.crop == crop]
        programme.require(((v, 1) for v in amounts), most=1)
        programme.require([*amounts.items(), *((v, -footprints) for v, footprints in blocks)], least=0)
        programme.require([*((v, 1) for v in amounts), *((v, -1) for v, _ in blocks)])
        for foe in problem.foes[crop]:
            for cell in indexes(problem.allowed[crop]):
                for near in indexes(masks.grown(1 << cell, CLEAR_CELLS) & problem.allowed[foe]):
                    programme.require([(own[cell], 1), (holds[foe][near], 1)], most=1)
        for friend in (each for each in problem.friends[crop] if each > crop):
            touch, meetings = programme.variable(COMPANIONS_TOUCH), {cell: programme.variable() for cell in own}
            programme.require([(touch, 1), *((v, -1) for v in meetings.values())])
            for cell, meeting in meetings.items():
                around = indexes(masks.grown(1 << cell, 1) & ~(1 << cell))
                programme.require([(meeting, 1), (own[cell], -1)])
                programme.require([(meeting, 1), *((holds[friend][c], -1) for c in around if c in holds[friend])])
        for low, reach in problem.shades[crop]:
            shades = programme.variable(-SHADES)
            for cell in own:
                for shaded in (c for c in indexes(masks.shadow(1 << cell, reach)) if c in holds[low]):
                    programme.require([(own[cell], 1), (holds[low][shaded], 1), (shades, -1)], most=1)

    solution = programme.solve(seconds)
    return None if solution is None else [patch for v, patch in patches.items() if solution[v] > 0.5]


def gap_between(ours: list[Patch], best: list[Patch], problem: Problem) -> float:
    """As a share of the best's points without those for a crop's mere presence, which would hide any gap."""
    presence = sum(problem.presence(problem.demands[crop]) for crop in {patch.crop for patch in best})
    return (problem.value(best) - problem.value(ours)) / (problem.value(best) - presence)


def _holdings(programme: _Programme, problem: Problem, patches: dict[int, Patch]) -> list[dict[int, int]]:
    """For each crop and each cell that it might hold, a variable that is 1 when it does."""
    covering = defaultdict(list)
    for variable, patch in patches.items():
        for cell in indexes(patch.mask):
            covering[patch.crop, cell].append((variable, -1))
    holds = []
    for crop, locked in enumerate(problem.locked):
        holds.append({cell: programme.variable() for cell in indexes(problem.allowed[crop] | locked)})
        for cell, variable in holds[crop].items():
            is_locked = locked >> cell & 1
            programme.require([(variable, 1), *covering[crop, cell]], least=is_locked, most=is_locked)
    return holds
