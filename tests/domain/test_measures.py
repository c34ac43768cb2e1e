import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from species.domain.botanical import read_name
from species.domain.importing import measures
from species.domain.importing.headings import read_heading
from species.domain.importing.measures import ELEVATION, LENGTH, RAIN, TEMPERATURE, read_span
from species.domain.importing.words import read_months, read_who


@pytest.mark.parametrize(
    ("text", "quantity", "unit", "low", "high"),
    [
        ("10-15 m", LENGTH, None, 10, 15),
        ("10 – 15m", LENGTH, "ft", 10, 15),
        ("10 to 15 metres tall", LENGTH, None, 10, 15),
        ("60 cm - 1.2 m", LENGTH, None, 0.6, 1.2),
        ("1,5", LENGTH, "m", 1.5, 1.5),
        (",5", LENGTH, "m", 0.5, 0.5),
        ("1 1/2-2 ft", LENGTH, None, 0.46, 0.61),
        ("two to three metres", LENGTH, None, 2, 3),
        ("between 3 and 5 m", LENGTH, None, 3, 5),
        ("1½ ft", LENGTH, None, 0.46, 0.46),
        ("5' 6\"", LENGTH, None, 1.68, 1.68),
        ("5 ft 6 in", LENGTH, None, 1.68, 1.68),
        ("3′–5′", LENGTH, None, 0.91, 1.52),
        ("6-18 inches", LENGTH, None, 0.15, 0.46),
        ("> 24 ft", LENGTH, None, 7.32, None),
        ("30+ m", LENGTH, None, 30, None),
        ("up to 20", LENGTH, "m", None, 20),
        ("~12 m", LENGTH, None, 12, 12),
        ("१०-१५", LENGTH, "m", 10, 15),
        ("[10, 15]", LENGTH, "m", 10, 15),
        ("1,200 to 1,500 mm/yr", RAIN, None, 1200, 1500),
        ("1.200", RAIN, "mm", 1200, 1200),
        ("20-40", RAIN, "in", 508, 1016),
        ("−10 °F", TEMPERATURE, "c", -23.3, -23.3),
        ("-10--5", TEMPERATURE, "c", -10, -5),
        ("-3.5E+00", TEMPERATURE, "c", -3.5, -3.5),
        ("10,000 ft", ELEVATION, None, 3048, 3048),
    ],
)
def test_figures_as_people_write_them(text, quantity, unit, low, high):
    span = read_span(text, quantity, unit)
    assert (span.low, span.high) == (low, high)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("tall", "not a figure"), ("15-10", "backwards"), ("1,200", "two ways"), ("2026-10-15", "date"),
     ("Oct-15", "date"), ("10 kg", "not in m"), ("-3", "below zero"), ("inf", "not a figure"),
     ("7/8", "not a figure"), ("<3+", "not a figure"), ("1.2.3", "not a number")],
)  # fmt: skip
def test_unreadable_figure_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_span(text, LENGTH, "m")


def test_bare_number_is_never_given_a_unit():
    with pytest.raises(measures.NoUnitError):
        read_span("10-15", LENGTH, None)


@given(
    st.integers(0, 300),
    st.integers(0, 300),
    st.sampled_from(["-", " – ", " to "]),
    st.sampled_from(["ft", " feet", "'"]),
)
def test_any_range_in_feet_converts(one, other, dash, feet):
    low, high = sorted((one, other))
    span = read_span(f"{low}{dash}{high}{feet}", LENGTH, None)
    assert (span.low, span.high) == pytest.approx((low * 0.3048, high * 0.3048), abs=0.0051)


@given(st.text("0123456789.,-'\" <>+mftin½e", max_size=12))
def test_a_figure_is_ordered_or_refused(text):
    with contextlib.suppress(ValueError):
        span = read_span(text, LENGTH, "m")
        assert 0 <= (span.low or 0) <= (span.high if span.high is not None else span.low)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Azadirachta indica A.Juss.", "Azadirachta indica"),
        ("AZADIRACHTA INDICA", "Azadirachta indica"),
        ("Butea\xa0 Monosperma ", "Butea monosperma"),
        ("Acer_rubrum", "Acer rubrum"),
        ("Quercus floribunda Lindl. ex A.Camus", "Quercus floribunda"),
        ("Saraca asoca Hook. f. ex Brandis", "Saraca asoca"),
        ("Phlox drummondii Hook. ssp. johnstonii (Wherry) Wherry", "Phlox drummondii subsp. johnstonii"),
        ("Aesculus x carnea", "Aesculus × carnea"),
        ("Musa× paradisiaca", "Musa × paradisiaca"),
        ("Magnolia grandiflora ‘Little Gem’", "Magnolia grandiflora 'Little Gem'"),
    ],
)
def test_botanical_names_as_lists_give_them(text, name):
    assert read_name(text) == read_name(name) == name


@pytest.mark.parametrize("text", ["Mimosa", "Citrus sp.", "Thai Mulberry", "नीम का पेड़", "Aa bb Cc. dd", "Aa bb x cc"])
def test_what_is_not_one_species_is_refused(text):
    with pytest.raises(ValueError, match="“"):
        read_name(text)


@pytest.mark.parametrize(
    ("heading", "meaning", "unit"),
    [
        ("Latin_Name", "botanical_name", None),
        ("scientificName", "botanical_name", None),
        ("Former Latin name", "synonyms", None),
        ("Name in Tamil", "name_ta", None),
        ("Height (ft)", "height", "ft"),
        ("Max. height in metres", "height_max_m", "m"),
        ("Max height", "height_max_m", None),
        ("Height (in)", "height", "in"),
        ("height_min_ft", "height_min_m", "ft"),
        ("Annual rainfall (mm/yr)", "rain", "mm"),
        ("Min temp °F", "lowest_winter_low_c", "f"),
        ("Soil pH", "ph", None),
        ("Toxic to dogs?", "toxicity_dogs", None),
    ],
)
def test_other_column_names(heading, meaning, unit):
    assert (read_heading(heading).meanings, read_heading(heading).unit) == ((meaning,), unit)


@pytest.mark.parametrize(
    ("text", "months"), [("Nov-Feb", [11, 12, 1, 2]), ("March to May", [3, 4, 5]), ("6", [6]), ("Spring", None)]
)
def test_months(text, months):
    assert read_months(text) == months


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("Cats, dogs & ponies", ["cats", "dogs", "horses"]),
        ("toxic to children and goats", ["people", "livestock"]),
        ("cats and chickens", None),
        ("not cats", None),
        ("", None),
    ],
)
def test_whom_a_plant_poisons_is_read_only_if_every_word_is(text, who):
    assert read_who(text) == who
