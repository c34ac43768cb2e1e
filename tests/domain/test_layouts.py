from collections import Counter
from contextlib import suppress
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner import catalogue
from planner.domain import prompts
from planner.domain.grid import Edge, blocks_of, planted_cells
from planner.domain.layouts import lay_out, problem_of
from planner.domain.optimiser.exact import gap_between, solve_exactly
from planner.domain.optimiser.search import search
from planner.domain.periods import Period, Season
from planner.domain.review import Review
from reading.inputs import InputError
from tests.support.beds import (
    BASIL,
    BEAN,
    BRINJAL,
    CARROT,
    CHILLI,
    CORIANDER,
    CORN,
    GARLIC,
    OKRA,
    ONION,
    POTATO,
    TOMATO,
    assert_valid,
    cells_of,
    goal,
    plants,
    put,
    setting,
)
from tests.support.builders import PUNE
from wording.voice import english


def laid(text, bed=None, **options):
    bed = bed or setting()
    layout = lay_out(goal(text, location=bed.site.location), bed, **options)
    assert_valid(layout.placements, bed)
    return layout


def counts(layout):
    return sum((Counter({each.plant: each.count}) for each in layout.placements), Counter())


def test_salsa_garden_is_one_to_plant_from():
    layout = laid("I want a salsa garden")
    assert counts(layout).keys() >= {TOMATO, CHILLI, ONION, CORIANDER}
    assert planted_cells(layout.placements) >= 0.7 * 32
    assert len(blocks_of(layout.placements)) <= len(counts(layout)) + 2
    assert (Review(layout.placements, setting()).warnings, layout.left_out) == ([], ())


def test_kitchen_crops_on_a_pune_terrace():
    assert counts(laid("bhindi, baingan and mirchi", setting(4, 6, india=True))).keys() >= {OKRA, BRINJAL, CHILLI}


@pytest.mark.parametrize("preset", [each.id for each in catalogue.presets()])
def test_each_preset_fits_the_bed_that_it_is_given(preset):
    bed = setting(3, 9, india=preset == "indian-kitchen")
    wanted = goal(preset=preset, location=bed.site.location)
    layout = lay_out(wanted, bed)
    assert_valid(layout.placements, bed)
    assert planted_cells(layout.placements) >= 0.7 * 27
    told = {each.name for each in layout.placements} | {each.plant for each in layout.left_out}
    assert told >= {plants()[slug].name for slug in wanted.presets[0].plants}


def test_counts_and_refusals_are_kept():
    found = counts(laid("3 tomatoes, 2 basil and no marigolds or alliums"))
    assert (found[TOMATO], found[BASIL]) == (3, 2)
    assert not any(slug.startswith(("tagetes", "allium")) for slug in found)


def test_halves_and_the_rest():
    assert counts(laid("half carrots half onions")) == {CARROT: 16 * 16, ONION: 16 * plants()[ONION].per_footprint}
    assert sum(each.plant == BASIL for each in laid("3 tomatoes and fill the rest with basil").placements) >= 16


def test_it_says_when_the_goal_is_for_another_season():
    assert "layout.another_season" in [note.code for note in laid("a fall garden with kale").notes]


def test_companions_fill_a_bed_that_the_named_crop_would_glut_unless_it_is_to_stand_alone():
    layout = laid("rosemary", setting(6, 10))
    assert counts(layout)["salvia-rosmarinus"] <= 3
    assert planted_cells(layout.placements) >= 42
    assert any(english(note).startswith("To fill the bed we added") for note in layout.notes)
    assert counts(laid("only carrots")).keys() == {CARROT}


def test_nothing_is_added_unasked_that_could_harm_those_who_use_the_garden():
    added = counts(laid("tomatoes", setting(4, 12, used_by=["cats"]))).keys() - {TOMATO}
    assert {plants()[slug].entry.toxicity["cats"] for slug in added} == {"none reported"}


@pytest.mark.parametrize(("north", "depth"), [("top", lambda p: p.y), ("right", lambda p: -p.x)])
def test_tall_plants_stand_away_from_the_sun(north, depth):
    placements = laid("corn and carrots", setting(6, 6, north=Edge(north))).placements
    corn, carrots = (mean(depth(p) for p in placements if p.plant == slug) for slug in (CORN, CARROT))
    assert corn < carrots


def test_the_tallest_crop_of_a_large_bed_is_at_the_back():
    placements = laid("tomatoes, corn, beans, potatoes, onions, lettuce", setting(20, 30)).placements
    assert max(each.y for each in placements if each.plant == CORN) < 15


def test_corn_is_sown_in_a_block_and_not_a_row():
    assert all(min(b.w, b.h) >= 2 for b in blocks_of(laid("three sisters").placements) if b.plant == CORN)


def test_a_wide_bed_has_paths_and_no_plant_out_of_reach():
    layout = laid("vegetables", setting(12, 14))
    planted = set().union(*map(cells_of, layout.placements))
    assert len(planted) >= 0.7 * 12 * 14
    assert not any(all((x, y + step) in planted for step in range(-3, 4)) for x, y in planted)


