import random

import pytest
from django.core.management import CommandError, call_command

from climate import fitting, grids
from climate.domain.normals import REGRESSIONS, TERMS, features
from climate.models import Place


def test_shipped_regressions_have_the_terms_that_are_fitted():
    assert {name: tuple(weights) for name, weights in REGRESSIONS.items() if "by_zone" not in name} == TERMS


def test_fit_recovers_a_known_rule():
    scatter = random.Random(1)
    sites = [grids.normals_at(scatter.uniform(12, 30), scatter.uniform(74, 84)) for _ in range(80)]
    weights, errors = fitting.fit("winter_low_india", [(site, 2 * features(site)["coldest"] - 7) for site in sites])
    assert (weights["coldest"], weights["constant"], weights["height_km"]) == pytest.approx((2, -7, 0), abs=1e-4)
    assert max(map(abs, errors)) < 1e-4


def test_frost_by_zone_is_the_median_of_the_stations_near_its_zip_codes():
    zoned = [(Place(lat=40, lon=-83), "6b"), (Place(lat=41, lon=-83), "6a")]
    days = [(40.01, f"04/{day}") for day in range(10, 21)] + [(40.3, "06/01")] * 20 + [(41, "05/01")]
    stations = [
        (grids.normals_at(lat, -83), {"lon": "-83", "last_spring_p50": last, "first_fall_p50": "01/02"})
        for lat, last in days
    ]
    medians = fitting.frost_days_by_zone(stations, zoned)
    assert medians == {"last_frost_by_zone": {"6b": 105}, "first_frost_by_zone": {"6b": 367}}


def test_missing_records_are_named(tmp_path):
    with pytest.raises(CommandError, match=r"india_stations\.csv"):
        call_command("fit_climate", tmp_path)
