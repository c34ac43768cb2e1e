from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from climate.domain.request import SiteRequest
from reading.inputs import InputError, parse
from recommendations.domain.request import FinderRequest


def request(site=None, **fields):
    return parse(FinderRequest, {"site": {"place": "Pune", **(site or {})}, "query": "a tree", **fields})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"query": ""}, "question is empty"),
        ({"query": " \u200b\n"}, "question is empty"),
        ({"query": "x" * 2001}, "2,001 characters long, and the limit is 2,000"),
        ({"query": "a\0tree"}, "NUL"),
        ({"query": "a \ud800"}, "Unicode"),
        ({"query": 5}, "must be text"),
        ({"limit": 0}, "between 1 and 50"),
        ({"limit": 2.5}, "whole number"),
        ({"forms": ["cactus"]}, "tree, shrub, climber, herb, grass"),
        ({"site": {"place": "Pu\0ne"}}, "NUL"),
        ({"site": {"place": " "}}, "Say where"),
        ({"site": {"place": None, "lat": 91, "lon": 0}}, "latitude must be between -90 and 90"),
        ({"site": {"place": None, "lat": 0, "lon": float("nan")}}, "longitude"),
        ({"site": {"place": None, "lat": True, "lon": 0}}, "latitude must be a number"),
        ({"site": {"place": None, "lat": 10}}, "both a latitude and a longitude"),
        ({"site": {"lat": 10, "lon": 10}}, "not both"),
        ({"site": {"date": "2027-02-30"}}, "not a date that exists"),
        ({"site": {"date": "01/02/2027"}}, "two different dates"),
        ({"site": {"date": "0001-01-01"}}, "between 1900 and 2100"),
        ({"site": {"annual_rain_mm": -1}}, "rainfall must be between"),
        ({"site": {"annual_rain_mm": "40 buckets"}}, "number in mm"),
        ({"site": {"annual_rain_mm": "1.200"}}, "two ways"),
        ({"site": {"zone": "14a"}}, "1a to 13b"),
        ({"site": {"soil": "cheese"}}, "rocky, sandy, loamy, clay"),
        ({"site": {"irigated": True}}, "no field called “irigated”"),
        ({"site": {"in_pots": "maybe"}}, "in_pots"),
    ],
)
def test_bad_request_names_the_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        request(**fields)


def test_question_of_exactly_the_limit_is_taken():
    assert len(request(query="x" * 2000).query) == 2000


def test_fields_as_people_type_them_equal_clean_ones():
    typed = {"annual_rain_mm": "1,200 mm", "ph": "6,5", "sun": "Partial Shade", "soil": "Black cotton soil"}
    typed |= {"irrigated": " Yes", "zone": "Zone 6B", "date": "2027/6/5", "elevation_m": "", "place": 411001}
    clean = {"annual_rain_mm": 1200, "ph": 6.5, "sun": "part_shade", "soil": "clay"}
    clean |= {"irrigated": True, "zone": "6b", "date": "2027-06-05", "place": "411001"}
    assert request(typed, query=" a\r\n tree ", forms="Trees, shrub", limit="3") == request(
        clean, forms=["tree", "shrub"], limit=3
    )


@pytest.mark.parametrize(
    "typed", ["15/06/2027", "6/15/2027", "15.06.2027", "15 June 2027", "Jun 15, 2027", "2027-06-15T09:00"]
)
def test_date_that_can_mean_only_one_day_is_taken(typed):
    assert request({"date": typed}) == request({"date": "2027-06-15"})


def test_stored_request_reads_back_the_same():
    asked = request({"date": "2027-06-05", "sun": "shade", "ph": 7, "annual_rain_mm": 1.234}, forms=["tree"])
    assert parse(FinderRequest, asked.model_dump(mode="json", exclude_none=True)) == asked


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


@given(st.sampled_from([*SiteRequest.model_fields, *FinderRequest.model_fields]), JSON)
def test_any_value_in_any_field_is_read_or_refused(name, value):
    data = {"site": {"place": "Pune"}, "query": "a tree"}
    (data["site"] if name in SiteRequest.model_fields else data)[name] = value
    with suppress(InputError):
        assert parse(FinderRequest, data).query
