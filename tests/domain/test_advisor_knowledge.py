"""The shipped knowledge, judged by the advice that it gives."""

import itertools
import re
from pathlib import Path

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from advisor.domain import triggers
from advisor.domain.advice import EVIDENCE_POINTS, advise
from advisor.domain.evidence.numbers import numbers_in
from advisor.domain.facts import FACTS, Choice, Land, Number, forms_of
from advisor.domain.invariants import lands_that_fire
from advisor.domain.knowledge import Evidence, Severity
from advisor.domain.knowledge_files import read_knowledge
from advisor.domain.practices import Practice, Theme

KNOWLEDGE = read_knowledge(Path(__file__).parents[2] / "fixtures" / "advisor")
RELATIONSHIPS = KNOWLEDGE.relationships
LAND_USES = [use for use in FACTS["land_use"].options if use != "other"]
TREE_PRACTICES = {Practice.AGROFORESTRY, Practice.FOREST_RESTORATION, Practice.WINDBREAKS}
DRY_CEREAL_FIELD = {
    "soil_organic_carbon_pct": 0.3,
    "rainfall": "low",
    "land_use": "cropland",
    "region_type": "semi_arid",
    "monoculture": True,
    "crop": "cereal",
}


def advice_for(**facts):
    return advise(Land().changed(facts), KNOWLEDGE)


def advised(**facts):
    return [RELATIONSHIPS[each.relationship] for each in advice_for(**facts).recommendations]


def keys(**facts):
    return [each.key for each in advised(**facts)]


def practices(**facts):
    return [each.practice for each in advised(**facts)]


def plants_trees(relationship):
    is_woody_mix = relationship.mix not in (None, "meadow")
    return relationship.practice in TREE_PRACTICES or is_woody_mix or "tree" in relationship.plant_query


def facts_used_by(relationship):
    conditions = (relationship.when, *(limit.when for limit in relationship.limits))
    return {test.fact for text in conditions for test in triggers.comparisons(triggers.parse(text))}


def values_of(fact):
    if isinstance(fact, Number):
        return [fact.least, fact.most]
    return list(fact.options) if isinstance(fact, Choice) else [True, False]


def any_value(fact):
    return st.floats(fact.least, fact.most) if isinstance(fact, Number) else st.sampled_from(values_of(fact))


ANY_FACTS = st.fixed_dictionaries({key: st.none() | any_value(fact) for key, fact in FACTS.items()})


def test_every_theme_and_practice_is_covered():
    assert len(RELATIONSHIPS) >= 40
    assert {each.theme for each in RELATIONSHIPS.values()} == set(Theme)
    assert {each.practice for each in RELATIONSHIPS.values()} == set(Practice)


@pytest.mark.parametrize(
    ("cause", "effect"),
    [
        ("soil_carbon", "soil_life"),
        ("soil_life", "biodiversity"),
        ("soil_water", "plant_survival"),
        ("native_cover", "connectivity"),
    ],
)
def test_links_join_soil_water_and_land_use_to_living_things(cause, effect):
    assert (cause, effect) in {(link.cause, link.effect) for each in RELATIONSHIPS.values() for link in each.links}


def test_every_metric_is_moved_and_every_document_has_a_finding():
    assert {metric for each in RELATIONSHIPS.values() for metric in each.moves} == set(KNOWLEDGE.metrics)
    assert {each.document for each in KNOWLEDGE.findings.values()} == set(KNOWLEDGE.documents)


def test_labels_are_short_enough_to_draw():
    assert [each.key for each in KNOWLEDGE.metrics.values() if max(len(each.name), len(each.improved)) > 22] == []
    assert [each.key for each in RELATIONSHIPS.values() if len(each.title) > 60] == []


@pytest.mark.parametrize("key", sorted(RELATIONSHIPS))
def test_every_relationship_can_be_recommended(key):
    assert key in keys(**next(lands_that_fire(RELATIONSHIPS[key])).values)


@pytest.mark.parametrize("key", FACTS)
def test_every_fact_can_change_the_advice(key):
    def outcome(facts):
        return frozenset((each.relationship, *each.limits) for each in advice_for(**facts).recommendations)

    users = [each for each in RELATIONSHIPS.values() if facts_used_by(each) & set(forms_of(key))]
    lands = itertools.chain(
        (Land({"land_use": use}) for use in LAND_USES),
        (land for each in users for land in itertools.islice(lands_that_fire(each), 20)),
    )
    rests = ({name: value for name, value in land.values.items() if name not in forms_of(key)} for land in lands)
    assert any(len({outcome(rest | {key: value}) for value in values_of(FACTS[key])}) > 1 for rest in rests)


