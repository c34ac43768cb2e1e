import pytest
from hypothesis import given
from hypothesis import strategies as st

from gardens.domain.sizes import Size, read_size
from reading.inputs import read_number
from reading.units import as_typed, for_typing
from wording.units import METRIC, US
from wording.voice import english


def test_typed_figure_is_read_and_refused_in_the_gardeners_unit():
    def rain(text):
        return read_number(as_typed(US, text, "mm"), "rain", 0, 13000, "mm")

    assert [rain(text) for text in ("35", "35.", '35"', "35 IN", "889mm")] == [889] * 5
    with pytest.raises(ValueError, match=r"between 0 and 511\.81 in"):
        rain("900")


def test_count_can_group_its_thousands_but_has_no_decimal_comma():
    assert {read_number(text, "count", 1, 10**6, whole=True) for text in ("1,000,000", "10,00,000")} == {10**6}
    with pytest.raises(ValueError, match="whole number"):
        read_number("2,00", "count", 1, 10**6, whole=True)


@given(st.integers(0, 8000), st.sampled_from(["mm", "m"]), st.sampled_from([METRIC, US]))
def test_figure_survives_a_trip_through_a_form(value, unit, units):
    assert read_number(as_typed(units, for_typing(units, value, unit), unit), "figure", 0, 13000, unit) == value


@given(st.sampled_from([("m", 8850, 20_000), ("mm", 13000, 500), ("m", 100, 300)]), st.integers(0, 2), st.data())
def test_figure_comes_back_as_it_was_typed(field, decimals, data):
    unit, most, most_typed = field
    typed = f"{data.draw(st.integers(0, most_typed * 10**decimals)) / 10**decimals:.10g}"
    assert for_typing(US, read_number(as_typed(US, typed, unit), "figure", 0, most, unit), unit) == typed


def test_figure_that_was_stored_rounded_is_shown_round():
    assert [for_typing(US, *stored) for stored in ((1646, "m"), (2.13, "m"), (902, "mm"))] == ["5400", "7", "35.5"]


@pytest.mark.parametrize(
    ("typed", "area_m2"),
    [
        ("3 x 1.5 m", 4.5), ("3m×1,5m", 4.5), ("10 by 10 ft", 9.29), ("10' x 10'", 9.29), ("2x3", 6),
        ("600 sq. ft.", 55.74), ("1/4 acre", 1011.71), ("a quarter of an acre", 1011.71), ("1½ acres", 6070.28),
        ("1 1/2 acres", 6070.28), ("30x40 sq ft", 111.48), ("12' 6\" x 8'", 9.29), ("10 ft 6 in by 10", 9.75),
        ("1,200 sqft", 111.48), ("50 m²", 50), ("2 Acres", 8093.71), ("half an acre", 2023.43), ("½ ha", 5000),
        ("10 cents", 404.69), ("4 guntha", 404.69), ("about 100 square metres", 100), ("२ x ३", 6),
    ],
)  # fmt: skip
def test_size_is_read_as_people_write_it(typed, area_m2):
    assert read_size(typed, METRIC).area_m2 == pytest.approx(area_m2, abs=0.01)


@pytest.mark.parametrize(
    ("typed", "message"),
    [("big", "not a size"), ("600", "not a size"), ("5 m", "not a size"), ("0 x 3", "between"), ("2 bigha", "differs")],
)
def test_unclear_size_is_refused(typed, message):
    with pytest.raises(ValueError, match=message):
        read_size(typed, METRIC)


@given(st.floats(1, 1e7), st.sampled_from([METRIC, US]))
def test_size_that_we_show_reads_back(area_m2, units):
    assert read_size(english(Size(area_m2).in_words(units)), units).area_m2 == pytest.approx(area_m2, rel=0.011)


def test_bare_sides_are_in_the_gardeners_units():
    size = read_size("4 x 8", US)
    assert (size.length_m, english(size.in_words(METRIC))) == (pytest.approx(1.2192), "4 x 8 ft")