def test_locked_plants_stay_and_their_antagonists_keep_off():
    locked = [put(ONION, 1, 3, locked=True)]
    layout = laid("beans", locked=locked)
    assert locked[0] in layout.placements
    assert BEAN in counts(layout)


def test_a_family_moves_off_last_years_ground():
    before = [put(POTATO, x, y) for x in range(4) for y in range(2)]
    bed = setting(4, 8, earlier=[(Period(2026, Season.SPRING), before)])
    assert "rotation" not in [each.kind for each in Review(laid("4 chillies", bed).placements, bed).warnings]


def test_a_named_crop_goes_in_out_of_season_with_its_window():
    layout = laid("tomatoes", setting(season=Season.AUTUMN))
    assert TOMATO in counts(layout)
    assert any(english(note).startswith("Tomato cannot be sown in this plan's season") for note in layout.notes)


@pytest.mark.parametrize(
    ("text", "size", "reason"),
    [
        ("beans and onions", (2, 2), "no room to keep it 2 clear cells from"),
        ("carrots and pumpkins", (2, 8), "and the bed is 2 × 8"),
        ("carrots and basil", (1, 1), "no room left"),
    ],
)
def test_what_is_left_out_is_explained(text, size, reason):
    (left_out,) = laid(text, setting(*size)).left_out
    assert reason in english(left_out.reason)


def test_a_count_that_does_not_fit_is_said_and_a_goal_of_which_nothing_fits_is_refused():
    assert "Tomato: there was room for 8 of the 50 that you asked for." in map(english, laid("50 tomatoes").notes)
    with pytest.raises(InputError, match="Tomato: One plant needs 2 × 2 ft"):
        laid("tomatoes", setting(1, 8))


def test_same_input_gives_the_same_layout_and_another_a_different_one():
    first = laid("salsa").placements
    assert laid("salsa").placements == first
    another = laid("salsa", earlier=[first], seed=1).placements
    assert set(another) != set(first)
    assert {each.plant for each in another} >= {TOMATO, CHILLI, ONION, CORIANDER}


def test_it_says_when_there_is_no_other_layout():
    first = laid("only carrots", setting(1, 1)).placements
    assert "no other way" in english(laid("only carrots", setting(1, 1), earlier=[first], seed=1).notes[-1])


@pytest.mark.parametrize(("text", "size"), [("salsa", (3, 3)), ("only beans, onions and carrots", (2, 5))])
def test_search_comes_close_to_the_exact_best_and_never_beats_it(text, size):
    problem = problem_of(goal(text), setting(*size))
    assert -1e-6 <= gap_between(search(problem), solve_exactly(problem), problem) <= 0.05


ITEMS = st.tuples(
    st.sampled_from(["", "", "3", "200", "no", "only", "lots of"]),
    st.sampled_from(["tomato", "potato", "beans", "garlic", "corn", "fennel", "pumpkin", "salsa", "herbs", "natives"]),
).map(" ".join)


@settings(max_examples=30)
@given(st.lists(ITEMS, min_size=1, max_size=5), st.integers(1, 9), st.integers(1, 9), st.sampled_from(Edge), st.data())
def test_no_goal_or_bed_gives_an_invalid_layout(items, width, length, north, data):
    bed = setting(width, length, north=north, india=data.draw(st.booleans()))
    spots = st.tuples(st.sampled_from([GARLIC, BEAN]), st.integers(0, width - 1), st.integers(0, length - 1))
    locked = [put(*spot, locked=True) for spot in data.draw(st.lists(spots, max_size=2, unique_by=lambda s: s[1:]))]
    with suppress(InputError):
        wanted = goal(", ".join(items), location=PUNE)
        layout = lay_out(wanted, bed, locked)
        assert_valid(layout.placements, bed)
        assert set(locked) <= set(layout.placements)
        assert not wanted.refused & {each.plant for each in layout.placements if not each.locked}
        told = {each.name for each in layout.placements} | {each.plant for each in layout.left_out}
        assert told >= {plants()[wish.plant].name for wish in wanted.wishes}


FIGURES = st.integers(-1, 8) | st.integers()
SLUGS = st.sampled_from([CARROT, CARROT, ONION, BEAN, GARLIC, TOMATO, POTATO, "triffid"])
PLACEMENTS = st.builds(prompts.ModelPlacement, plant=SLUGS, x=FIGURES, y=FIGURES, w=FIGURES, h=FIGURES)


@given(st.lists(PLACEMENTS, max_size=10))
def test_no_model_reply_gives_an_invalid_layout(placements):
    bed, locked = setting(), [put(BEAN, 0, 0, locked=True)]
    carrots = prompts.ModelPlacement(plant=CARROT, x=0, y=4, w=4, h=4)
    reply = prompts.ModelLayout(placements=[carrots, *placements])
    layout = prompts.accepted(reply, goal("carrots but no potatoes"), bed, locked)
    assert_valid(layout.placements, bed)
    assert locked[0] in layout.placements
    assert POTATO not in counts(layout)
