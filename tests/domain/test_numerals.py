import random
import re

import pytest

from gardens.domain.sizes import read_size
from reading.inputs import read_number
from reading.numerals import NUMBER_WORDS, NUMERAL, in_figures, value_of
from wording.units import ACRE_M2, FOOT_M, METRIC

WORD_FOR = {value: word for word, value in NUMBER_WORDS.items()}


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("a tree under Fourteen feet", "a tree under 14 feet"),
        ("twenty-five by sixty two", "25 by 62"),
        ("two and a half metres", "2.5 metres"),
        ("a two-and-a-half-foot hedge", "a 2.5-foot hedge"),
        ("3 and three quarters ft", "3.75 ft"),
        ("a foot and a half tall", "1.5 foot tall"),
        ("half an acre", "0.5 acre"),
        ("three quarters of a metre", "0.75 metre"),
        ("4 1/2 x 8 ft", "4.5 x 8 ft"),
        ("4½x8-1/4", "4.5x8.25"),
        ("४½ ft", "4.5 ft"),
        ("2 x 1/2", "2 x 0.5"),
        ("⅓ of an acre", "0.3333 acre"),
        ("one point five m", "1.5 m"),
        ("half a dozen, or two dozen", "6, or 24"),
        ("twelve hundred and fifty", "1250"),
        ("1.5 lakh sq ft", "150000 sq ft"),
        ("between one hundred and two hundred", "between 100 and 200"),
        ("between two and three feet", "between 2 and 3 feet"),
    ],
)
def test_numbers_are_turned_into_figures(text, figures):
    assert in_figures(text) == figures


@pytest.mark.parametrize(
    "text",
    ["half shade", "half a day of sun", "zone 7/8", "sun 24/7", "sown on 1/2/2026", "someone often", "1,200.50½"],
)
def test_other_words_and_plain_figures_are_left(text):
    assert in_figures(text) == text


def spelt(number):
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = number % size
            return f"{spelt(number // size)} {name}" + (f"{' and' * (rest < 100)} {spelt(rest)}" if rest else "")
    return WORD_FOR.get(number) or f"{WORD_FOR[number - number % 10]}-{WORD_FOR[number % 10]}"


def test_any_spelt_number_is_read_back():
    chance = random.Random(1)
    for number in [*range(200), *chance.sample(range(1_000_000), 300)]:
        assert re.fullmatch(NUMERAL, spelt(number))
        assert value_of(spelt(number)) == number
        assert in_figures(f"under {spelt(number)} and a half feet") == f"under {number}.5 feet"


def test_any_run_of_number_words_is_read_without_an_error():
    chance = random.Random(2)
    words = "a An and & half thirds of point one six twenty hundred thousand dozen 4 0 1.5 1/2 ½ ft acre x ſix ४"
    for _ in range(3000):
        text = "".join(word + chance.choice("   -") for word in chance.choices(words.split(), k=6))
        assert not re.search("twenty|hundred", in_figures(text)), text


@pytest.mark.parametrize(
    ("typed", "area_m2"),
    [
        ("five acres", 5 * ACRE_M2),
        ("About an acre", ACRE_M2),
        ("an acre and a half", 1.5 * ACRE_M2),
        ("two and a half hectares", 25_000),
        ("six hundred square feet", 600 * FOOT_M**2),
        ("ten by twelve feet", 120 * FOOT_M**2),
        ("4 1/2 x 8 ft", 36 * FOOT_M**2),
    ],
)
def test_a_size_may_be_spelt(typed, area_m2):
    assert read_size(typed, METRIC).area_m2 == pytest.approx(area_m2)


def test_a_number_field_takes_words_and_fractions():
    assert read_number("six and a half", "pH", 3, 10) == read_number("6½", "pH", 3, 10) == 6.5
    assert read_number("twelve hundred mm", "rain", 0, 12_000, "mm") == 1200
