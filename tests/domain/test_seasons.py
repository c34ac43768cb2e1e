import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from climate.domain.normals import Climate, Frost, Normals, estimate_frost
from climate.domain.seasons import planting_window, season_of
from climate.domain.zones import winter_low_of, zone_of
from tests.support.builders import MONSOON, WARM
from wording.messages import Months
from wording.voice import english


def year(country, lat):
    return [season_of(datetime.date(2027, month, 1), country, lat) for month in range(1, 13)]


def test_india_has_the_four_imd_seasons():
    assert year("IN", 20) == ["winter"] * 2 + ["summer"] * 3 + ["monsoon"] * 4 + ["post-monsoon"] * 3


def test_elsewhere_seasons_follow_the_hemisphere():
    assert year("US", 40) == ["winter"] * 2 + ["spring"] * 3 + ["summer"] * 3 + ["autumn"] * 3 + ["winter"]
    assert year("AU", -34) == ["summer"] * 2 + ["autumn"] * 3 + ["winter"] * 3 + ["spring"] * 3 + ["summer"]


def test_window_follows_the_sites_own_rains():
    late_rains = (20, 5, 5, 15, 45, 55, 90, 110, 120, 290, 370, 170)
    assert planting_window(Climate(MONSOON, WARM, 10, 36), None) == (6, 7, 8, 9)
    assert planting_window(Climate(late_rains, WARM, 18, 38), None) == (10, 11)


def test_frosty_site_plants_in_spring_and_autumn_even_when_summer_is_wettest():
    prairie = Climate(
        (12, 14, 30, 45, 75, 95, 80, 65, 55, 45, 18, 14), (-9, -6, 0, 8, 14, 20, 23, 22, 17, 9, 1, -6), -28, 30
    )
    frost = Frost(datetime.date(2001, 4, 25), datetime.date(2001, 10, 14))
    assert planting_window(prairie, frost) == (4, 5, 9, 10)


@pytest.mark.parametrize(
    ("months", "words"),
    [([7], "July"), ([4, 5, 9, 10], "April to May and September to October"), ([1, 11, 12], "November to January")],
)
def test_months_read_as_runs(months, words):
    assert english(Months(months)) == words


@pytest.mark.parametrize(("low_c", "zone"), [(-70, "1a"), (-20.6, "6a"), (-20.5, "6b"), (-17.7, "7a"), (30, "13b")])
def test_zone_follows_the_usda_steps(low_c, zone):
    assert zone_of(low_c) == zone


@given(st.integers(1, 13), st.sampled_from("ab"))
def test_zone_survives_a_round_trip(number, half):
    assert zone_of(winter_low_of(f"{number}{half}")) == f"{number}{half}"


def twelve(least, most):
    return st.tuples(*[st.floats(least, most)] * 12)


@given(twelve(0, 900), twelve(-30, 38), st.floats(-50, 20), st.sampled_from(["US", "IN"]), st.floats(-60, 70))
def test_every_climate_has_a_window_and_frost_only_where_it_freezes(rain, mean, low, country, lat):
    climate = Climate(rain, mean, low, max(mean) + 5)
    frost = estimate_frost(Normals(lat, 100, rain, mean, 100, 0, 0), climate, country)
    assert (frost is None) == (low > 0)
    assert set(planting_window(climate, frost)) <= set(range(1, 13))
    assert planting_window(climate, frost)
