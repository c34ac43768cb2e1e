"""The shipped crops, pairs and presets."""

from collections import Counter

import pytest

from planner import catalogue
from planner.domain.legend import Look, looks_for, told_apart
from planner.domain.pairs import Grade, Pair, Pairs, Relation, Source
from tests.support.beds import BASIL, CARROT, CORN, ONION, TOMATO, goal, plants


def crops():
    return [plant for plant in plants().values() if plant.entry.crop_kind]


def test_there_are_enough_crops_and_each_can_be_asked_for_by_its_name():
    assert len(crops()) >= 80
    for plant in crops():
        assert [wish.plant for wish in goal(plant.name).wishes] == [plant.slug]


def test_pairs_are_symmetric_and_each_has_a_reason_and_a_source():
    pairs = catalogue.pairs()
    counts = Counter(pair.relation for pair in pairs)
    assert counts[Relation.COMPANIONS] >= 150
    assert counts[Relation.ANTAGONISTS] >= 50
    for pair in pairs:
        one, other = pair.plants
        assert {one, other} <= plants().keys()
        assert pairs.of(one)[other] is pairs.of(other)[one] is pair
        assert pair.reason.endswith(".")
        assert pair.source.citation


def test_only_a_pair_with_a_study_behind_it_is_graded_trial():
    trials = [pair for pair in catalogue.pairs() if pair.grade == Grade.TRIAL]
    assert all("language model" not in pair.source.citation and pair.relation == Relation.COMPANIONS for pair in trials)
    assert catalogue.pairs().of(CARROT)[ONION] in trials
    # Its one trial used netting too.
    assert catalogue.pairs().of(TOMATO)[BASIL] not in trials


@pytest.mark.parametrize("second", [(BASIL, TOMATO), (CORN, CORN)])
def test_a_pair_cannot_be_repeated_or_be_of_one_plant(second):
    with pytest.raises(ValueError, match="cannot be a pair"):
        Pairs(Pair(two, Relation.COMPANIONS, "", Grade.TRIAL, Source("")) for two in [(TOMATO, BASIL), second])


def test_ten_presets_of_known_crops():
    presets = {preset.id: preset for preset in catalogue.presets()}
    assert len(presets) == 10
    assert len({(each.title, each.description) for each in presets.values()}) == 10
    assert presets.keys() >= {"salsa", "three-sisters", "herb-sampler", "salad", "indian-kitchen"}
    assert all(plants().keys() >= set(preset.all_plants) for preset in presets.values())


def test_the_plants_of_a_plan_differ_in_colour():
    looks = told_apart({TOMATO: Look("To", 0), BASIL: Look("Ba", 345), CORN: Look("Co", 90)})
    assert [look.hue for look in looks.values()] == [0, 180, 90]


def test_no_two_plants_share_a_code():
    looks = looks_for({slug: plant.name for slug, plant in plants().items()})
    assert len({look.code for look in looks.values()}) == len(plants())


def test_codes_never_run_out():
    codes = {look.code for look in looks_for({str(n): "Tomato" for n in range(2000)}, [Look("To", 0)]).values()}
    assert (len(codes), "To" in codes) == (2000, False)
