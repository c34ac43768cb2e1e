"""From a goal to a layout, with what was left out and why."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from planner.domain.demands import Asked, asked_for, demands_of, paths_of
from planner.domain.goals.reading import Goal
from planner.domain.grid import CLEAR_CELLS, Placement, by_plant, planted_cells
from planner.domain.marks import objections, toxicity_marks
from planner.domain.optimiser.objective import LEAST_FILL, Patch, Problem, Rank
from planner.domain.optimiser.search import key_of, search
from planner.domain.plants import BedPlant
from planner.domain.setting import Setting
from planner.domain.validation import Proposed, validate
from reading.inputs import InputError
from species.domain.explanations import listed

MOST_REFUSALS_TOLD = 8


@dataclass(frozen=True)
class LeftOut:
    plant: str
    reason: str


@dataclass(frozen=True)
class Layout:
    placements: tuple[Placement, ...]
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[str, ...] = ()


def problem_of(
    goal: Goal, setting: Setting, locked: Sequence[Placement] = (), unlike: Sequence[Placement] = ()
) -> Problem:
    asked = placeable(goal, setting)
    paths = paths_of(setting.ground, max((each.plant.side_ft for each in asked), default=1))
    return Problem(demands_of(goal, asked, setting, locked, len(paths)), setting, locked, paths, unlike)


def placeable(goal: Goal, setting: Setting) -> list[Asked]:
    return [each for each in asked_for(goal, setting) if not _obstacle(each, goal, setting)]


def lay_out(
    goal: Goal,
    setting: Setting,
    locked: Sequence[Placement] = (),
    earlier: Sequence[Sequence[Placement]] = (),
    seed: int = 0,
) -> Layout:
    """It differs from each of the `earlier` layouts if it can, and most from the last."""
    problem = problem_of(goal, setting, locked, earlier[-1] if earlier else ())
    before = [list(_as_patches(each, problem)) for each in earlier]
    patches, notes = search(problem, seed, {key_of(problem, each) for each in before}), []
    # To be different is not worth the loss of a crop.
    if patches is None or (before and _asked_in(problem, patches) < _asked_in(problem, before[-1])):
        patches = search(problem, seed) or []
        if key_of(problem, patches) == key_of(problem, before[-1]):
            notes.append("We found no other way to fit these plants in this bed.")
    placements = validate(_as_proposed(patches, problem), setting, by_hand=False, fixed=locked).placements
    if (problem.masks.bed & ~problem.open).bit_count() > planted_cells(locked):
        notes.append("The empty lines are paths, so that you can reach every plant without treading on the bed.")
    return explained(goal, setting, placements, notes)


def explained(goal: Goal, setting: Setting, placements: Sequence[Placement], notes: Sequence[str]) -> Layout:
    """Raises InputError when nothing that was asked for went in."""
    placed, asked = by_plant(placements), asked_for(goal, setting)
    left_out = [
        LeftOut(each.plant.name, _obstacle(each, goal, setting) or _crowding(each.plant, placed, setting))
        for each in asked
        if each.plant.slug not in placed
    ]
    themed = {slug for preset in goal.presets if preset.broad and not goal.wishes for slug in preset.extras}
    is_empty = not themed & placed.keys() if asked else all(each.locked for each in placements)
    if len(left_out) == len(asked) and is_empty:
        reasons = " ".join(f"{each.plant}: {each.reason}" for each in left_out[:3])
        raise InputError(
            f"Nothing that you asked for can go in. {reasons or 'No such plant suits this bed now.'}", "goal"
        )
    return Layout(tuple(placements), tuple(left_out), (*_notes(goal, asked, placed, setting), *notes))


def _asked_in(problem: Problem, patches: Sequence[Patch]) -> int:
    return len({patch.crop for patch in patches if problem.demands[patch.crop].is_asked_for})


def _as_proposed(patches: Sequence[Patch], problem: Problem) -> Iterator[Proposed]:
    for patch in sorted(patches, key=lambda patch: patch.corner):
        plant = problem.demands[patch.crop].plant
        x, y = problem.masks.cell(patch.corner)
        yield Proposed(plant.slug, x, y, patch.across * plant.side_ft, patch.down * plant.side_ft)


def _as_patches(placements: Sequence[Placement], problem: Problem) -> Iterator[Patch]:
    """Only their crops and cells are of use."""
    crops = {demand.plant.slug: crop for crop, demand in enumerate(problem.demands)}
    for each in placements:
        if not each.locked and each.plant in crops:
            yield Patch(crops[each.plant], 0, 1, 1, problem.masks.of(each.cells))


def _obstacle(asked: Asked, goal: Goal, setting: Setting) -> str | None:
    """Why it is not even tried. A crop that the gardener named is always tried, if it fits between the edges."""
    plant, ground = asked.plant, setting.ground
    if plant.side_ft > min(ground.width, ground.length):
        return f"One plant needs {plant.side_ft} × {plant.side_ft} ft, and the bed is {ground.width} × {ground.length}."
    if asked.rank == Rank.NAMED:
        return None
    is_broad = all(preset.broad for preset in goal.presets if plant.slug in preset.plants + preset.cool_plants)
    # A salsa needs its tomatoes whatever the light, but "vegetables" can do without them.
    bars = {"Invasive", "Sun", "Season", "Toxic"} if is_broad else {"Invasive"}
    if mark := next((mark for mark in setting.marks(plant) if mark.label in bars), None):
        return mark.text
    # Little is known of what vegetables do to animals, so a food gives way to them only if the goal says so.
    guarded = [who for who in setting.used_by if who == "people" or not plant.entry.is_eaten]
    if marks := objections(toxicity_marks(plant, list(dict.fromkeys([*guarded, *goal.safe_for])))):
        return marks[0].text
    if not setting.sowing(plant):
        return "No time of year here suits it."
    return "It is sown in another season." if is_broad and not setting.is_in_season(plant) else None


def _crowding(plant: BedPlant, placed: dict[str, list[Placement]], setting: Setting) -> str:
    if foes := [each[0].name for slug, each in placed.items() if setting.pairs.are_antagonists(plant.slug, slug)]:
        return f"There was no room to keep it {CLEAR_CELLS} clear cells from {listed(foes)}."
    return f"There was no room left for it: it needs {plant.side_ft} × {plant.side_ft} ft."


def _notes(goal: Goal, asked: Sequence[Asked], placed: dict[str, list[Placement]], setting: Setting) -> Iterator[str]:
    for typed, slug in goal.guesses:
        yield f"We read “{typed}” as {setting.plants[slug].name}."
    if goal.safe_for:
        used = f"only plants with no toxicity reported for {listed(goal.safe_for)}"
        foods = " Everyday foods are the exception for people: each is marked with the part to avoid."
        yield f"Beyond any that you named, we used {used}.{foods * ('people' in goal.safe_for)}"
    if goal.seasons and setting.period.season not in goal.seasons:
        yield f"The goal speaks of another season, but this plan is for {setting.period}. Each season has its own plan."
    if refused := sorted(setting.plants[slug].name for slug in goal.refused if slug in setting.plants):
        others = [f"{len(refused) - MOST_REFUSALS_TOLD} more"] if len(refused) > MOST_REFUSALS_TOLD else []
        yield f"We read the goal as ruling out {listed([*refused[:MOST_REFUSALS_TOLD], *others])}."
    for each in asked:
        if own := placed.get(each.plant.slug):
            yield from _on_amount(each, sum(p.count for p in own), planted_cells(own))
            # Notes are stored, so they hold no dates.
            if setting.sowing(each.plant) and not setting.is_in_season(each.plant):
                yield f"{each.plant.name} cannot be sown in this plan's season, so its dates are for another season."
    wanted = {each.plant.slug for each in asked}
    added = [own[0].name for slug, own in placed.items() if slug not in wanted and not all(p.locked for p in own)]
    if added and wanted:
        yield f"To fill the bed we added {listed(added)}."
    share = planted_cells(p for own in placed.values() for p in own) / setting.ground.area
    if share < LEAST_FILL:
        why = "you asked for nothing else" if goal.is_only else "nothing more fits and suits this bed in this season"
        yield f"Only {math.floor(100 * share)}% of the bed is planted: {why}."


def _on_amount(asked: Asked, plants: int, cells: int) -> Iterator[str]:
    plant, wish = asked.plant, asked.wish
    got, unit = (cells, " sq ft") if wish.in_cells else (plants, "")
    if wish.count and got < wish.count:
        yield f"{plant.name}: there was room for {got:,}{unit} of the {wish.count:,} that you asked for."
    elif not wish.count and plants < (plant.entry.least_plants or 0):
        yield f"{plant.name}: there was room for only {plants}, and it does better with {plant.entry.least_plants}."