@pytest.mark.parametrize("land_use", LAND_USES)
def test_ordinary_land_gets_several_recommendations(land_use):
    regions = [None, *FACTS["region_type"].options]
    for carbon, rain, region in itertools.product([None, 0.3, 3], [None, "low", "high"], regions):
        facts = {"soil_organic_carbon_pct": carbon, "rainfall": rain, "region_type": region}
        assert len(keys(land_use=land_use, **facts)) >= 2, facts
    assert len(keys(land_use=land_use, soil_organic_carbon_pct=3, rainfall="moderate", region_type="temperate")) >= 3


def test_a_dry_cereal_field_starts_with_manure_water_and_a_legume():
    assert 10 <= len(keys(**DRY_CEREAL_FIELD)) <= 12
    assert set(keys(**DRY_CEREAL_FIELD)[:3]) == {"manure", "catch-rain-in-the-field", "legume-rotation"}
    assert {Practice.AGROFORESTRY, Practice.INTERCROPPING} <= set(practices(**DRY_CEREAL_FIELD))


def test_cover_crops_come_last_on_dryland_with_their_warning():
    last = advice_for(**DRY_CEREAL_FIELD).recommendations[-1]
    assert (last.practice, last.may_harm) == (Practice.COVER_CROPS, True)
    for each in RELATIONSHIPS.values():
        if each.practice == Practice.COVER_CROPS:
            assert (Severity.HARM, "F18") in {(limit.severity, limit.finding) for limit in each.limits}


def test_cleared_forest_under_soybean_gets_forest_a_buffer_and_less_spraying():
    facts = dict.fromkeys(("monoculture", "deforestation", "pollution", "pesticides"), True)
    found = advised(land_use="cropland", crop="legume", region_type="tropical", rainfall="high", **facts)
    wanted = {Practice.FOREST_RESTORATION, Practice.RIPARIAN_BUFFER, Practice.PEST_MANAGEMENT}
    assert wanted <= {each.practice for each in found}
    assert [each.key for each in found if each.practice == Practice.CROP_ROTATION] == ["varied-rotation"]


def test_overgrazed_arid_pasture_starts_with_its_grazing():
    found = practices(land_use="pasture", region_type="arid", rainfall="low", overgrazing=True)
    assert found[0] == Practice.GRAZING_MANAGEMENT
    assert Practice.AGROFORESTRY not in found


@pytest.mark.parametrize("rainfall", ["low", "high"])
@pytest.mark.parametrize("carbon", [0.3, 3])
def test_degraded_forest_starts_with_natural_regeneration(rainfall, carbon):
    facts = {"rainfall": rainfall, "soil_organic_carbon_pct": carbon, "region_type": "tropical"}
    assert keys(land_use="degraded_forest", **facts)[0] == "natural-regeneration"


@pytest.mark.parametrize("land_use", ["cropland", "orchard", "pasture", "garden"])
def test_only_acid_soil_is_limed(land_use):
    assert Practice.LIMING in practices(land_use=land_use, soil_ph=5)
    assert Practice.LIMING not in practices(land_use=land_use, soil_ph=8.2)
    assert Practice.LIMING not in practices(land_use=land_use)


def test_manure_is_for_soil_low_in_carbon():
    assert "manure" in keys(land_use="cropland", soil_organic_carbon_pct=0.9)
    assert "manure" not in keys(land_use="cropland", soil_organic_carbon_pct=1.8)


@pytest.mark.parametrize(
    ("key", "facts"),
    [
        ("biochar", {"soil_ph": 5, "region_type": "temperate"}),
        ("catch-rain-in-the-field", {"rainfall": "low", "waterlogging": True}),
        ("drip-irrigation", {"irrigated": True, "crop": "rice"}),
        ("field-drains", {"waterlogging": True, "peat": True}),
        ("legume-rotation", {"crop": "legume"}),
        ("rice-wetting-and-drying", {"crop": "rice", "irrigated": False}),
    ],
    ids=lambda value: value if isinstance(value, str) else "-".join(value),
)
def test_what_would_do_harm_is_left_out_with_a_reason(key, facts):
    assert key in [each.relationship for each in advice_for(land_use="cropland", **facts).ruled_out]


@seed(1)
@given(ANY_FACTS, st.sampled_from(["other", None]))
def test_other_or_unknown_land_use_gets_nothing(facts, land_use):
    advice = advice_for(**facts | {"land_use": land_use})
    assert (advice.recommendations, advice.ruled_out) == ([], [])


@seed(1)
@given(ANY_FACTS, st.sampled_from(LAND_USES))
def test_native_grassland_never_gets_trees(facts, land_use):
    for grassland in ({"land_use": "grassland"}, {"land_use": land_use, "native_grassland": True}):
        assert [each.key for each in advised(**facts | grassland) if plants_trees(each)] == []


@seed(1)
@given(ANY_FACTS, st.sampled_from(LAND_USES))
def test_waterlogged_land_never_gets_water_harvesting(facts, land_use):
    assert Practice.WATER_HARVESTING not in practices(**facts | {"land_use": land_use, "waterlogging": True})


