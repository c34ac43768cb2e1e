"""Matching, confidence and ranking, on made-up knowledge."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advisor.domain.advice import advise
from advisor.domain.drawing import chain_drawing
from advisor.domain.facts import FACTS, Choice, Land, Number
from advisor.domain.invariants import problems_of
from advisor.domain.sites import region_type_of
from advisor.domain.triggers import holds
from climate.domain.normals import Climate
from tests.support.land import knowledge, land, relationship, shipped
from wording.voice import english

AILING = land(land_use="cropland", dry_soil=True, soil_carbon="low", biodiversity_loss=True, erosion=True)


def keys(advice):
    return [each.relationship for each in advice.recommendations]


def link(cause, effect):
    return {"cause": cause, "effect": effect, "finding": "trial"}


def test_unknown_fact_neither_fires_a_trigger_nor_lifts_a_limit():
    bar = {"when": "native_grassland", "severity": "rules_out", "text": "Not on grassland."}
    known = knowledge(relationship("trees", limits=[bar]), relationship("dry", when="not irrigated"))
    [unsure] = advise(land(land_use="cropland"), known).recommendations
    assert [(each.text, each.is_certain) for each in unsure.limits] == [("Not on grassland.", False)]
    assert advise(land(land_use="cropland", native_grassland=False), known).recommendations[0].limits == []
    barred = advise(land(land_use="cropland", native_grassland=True, irrigated=False), known)
    assert (keys(barred), [each.relationship for each in barred.ruled_out]) == (["dry"], ["trees"])


@pytest.mark.parametrize(
    ("finding", "effect", "rainfall", "level"),
    [
        ("pooled", "20% more.", "low", "high"),
        ("pooled", "More.", "low", "medium"),
        ("pooled", "20% more.", None, "medium"),
        ("pooled", "More CO2.", "high", "low"),
        ("trial", "20% more.", "low", "medium"),
        ("trial", "20% more.", "high", "low"),
        ("note", "More.", "low", "low"),
    ],
)
def test_confidence_follows_the_rule(finding, effect, rainfall, level):
    known = knowledge(relationship(finding=finding, effect=effect))
    assert advise(land(land_use="cropland", rainfall=rainfall), known).recommendations[0].confidence == level


def test_action_that_helps_more_problems_ranks_first_and_a_chain_counts():
    known = knowledge(
        relationship("a-alone", practice="liming", moves=["soil"], finding="pooled"),
        relationship("b-chained", practice="biochar", moves=["life"], links=[link("life", "birds")]),
        relationship("c-both", moves=["water", "soil"]),
    )
    advice = advise(AILING, known)
    assert keys(advice) == ["c-both", "b-chained", "a-alone"]
    chains = advice.recommendations[1].chains
    assert [[step.metric for step in chain.steps] for chain in chains] == [["life"], ["life", "birds"]]


def test_chain_stops_after_two_links_and_takes_none_from_other_kinds_of_land():
    loop = [link("water", "life"), link("life", "birds"), link("birds", "soil"), link("life", "water")]
    known = knowledge(relationship(links=loop), relationship("far", when="fire", links=[link("water", "soil")]))
    advice = advise(AILING, known)
    assert advice.recommendations[0].helps == ["water", "life", "birds"]
    drawing = chain_drawing(advice.first_steps)
    assert [step.words for step, _, _ in drawing["boxes"]] == ["more water", "more life", "more birds"]
    assert (len(drawing["moves"]), len(drawing["links"])) == (1, 2)


def test_health_comes_first_and_likely_harm_is_never_a_first_step():
    harm = {"when": "annual_rain_mm < 700", "severity": "harm", "text": "It is thirsty."}
    known = knowledge(
        relationship("thirsty", practice="cover_crops", moves=["water", "life", "soil"], limits=[harm]),
        relationship("plain", moves=["water", "life"]),
        relationship("lead", practice="contamination_care"),
    )
    dry = advise(AILING.changed({"rainfall": "low"}), known)
    assert (keys(dry), len(dry.first_steps)) == (["lead", "plain", "thirsty"], 2)
    assert keys(advise(AILING.changed({"annual_rain_mm": 720}), known)) == ["lead", "thirsty", "plain"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"effect": "Soil held 25% more water."}, "In the effect, 25 is not in trial"),
        ({"time_horizon": "3 years"}, "In the time horizon, 3"),
        ({"limits": [{"text": "Not above 20 degrees."}]}, "20 has no finding"),
        ({"limits": []}, "at least one limit"),
        ({"when": ""}, "needs a trigger"),
        ({"when": "soil_ph < 5 and soil_reaction == alkaline"}, "never fire"),
        ({"limits": [{"severity": "rules_out", "text": "Never."}]}, "never fire"),
        ({"moves": ["gold"]}, "no finding or metric called gold"),
        ({"mix": "hedge"}, "question for the finder"),
    ],
)
def test_faulty_relationship_is_refused(fields, cause):
    assert not list(problems_of(relationship(), knowledge()))
    assert cause in " ".join(map(english, problems_of(relationship(**fields), knowledge())))


def values_of(fact):
    if isinstance(fact, Number):
        return st.floats(fact.least, min(fact.most, 3000))
    return st.sampled_from(list(fact.options)) if isinstance(fact, Choice) else st.booleans()


FACT_VALUES = {key: values_of(fact) for key, fact in FACTS.items()}


@given(st.fixed_dictionaries({"land_use": FACT_VALUES.pop("land_use")}, optional=FACT_VALUES).map(Land().changed))
def test_each_matched_relationship_gives_exactly_one_whole_recommendation_or_a_reason(anywhere):
    known = shipped()
    reply = advise(anywhere, known)
    advice = reply.as_json()
    items = advice["recommendations"]
    matched = sorted(key for key, each in known.relationships.items() if holds(each.when, anywhere))
    assert sorted(each["relationship"] for each in [*items, *advice["ruled_out"]]) == matched
    assert len({each["action"] for each in items}) == len(items)
    needed = (
        "action",
        "mechanism",
        "metrics",
        "effect",
        "time_horizon",
        "confidence",
        "sources",
        "cautions",
        "because",
    )
    assert all(each[field] for each in items for field in needed)
    if drawing := chain_drawing(reply.first_steps):
        assert all(0 < top < drawing["height"] for _, _, top in drawing["boxes"])


MONSOON, EVEN, WINTER = (0, 0, 0, 1, 1, 4, 8, 7, 4, 1, 0, 0), (1,) * 12, (9, 8, 6, 3, 1, 0, 0, 0, 1, 3, 6, 9)


@pytest.mark.parametrize(
    ("rain_mm", "shares", "january_c", "july_c", "region"),
    [
        (300, MONSOON, 17, 33, "arid"),
        (600, MONSOON, 24, 32, "semi_arid"),
        (2800, MONSOON, 26, 29, "tropical"),
        (1000, MONSOON, 15, 32, "subtropical"),
        (550, WINTER, 9, 24, "mediterranean"),
        (1000, EVEN, -2, 24, "temperate"),
        (300, EVEN, -1, 24, "semi_arid"),
        (400, EVEN, -22, 14, "cold"),
        (0, EVEN, 15, 35, "arid"),
    ],
)
def test_region_is_read_from_the_climate(rain_mm, shares, january_c, july_c, region):
    rain = tuple(rain_mm * share / sum(shares) for share in shares)
    warmth = tuple(july_c - (july_c - january_c) * abs(month - 6) / 6 for month in range(12))
    assert region_type_of(Climate(rain, warmth, january_c - 10, july_c + 8)) == region
