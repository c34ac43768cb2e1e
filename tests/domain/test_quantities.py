import random
import re
from types import SimpleNamespace

import pytest

from gardens.domain.sizes import read_size
from reading.glossary import in_english
from reading.inputs import InputError, read_number
from reading.quantities import amount_at, field_tokens, range_at, sides_at
from reading.spelt import NUMBER_WORDS
from reading.tokens import split
from wording.units import ACRE_M2, FOOT_M, METRIC
from wording.voice import Voice

WORD_FOR = {value: word for word, value in NUMBER_WORDS.items()}


def in_figures(text):
    """The text with each amount as it was read: `2..3 m` is a range, and `4*8 ft` two sides."""
    tokens, parts, at = in_english(split(text)), [], 0
    while at < len(tokens):
        sides = sides_at(tokens, at)
        amounts = sides or range_at(tokens, at)
        read = (f"{round(each.value, 4):.12g} {each.unit or ''}".strip() for each in amounts)
        parts.append(("*" if sides else "..").join(read) or tokens[at].word)
        at = max((each.end for each in amounts), default=at + 1)
    return " ".join(parts)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("a tree under Fourteen feet", "a tree under 14 ft"),
        ("twenty-five by sixty two", "25*62"),
        ("two and a half metres", "2.5 m"),
        ("a two-and-a-half-foot hedge", "a 2.5 ft hedge"),
        ("3 and three quarters ft", "3.75 ft"),
        ("a foot and a half tall", "1.5 ft tall"),
        ("half an acre", "0.5 acre"),
        ("three quarters of a metre", "0.75 m"),
        ("4 1/2 x 8 ft", "4.5*8 ft"),
        ("4½x8-1/4", "4.5*8.25"),
        ("४½ ft", "4.5 ft"),
        ("2 x 1/2", "2*0.5"),
        ("⅓ of an acre", "0.3333 acre"),
        ("one point five m", "1.5 m"),
        ("point eight per cent", "0.8 %"),
        ("half a dozen, or two dozen", "6 , or 24"),
        ("twelve hundred and fifty", "1250"),
        ("1.5 lakh sq ft", "150000 ft²"),
        ("50 m² and 5 m2", "50 m² and 5 m²"),
        ("between one hundred and two hundred", "between 100..200"),
        ("between two and three feet", "between 2..3 ft"),
        ("50 cm to 1 m", "50 cm..1 m"),
        ("−10 °F to -5°F", "-10 °F..-5 °F"),
        ("-10--5", "-10..-5"),
        ("minus 5℃", "-5 °C"),
        ("pH-7", "ph - 7"),
        ("5'6 tall", "5.5 ft tall"),
        ("3 ft 6 in x 8", "3.5 ft*8"),
        ("3mx2m", "3 m*2 m"),
        ("8 long and 4 ft wide", "4 ft*8"),
        ("4x8 ft 10 in deep", "4*8 ft 10 in deep"),
        ("8 ft 6 tomatoes", "8 ft 6 tomatoes"),
        ("35 in a year", "35 in a year"),
        ("0.4,6.5", "0.4 , 6.5"),
        ("1.2.3", "nan"),
        ("dedh sau फीट", "150 ft"),
        ("do se teen एकड़", "2 <at 3 acre"),
    ],
)
def test_numbers_are_turned_into_figures(text, figures):
    assert in_figures(text) == figures


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("half shade", []),
        ("half a day of sun", []),
        ("someone often", []),
        ("what do teens like", []),
        ("zone 7/8", [7, 8]),
        ("sun 24/7", [24, 7]),
        ("sown on 1/2/2026", [1, 2, 2026]),
        ("two half barrels", [2]),
        ("at this point two trees died", [2]),
    ],
)
def test_other_words_and_plain_figures_are_left(text, numbers):
    assert [token.number for token in in_english(split(text)) if token.is_figure] == numbers


@pytest.mark.parametrize("text", ["2 in a pot", "7 in kharif", "3 in front of the house", "a yard", "an ant"])
def test_a_word_that_only_looks_like_a_unit_is_none(text):
    amount = amount_at(split(text), 0)
    assert not (amount and amount.unit)


def spelt(number):
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = number % size
            return f"{spelt(number // size)} {name}" + (f"{' and' * (rest < 100)} {spelt(rest)}" if rest else "")
    return WORD_FOR.get(number) or f"{WORD_FOR[number - number % 10]}-{WORD_FOR[number % 10]}"


def test_any_spelt_number_is_read_back():
    chance = random.Random(1)
    for number in [*range(200), *chance.sample(range(1_000_000), 300)]:
        assert [token.number for token in split(spelt(number))] == [number]
        assert in_figures(f"under {spelt(number)} and a half feet") == f"under {number}.5 ft"


def test_any_run_of_number_words_is_read_without_an_error():
    chance = random.Random(2)
    words = "a An and & half thirds of point one six twenty hundred thousand dozen 4 0 1.5 1/2 ½ ft acre x ſix ४ in '"
    for _ in range(2000):
        text = "".join(word + chance.choice("   -") for word in chance.choices(words.split(), k=6))
        assert not re.search("twenty|hundred", in_figures(text)), text


def test_any_grouped_figure_is_read_back():
    chance = random.Random(3)
    for number in chance.sample(range(10_000, 10**9), 200):
        western = f"{number:,}"
        indian = re.sub(r"(?<=\d)(?=(\d\d)*\d{3}$)", ",", str(number))
        nagari = indian.translate(str.maketrans("0123456789", "०१२३४५६७८९"))
        for typed in (western, indian, nagari, western.replace(",", " "), western.replace(",", ".") + ",0"):
            assert amount_at(field_tokens(typed), 0).value == number, typed


@pytest.mark.parametrize(
    ("typed", "small", "large"), [("1,200", 1.2, 1200), ("-1.200", -1.2, -1200), ("0,8", 0.8, 0.8)]
)
def test_a_separator_before_three_digits_is_read_by_what_is_measured(typed, small, large):
    amount = amount_at(field_tokens(typed), 0)
    assert (amount.read(is_large=False), amount.read(is_large=True)) == (small, large)


@pytest.mark.parametrize(
    ("typed", "area_m2"),
    [
        ("200 sqyds", 1800 * FOOT_M**2),
        ("4½mx8m", 36),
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


@pytest.mark.parametrize(("typed", "metres"), [("5'6\"", 1.68), ("about 2 m.", 2), ("0.05 km", 50), ("१० फीट", 3.05)])
def test_a_length_field_takes_any_length(typed, metres):
    assert read_number(typed, "height", 0, 100, "m") == pytest.approx(metres, abs=0.005)


@pytest.mark.parametrize("typed", ["2 acres", "2 3", "2-3", "5%", "1.2.3", "nan", "1e999", "$5", "-", "9" * 400])
def test_a_length_field_refuses_what_is_not_one_length(typed):
    with pytest.raises(ValueError, match="must be a number"):
        read_number(typed, "height", 0, 100, "m")


@pytest.mark.parametrize(("typed", "shown"), [("tall", "a number in फुट"), ("99", "and 40 फुट"), ("99 m", "12.19 मीटर")])
def test_a_refusal_names_its_unit_in_the_readers_language(typed, shown):
    hindi = SimpleNamespace(gettext=lambda text: {"ft": "फुट", "m": "मीटर"}.get(text, text))
    with pytest.raises(InputError) as refused:
        read_number(typed, "width", 1, 40, "ft")
    assert shown in Voice(translations=hindi).say(refused.value.message)