def test_an_assessment_carries_its_rating():
    ratings = ("confidence", "established", "agreement")
    rated = [each for each in KNOWLEDGE.findings.values() if each.evidence == Evidence.ASSESSMENT]
    assert [each.key for each in rated if not any(word in each.text for word in ratings)] == []


@pytest.mark.parametrize("key", ["drought-hardy-crops", "field-drains", "gully-plugs", "mulch", "roof-rain-basins"])
def test_a_place_in_a_list_or_one_account_is_not_strong_evidence(key):
    assert EVIDENCE_POINTS[KNOWLEDGE.findings[RELATIONSHIPS[key].finding].evidence] <= 1


@pytest.mark.parametrize("key", ["contour-pits", "corridors", "return-land-to-forest", "rice-wetting-and-drying"])
def test_a_figure_for_something_else_does_not_count_as_the_size_of_effect(key):
    assert numbers_in(RELATIONSHIPS[key].effect) == set()


def test_a_surviving_crop_is_not_promised_to_bring_wild_species():
    for land_use in ("cropland", "orchard", "garden"):
        matched = advised(**DRY_CEREAL_FIELD | {"land_use": land_use})
        steps = {(link.cause, link.effect) for each in matched for link in each.links}
        assert ("plant_survival", "biodiversity") not in steps


@pytest.mark.parametrize("facts", [{"rainfall": "low"}, {"dry_soil": True}, {"region_type": "arid"}], ids=str)
def test_a_dry_garden_catches_its_rain(facts):
    assert Practice.WATER_HARVESTING in practices(land_use="garden", **facts)


@pytest.mark.parametrize("rainfall", ["low", "moderate", "high"])
def test_low_carbon_cropland_starts_with_something_for_soil_life(rainfall):
    advice = advice_for(land_use="cropland", soil_organic_carbon_pct=0.4, rainfall=rainfall)
    assert any("soil_life" in each.metrics for each in advice.first_steps)


@pytest.mark.parametrize("crop", ["fruit", "coffee"])
@pytest.mark.parametrize("rainfall", ["low", "high"])
def test_a_permanent_crop_gets_no_advice_about_straw_or_sowing(crop, rainfall):
    found = set(keys(land_use="cropland", crop=crop, rainfall=rainfall, soil_organic_carbon_pct=0.4))
    assert found.isdisjoint({"keep-residue", "cover-crop", "less-tillage", "drought-hardy-crops", "tree-rows"})
    assert {"mulch", "orchard-ground-cover"} <= found


@pytest.mark.parametrize(
    ("key", "facts"),
    [
        ("rewet-peat", {"land_use": "cropland", "peat": True, "region_type": "temperate"}),
        ("rewet-peat", {"land_use": "pasture", "peat": True, "region_type": "cold"}),
        ("protect-forest", {"land_use": "forest", "fragmented": True, "region_type": "tropical"}),
        ("field-drains", {"land_use": "cropland", "waterlogging": True, "salinity": True, "soil_ph": 9.2}),
        ("exclosure", {"land_use": "idle", "region_type": "humid"}),
        ("field-drains", {"land_use": "garden", "waterlogging": True}),
        ("protect-wetland", {"land_use": "wetland", "pollution": True}),
    ],
    ids=lambda value: value if isinstance(value, str) else "-".join(value),
)
def test_what_matters_most_comes_first(key, facts):
    assert keys(**facts)[0] == key


@pytest.mark.parametrize(
    ("key", "facts"),
    [
        ("contour-pits", {"land_use": "idle", "rainfall": "low", "salinity": True}),
        ("gypsum", {"land_use": "cropland", "soil_ph": 9.2, "waterlogging": True}),
        ("layered-garden", {"land_use": "garden", "fire": True}),
        ("layered-garden", {"land_use": "garden", "lead": True}),
        ("lime", {"land_use": "cropland", "soil_ph": 5, "crop": "rice"}),
        ("roof-rain-basins", {"land_use": "garden", "rainfall": "low", "lead": True}),
    ],
    ids=lambda value: value if isinstance(value, str) else "-".join(value),
)
def test_what_may_do_harm_comes_with_a_warning(key, facts):
    assert key in [each.relationship for each in advice_for(**facts).recommendations if each.may_harm]


def test_a_healthy_forest_is_told_to_fell_or_clear_only_on_a_condition():
    first, *others = advised(land_use="forest", region_type="temperate")
    assert first.key == "protect-forest"
    assert [each.key for each in others if "If " not in each.action] == []


@pytest.mark.parametrize("plant", ["sunn hemp", "dhaincha", "vetch", "rye", "mustard", "date palm"])
def test_a_plant_that_can_turn_weedy_is_named_with_a_warning(plant):
    named = re.compile(rf"\b{plant}\b", re.IGNORECASE)
    for each in RELATIONSHIPS.values():
        if named.search(each.action):
            assert any(named.search(limit.text) and not limit.when for limit in each.limits), each.key
