import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from climate.domain.ground import Sun
from planner.domain.periods import Period, Season, coming_periods, period_after, seasons_at
from planner.domain.schedule import lines_of, successions
from species.domain.sowing import Sowing
from tests.support.beds import BASIL, GARLIC, OKRA, RADISH, ROSEMARY, TOMATO, plants, put, setting
from wording.voice import english

PEA = "lathyrus-oleraceus"


def sowing(slug, **options):
    return setting(**options).sowing(plants()[slug])


def labels(slug, **options):
    return [english(mark.label) for mark in setting(**options).marks(plants()[slug])]


def test_tender_crops_wait_a_stated_margin_past_the_median_frost_and_hardy_ones_do_not():
    bed = setting()
    last = bed.site.frost.last.replace(year=2027)
    tender = [p for p in plants().values() if p.entry.frost_tenderness == "tender" and bed.is_in_season(p)]
    assert len(tender) > 20
    assert all((bed.sowing(plant).opens - last).days >= 14 for plant in tender)
    assert sowing(PEA).opens < last
    assert "one year in two" in english(bed.almanac.basis)
    assert "14 days" in english(bed.almanac.basis)


def test_tomatoes_are_raised_indoors_and_end_by_the_autumn_frost():
    tomato = sowing(TOMATO)
    assert (tomato.opens - tomato.raise_from).days == 49
    assert tomato.harvest_to <= setting().site.frost.first.replace(year=2027)


def test_garlic_sits_out_the_winter():
    garlic = sowing(GARLIC, season=Season.AUTUMN)
    assert garlic.opens.month in (9, 10, 11)
    assert datetime.date(2028, 5, 15) < garlic.harvest_from < datetime.date(2028, 8, 1)


def test_the_plains_sow_by_the_monsoon():
    assert sowing(OKRA, india=True).opens.month in (5, 6)
    assert sowing(PEA, india=True).opens.month in (10, 11)
    assert not setting(india=True).is_in_season(plants()[PEA])
    assert "rains" in english(setting(india=True).almanac.basis)


def test_seasons_follow_the_site():
    pune = setting(india=True, date=datetime.date(2026, 12, 27)).site
    titles = [english(period.title) for period in coming_periods(pune)]
    assert titles == ["Zaid (summer) 2027", "Kharif (monsoon) 2027", "Rabi (winter) 2027"]
    assert period_after(Period(2027, Season.AUTUMN), seasons_at(setting().site)) == Period(2028, Season.SPRING)


def test_an_annual_is_not_judged_by_the_winter_and_a_perennial_is():
    assert labels(BASIL) == labels(OKRA) == []
    assert "Zone" in labels(ROSEMARY)


@pytest.mark.parametrize(
    ("options", "label"), [({"sun": Sun.SHADE}, "Sun"), ({"ph": 3.5}, "pH"), ({"used_by": ["cats"]}, "Toxic")]
)
def test_marks(options, label):
    assert labels(TOMATO, **options) == [label]


def test_a_temperate_crop_is_marked_in_a_drenching_monsoon_and_a_cool_one_in_a_warm_winter():
    assert [labels(slug, india=True, rain=3000) for slug in (TOMATO, OKRA)] == [["Rain"], []]
    coast = {"monthly_mean_c": (25, 26, 28, 30, 32, 32, 31, 30, 29, 28, 26, 25), "summer_high_c": 37}
    assert labels(PEA, india=True, season=Season.RABI, **coast) == ["Heat"]
    assert labels(PEA, india=True, season=Season.RABI) == []


def test_springs_planting_may_run_into_july():
    assert Period(2027, Season.SPRING).holds(Sowing(datetime.date(2027, 6, 25), datetime.date(2027, 7, 20)))


def test_unknown_toxicity_is_marked_and_never_added_unasked():
    bed = setting(used_by=["horses"])
    unknown = [plant for plant in plants().values() if plant.entry.toxicity["horses"] == "unknown"]
    assert unknown
    assert all(
        "Toxicity unknown" in [english(m.label) for m in bed.marks(plant)] and not bed.suits(plant) for plant in unknown
    )


def test_a_quick_crop_is_followed_by_another_family():
    bed, placed = setting(), [put(RADISH, 0, 0)]
    (after,) = successions(lines_of(placed, bed), placed, bed)
    assert after.line.slug == RADISH
    assert all(plant.family != "Brassicaceae" and day >= after.free_from for plant, day in after.followers)


@given(st.data(), st.booleans(), st.integers(-14, 10), st.sampled_from([2027, 2028]))
def test_dates_are_in_order_in_any_climate(data, india, warmer, year):
    climate = setting(india=india).site.climate
    bed = setting(
        india=india,
        monthly_mean_c=tuple(each + warmer for each in climate.monthly_mean_c),
        winter_low_c=climate.winter_low_c + warmer,
        summer_high_c=climate.summer_high_c + warmer,
    )
    plant = plants()[data.draw(st.sampled_from([slug for slug, each in plants().items() if each.entry.crop_kind]))]
    for each in bed.almanac.sowings(plant.entry, year):
        assert (each.raise_from or each.opens) <= each.opens <= each.closes
        assert each.opens < each.harvest_from <= each.harvest_to


def test_wet_or_salty_ground_marks_a_crop_but_does_not_keep_it_out_of_a_layout():
    assert labels(BASIL, is_wet=True, is_salty=True) == ["Wet", "Salt"]
    assert setting(is_wet=True, is_salty=True).suits(plants()[BASIL])
