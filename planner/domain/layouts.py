"""From a goal to a layout, with what was left out and why."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from planner.domain.demands import Asked, asked_for, demands_of, paths_of
from planner.domain.goals.reading import Goal
from planner.domain.grid import CLEAR_CELLS, Placement, by_plant, planted_cells
from planner.domain.optimiser.objective import LEAST_FILL, Patch, Problem, Rank
from planner.domain.optimiser.search import Key, key_of, search
from planner.domain.plants import TOXIC, BedPlant, about, objections
from planner.domain.setting import Setting
from planner.domain.validation import Proposed, validate
from reading.inputs import refusal
from species.domain.crops import INVASIVE, NO_SEASON, SEASON, SUN
from species.domain.labels import labels
from wording.messages import Message, joined, listed, marked, message
from wording.replies import Reply, Text

MOST_REFUSALS_TOLD = 8
NO_OTHER_WAY = message("layout.no_other", "We found no other way to fit these plants in this bed.")
ANOTHER_SEASON = message("left_out.another_season", "It is sown in another season.")
PATHS = message(
    "layout.paths", "The empty lines are paths, so that you can reach every plant without treading on the bed."
)


class LeftOut(Reply):
    plant: str
    reason: Text


@dataclass(frozen=True)
class Layout:
    placements: tuple[Placement, ...]
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[Message, ...] = ()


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
    before = [_key_of_placed(each, problem) for each in earlier]
    patches, notes = search(problem, seed, before), []
    # To be different is not worth the loss of a crop.
    if patches is None or (before and _asked_in(problem, key_of(patches)) < _asked_in(problem, before[-1])):
        patches = search(problem, seed) or []
        if key_of(patches) == before[-1]:
            notes.append(NO_OTHER_WAY)
    placements = validate(_as_proposed(patches, problem), setting, by_hand=False, fixed=locked).placements
    if (problem.masks.bed & ~problem.open).bit_count() > planted_cells(locked):
        notes.append(PATHS)
    return explained(goal, setting, placements, notes)


def explained(goal: Goal, setting: Setting, placements: Sequence[Placement], notes: Sequence[Message]) -> Layout:
    """Raises InputError when nothing that was asked for went in."""
    placed, asked = by_plant(placements), asked_for(goal, setting)
    left_out = [
        LeftOut(plant=each.plant.name, reason=_obstacle(each, goal, setting) or _crowding(each.plant, placed, setting))
        for each in asked
        if each.plant.slug not in placed
    ]
    themed = {slug for preset in goal.presets if preset.broad and not goal.wishes for slug in preset.extras}
    is_empty = not themed & placed.keys() if asked else all(each.locked for each in placements)
    if len(left_out) == len(asked) and is_empty:
        reasons = [about(each.plant, each.reason) for each in left_out[:3]]
        why = joined(reasons) if reasons else message("layout.none_suits", "No such plant suits this bed now.")
        raise refusal("layout.nothing_fits", "Nothing that you asked for can go in. {why}", "goal", why=why)
    told = (*_on_goal(goal, setting), *_on_planting(goal, asked, placements, setting), *notes)
    return Layout(tuple(placements), tuple(left_out), told)


def _asked_in(problem: Problem, key: Key) -> int:
    return sum(problem.demands[crop].is_asked_for for crop, _ in key)


def _as_proposed(patches: Sequence[Patch], problem: Problem) -> Iterator[Proposed]:
    for patch in sorted(patches, key=lambda patch: patch.corner):
        plant = problem.demands[patch.crop].plant
        x, y = problem.masks.cell(patch.corner)
        yield Proposed(plant.slug, x, y, patch.across * plant.side_ft, patch.down * plant.side_ft)


def _key_of_placed(placements: Sequence[Placement], problem: Problem) -> Key:
    placed = by_plant(each for each in placements if not each.locked)
    crops = ((crop, placed.get(demand.plant.slug)) for crop, demand in enumerate(problem.demands))
    return frozenset((crop, problem.masks.of(cell for p in own for cell in p.cells)) for crop, own in crops if own)


def _obstacle(asked: Asked, goal: Goal, setting: Setting) -> Message | None:
    """Why it is not even tried. A crop that the gardener named is always tried, if it fits between the edges."""
    plant, ground = asked.plant, setting.ground
    if plant.side_ft > min(ground.width, ground.length):
        template = marked("One plant needs {side} × {side} ft, and the bed is {width} × {length}.")
        return message("left_out.too_wide", template, side=plant.side_ft, width=ground.width, length=ground.length)
    if asked.rank == Rank.NAMED:
        return None
    is_broad = all(preset.broad for preset in goal.presets if plant.slug in preset.plants + preset.cool_plants)
    # A salsa needs its tomatoes whatever the light, but "vegetables" can do without them.
    bars = {INVASIVE, SUN, SEASON, TOXIC} if is_broad else {INVASIVE}
    if mark := next((mark for mark in setting.marks(plant) if mark.label in bars), None):
        return mark.text
    # Little is known of what vegetables do to animals, so a food gives way to them only if the goal says so.
    guarded = [who for who in setting.used_by if who == "people" or not plant.entry.is_eaten]
    if marks := objections(plant.toxicity_marks(list(dict.fromkeys([*guarded, *goal.safe_for])))):
        return marks[0].text
    if not setting.sowing(plant):
        return NO_SEASON
    return ANOTHER_SEASON if is_broad and not setting.is_in_season(plant) else None


def _crowding(plant: BedPlant, placed: dict[str, list[Placement]], setting: Setting) -> Message:
    if foes := [each[0].name for slug, each in placed.items() if setting.pairs.are_antagonists(plant.slug, slug)]:
        template = marked("There was no room to keep it {cells} clear cells from {foes}.")
        return message("left_out.antagonists", template, cells=CLEAR_CELLS, foes=listed(foes))
    template = marked("There was no room left for it: it needs {side} × {side} ft.")
    return message("left_out.no_room", template, side=plant.side_ft)


def _on_goal(goal: Goal, setting: Setting) -> Iterator[Message]:
    for typed, slug in goal.guesses:
        yield message("layout.guess", "We read “{typed}” as {plant}.", typed=typed, plant=setting.plants[slug].name)
    if goal.safe_for:
        template = marked("Beyond any that you named, we used only plants with no toxicity reported for {whom}.")
        guard = message("layout.guarded", template, whom=labels(goal.safe_for))
        template = marked("{guard} Everyday foods are the exception for people: each is marked with the part to avoid.")
        yield message("layout.guarded_but_foods", template, guard=guard) if "people" in goal.safe_for else guard
    if goal.seasons and setting.period.season not in goal.seasons:
        template = marked(
            "The goal speaks of another season, but this plan is for {season}. Each season has its own plan."
        )
        yield message("layout.another_season", template, season=setting.period.title)
    if refused := sorted(setting.plants[slug].name for slug in goal.refused if slug in setting.plants):
        more = len(refused) - MOST_REFUSALS_TOLD
        others = [message("layout.more", "{more} more", more=more)] if more > 0 else []
        plants = listed([*refused[:MOST_REFUSALS_TOLD], *others])
        yield message("layout.ruled_out", "We read the goal as ruling out {plants}.", plants=plants)


def _on_planting(goal: Goal, asked: Sequence[Asked], plan: Sequence[Placement], setting: Setting) -> Iterator[Message]:
    placed = by_plant(plan)
    for each in asked:
        if own := placed.get(each.plant.slug):
            yield from _on_amount(each, sum(p.count for p in own), planted_cells(own))
            # Notes are stored, so they hold no dates.
            if setting.sowing(each.plant) and not setting.is_in_season(each.plant):
                template = marked("{plant} cannot be sown in this plan's season, so its dates are for another season.")
                yield message("layout.out_of_season", template, plant=each.plant.name)
    wanted = {each.plant.slug for each in asked}
    added = [own[0].name for slug, own in placed.items() if slug not in wanted and not all(p.locked for p in own)]
    if added and wanted:
        yield message("layout.added", "To fill the bed we added {plants}.", plants=listed(added))
    share = planted_cells(plan) / setting.ground.area
    percent = math.floor(100 * share)
    if share < LEAST_FILL and goal.is_only:
        yield message("layout.only", "Only {share}% of the bed is planted: you asked for nothing else.", share=percent)
    elif share < LEAST_FILL:
        template = marked("Only {share}% of the bed is planted: nothing more fits and suits this bed in this season.")
        yield message("layout.sparse", template, share=percent)


def _on_amount(asked: Asked, plants: int, cells: int) -> Iterator[Message]:
    name, wish, least = asked.plant.name, asked.wish, asked.plant.entry.least_plants or 0
    if wish.count and wish.in_cells and cells < wish.count:
        template = marked("{plant}: there was room for {got} sq ft of the {asked} that you asked for.")
        yield message("layout.less_ground", template, plant=name, got=cells, asked=wish.count)
    elif wish.count and not wish.in_cells and plants < wish.count:
        template = marked("{plant}: there was room for {got} of the {asked} that you asked for.")
        yield message("layout.fewer", template, plant=name, got=plants, asked=wish.count)
    elif not wish.count and plants < least:
        template = marked("{plant}: there was room for only {got}, and it does better with {least}.")
        yield message("layout.too_few", template, plant=name, got=plants, least=least)
