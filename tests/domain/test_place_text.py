from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from climate.domain.place_text import Point, PostalCode, TownName, read_place
from climate.domain.postal_positions import mend
from reading.folding import fold
from reading.inputs import InputError


@pytest.mark.parametrize(
    "text",
    [
        "18.5, -73.75",
        "18.5,-73.75",
        "18.50000,-73.75000",
        " (18.5  −73.75) ",
        "18,5; -73,75",
        "18,5 -73,75",
        "18.5° N, 73.75° W",
        "18.5n 73.75w",
        "N 18.5 W 73.75",
        "73.75W 18.5N",
        "18°30′00″N 73°45′W",
        "lat: 18.5, long: -73.75",
        "lon -73.75 lat 18.5",
        "१८.५, -७३.७५",
    ],
)
def test_coordinates_as_people_type_them(text):
    assert read_place(text) == Point(18.5, -73.75)


@pytest.mark.parametrize("text", ["411001", "411 001", "Pune 411001", "Pune-411001", "Pune, 411001, India", "४११००१"])
def test_pin_codes_as_people_type_them(text):
    assert replace(read_place(text), beside="") == PostalCode("IN", "411001")


@pytest.mark.parametrize("text", ["08031", "08031-1234", "080311234", "Bellmawr, NJ 08031", "\u200b08031\u00a0"])
def test_zip_codes_as_people_type_them(text):
    assert replace(read_place(text), beside="") == PostalCode("US", "08031")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("91, 10", "latitude"),
        ("10, 181", "longitude"),
        ("10N 20S", "one latitude"),
        ("8031", "leading zero"),
        ("10°61'N 20°E", "under 60"),
    ],
)
def test_impossible_place_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_place(text)


def test_town_may_carry_coordinates_that_tell_it_from_a_namesake():
    assert read_place("Rāmpur, Bihar (25.10, 85.20)") == TownName("rampur bihar", Point(25.1, 85.2))


def test_folding_keeps_indian_vowel_signs():
    assert fold("Ballāri’s  TOWN-hall") == "ballaris town hall"
    assert fold("नीम") != fold("नाम")


@given(st.floats(-90, 90), st.floats(-180, 180), st.integers(1, 7), st.sampled_from([",", ", ", " ", ";"]))
def test_any_written_point_reads_back(lat, lon, places, separator):
    assert read_place(f"{lat:.{places}f}{separator}{lon:.{places}f}") == Point(round(lat, places), round(lon, places))


@given(st.text(max_size=60) | st.text("0123456789.,°'\"NSEW-() ", max_size=30))
def test_any_text_is_read_or_refused(text):
    with suppress(InputError):
        assert isinstance(read_place(text), Point | PostalCode | TownName)


def test_stray_and_missing_codes_move_to_the_middle_of_their_district():
    positions = {"a": Point(23.0, 72.0), "b": Point(23.1, 72.1), "c": Point(23.2, 72.1), "stray": Point(15.6, 72.1)}
    mended = mend({**dict.fromkeys([*positions, "missing"], "district"), "lost": "elsewhere"}, positions)
    assert mended["a"] == (positions["a"], False)
    assert mended["stray"] == mended["missing"] == (Point(23.05, 72.1), True)
    assert "lost" not in mended
