import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from climate.domain.spellings import initials_of, pattern_of, usual_spelling
from reading.folding import fold


def spells(latin, name):
    return bool(re.fullmatch(pattern_of(fold(name)), fold(latin)))


@pytest.mark.parametrize(
    ("name", "latin"),
    [
        ("चंडीगढ़", "Chandigarh"),
        ("ज़ीरकपुर", "Zirakpur"),
        ("दतिया", "Datia"),
        ("ਲੁਧਿਆਣਾ", "Ludhiana"),
        ("বোলপুর", "Bolpur"),
        ("રાજકોટ", "Rajkot"),
        ("ସମ୍ବଲପୁର", "Sambalpur"),
        ("மதுரை", "Madurai"),
        ("తిరుపతి", "Tirupati"),
        ("ಹುಬ್ಬಳ್ಳಿ", "Hubballi"),
        ("കണ്ണൂർ", "Kannur"),
        ("नवी मुंबई", "Navi Mumbai"),
    ],
)
def test_name_in_each_script_matches_its_latin_spelling(name, latin):
    assert spells(latin, name)


@pytest.mark.parametrize(("name", "other"), [("पटना", "Patan"), ("आगरा", "Agar"), ("कोटा", "Kot"), ("रायपुर", "Rampur")])
def test_name_does_not_match_a_town_that_only_looks_alike(name, other):
    assert not spells(other, name)


@given(st.text(st.characters(min_codepoint=0x900, max_codepoint=0xD7F) | st.sampled_from("a1 (*|\\"), max_size=12))
def test_any_text_makes_a_pattern_that_holds_its_usual_spelling(text):
    name = fold(text)
    spelling = usual_spelling(name)
    assert re.fullmatch(pattern_of(name), spelling) or re.fullmatch(pattern_of(name), f"{spelling}a")
    assert not spelling or spelling[0] in initials_of(name)
