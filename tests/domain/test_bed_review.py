"""The Fit Score, the warnings and the validator."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from planner.domain.grid import Edge, blocks_of
from planner.domain.periods import Period, Season
from planner.domain.review import Review
from planner.domain.validation import Proposed, validate
from tests.support.beds import BASIL, BEAN, CARROT, CORN, ONION, POTATO, TOMATO, assert_valid, gap, put, setting
from tests.support.builders import OHIO
from wording.voice import english

SLUGS = st.sampled_from([TOMATO, BASIL, BEAN, ONION, CARROT, POTATO, CORN, "cucurbita-maxima", "triffid", ""])
FIGURES = st.integers(-2, 12) | st.integers()
SIDES = st.integers(1, 12)


def kinds(placements, bed=None):
    return [each.kind for each in Review(placements, bed or setting()).findings]


def test_fit_score():
    def score(*placements):
        return Review(placements, setting()).fit_score

    assert score() == score(put(CARROT, 0, 0), put(CARROT, 1, 0)) == 50
    assert score(put(CARROT, 0, 0), put(ONION, 1, 1)) == 67
    assert score(put(BEAN, 0, 0), put(ONION, 1, 0)) == 20


@pytest.mark.parametrize(("x", "y", "expected"), [(2, 0, ["conflict"]), (2, 2, ["conflict"]), (3, 0, []), (2, 3, [])])
def test_antagonists_need_two_clear_cells(x, y, expected):
    assert kinds([put(BEAN, 0, 0), put(ONION, x, y)]) == expected


@pytest.mark.parametrize(
    ("north", "lat", "is_shaded"),
    [(Edge.TOP, 40, True), (Edge.BOTTOM, 40, False), (Edge.LEFT, 40, False), (Edge.BOTTOM, -30, True)],
)
def test_a_tall_plant_shades_what_stands_away_from_the_sun(north, lat, is_shaded):
    bed = setting(north=north, location=replace(OHIO, lat=lat))
    assert ("shade" in kinds([put(ONION, 0, 0), put(CORN, 0, 2)], bed)) == is_shaded


def test_a_family_that_follows_itself_is_warned_of_on_the_same_ground_only():
    bed = setting(earlier=[(Period(2026, Season.SPRING), [put(POTATO, 0, 0)])])
    (warning,) = Review([put(TOMATO, 0, 0)], bed).warnings
    assert english(warning.text).startswith("Tomato follows Potato of Spring and summer 2026")
    assert kinds([put(TOMATO, 2, 4), put(BEAN, 0, 0)], bed) == []


def test_a_perennial_that_stays_follows_nothing():
    thyme = [put("thymus-vulgaris", 0, 0)]
    assert kinds(thyme, setting(earlier=[(Period(2026, Season.SPRING), thyme)])) == []


def test_validator_reports_each_change():
    proposed = [
        Proposed("triffid", 0, 0),
        Proposed(TOMATO, 9, -3),
        Proposed(BASIL, 3, 1),
        Proposed(BEAN, 0, 7),
        Proposed(ONION, 0, 4, 1, 2),
    ]
    checked = validate(proposed, setting(), by_hand=False)
    assert checked.placements == (put(TOMATO, 2, 0), put(BEAN, 0, 7), put(ONION, 0, 4))
    assert tuple(map(english, checked.changes)) == (
        "Discarded “triffid”, which is not one of the plants for this bed.",
        "Moved Tomato inside the bed.",
        "Removed Basil where it overlapped Tomato.",
        "Removed Onion where it stood within 2 cells of Bush bean.",
    )
    assert put(ONION, 0, 5) in validate(proposed, setting(), by_hand=True).placements


def test_a_change_that_is_repeated_is_told_once():
    (change,) = validate([Proposed(BASIL, 0, 0)] * 1201, setting(), by_hand=True).changes
    assert english(change) == "Removed Basil where it overlapped Basil (1200 times)."


def test_findings_are_in_order_of_kind_and_then_of_names():
    found = Review([put(ONION, 1, 0), put(CARROT, 2, 0), put(BEAN, 0, 0), put(TOMATO, 2, 1)], setting()).findings
    companions = [each.names for each in found if each.kind == "companion"]
    assert (found[0].kind, len(companions) > 1, companions) == ("conflict", True, sorted(companions))


def test_a_stored_plant_outlives_a_change_to_the_catalogue():
    stored = [replace(put(TOMATO, 0, 0), side=1), replace(put(BASIL, 1, 0), plant="withdrawn")]
    proposed = [Proposed(each.plant, each.x, each.y, side=each.side) for each in stored]
    checked = validate(proposed, setting(), by_hand=True, stored=stored)
    assert (list(checked.placements), checked.changes) == (stored, ())


@given(st.lists(st.builds(Proposed, SLUGS, *[FIGURES] * 4), max_size=12), SIDES, SIDES, st.booleans())
def test_nothing_proposed_gives_an_invalid_layout_and_a_valid_one_is_left_alone(proposed, width, length, by_hand):
    bed = setting(width, length)
    placements = validate(proposed, bed, by_hand=by_hand).placements
    assert_valid(placements, bed, by_hand)
    again = validate([Proposed(b.plant, b.x, b.y, b.w, b.h) for b in blocks_of(placements)], bed, by_hand=by_hand)
    assert (set(again.placements), again.changes) == (set(placements), ())


@given(st.lists(st.builds(Proposed, SLUGS, st.integers(0, 5), st.integers(0, 5)), max_size=20))
def test_score_counts_every_two_plants_once(proposed):
    bed = setting(6, 6)
    placements = validate(proposed, bed, by_hand=True).placements
    twos, found = list(combinations(placements, 2)), Review(placements, bed)
    assert found.adjacencies == sum(bed.pairs.are_companions(a.plant, b.plant) and gap(a, b) == 0 for a, b in twos)
    assert found.conflicts == sum(bed.pairs.are_antagonists(a.plant, b.plant) and gap(a, b) < 2 for a, b in twos)
    exact = 100 * (found.adjacencies + 1) / (found.adjacencies + 3 * found.conflicts + 2)
    assert abs(found.fit_score - exact) <= 0.5
