"""Numbers that are spelt or hold a fraction: "fourteen", "two and a half", "half an acre", "4 1/2", "4½"."""

import re
import unicodedata

from reading.units import AREAS_M2, LENGTHS_M

_UNDER_TWENTY = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen
"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: value for value, word in enumerate(_UNDER_TWENTY.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1_000, "lakh": 100_000}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "eighth": 8, "tenth": 10}
_SIGNS = "¼½¾⅓⅔⅛⅜⅝⅞"


def _any_of(values: range) -> str:
    return "(?:" + "|".join(word for word, value in NUMBER_WORDS.items() if value in values) + r")\b"


_UNIT = "(?:" + "|".join(sorted(LENGTHS_M.keys() - {"in"} | AREAS_M2.keys() | {"sq", "square"})) + ")(?![a-z])"
# Digits of any script count.
_FIGURES = r"(?u:(?<![\d.,/])\d{1,6})"
_UNDER_100 = rf"(?:{_any_of(range(20, 100))}(?:[ -]{_any_of(range(1, 10))})?|{_any_of(range(20))})"
# The "and" of "between one hundred and two hundred" joins two numbers.
_UNDER_1000 = rf"(?:(?:(?:a|{_UNDER_100})[ -])?hundred\b(?:(?: and)?[ -](?>{_UNDER_100})(?![ -]hundred))?|{_UNDER_100})"
_SPELT = (
    rf"\b(?:(?:(?:a|{_UNDER_1000})[ -])?(?:thousand|lakh)\b(?:(?: and)? (?>{_UNDER_1000})(?! thousand| lakh))?"
    rf"|(?:(?:half a|a|{_UNDER_100}) )?dozen\b|{_UNDER_1000})"
)
_MULTIPLE = rf"{_FIGURES}(?:\.\d{{1,3}})? (?:{'|'.join(_TIMES)})\b"
_PART = rf"\b(?:(?:an?|{_any_of(range(1, 10))})[ -])?(?:{'|'.join(_PARTS)})s?\b"
_SLASHED = r"(?<![\d.,/])(?:1[/⁄]2|[12][/⁄]3|[13][/⁄]4|[1357][/⁄]8)(?![\d/])"
_AND = r"[ -](?:and|&)[ -]"
_FORMS = (
    rf"(?:{_SPELT}|{_FIGURES})(?:{_AND}(?:{_PART}|{_SLASHED}|[{_SIGNS}])|[ -]{_SLASHED}|[ -]?[{_SIGNS}])",
    rf"{_SPELT} point(?: {_any_of(range(10))}){{1,3}}",
    # Alone, these are numbers only as a measure: "half shade" and "zone 7/8" hold none.
    rf"(?<!the )(?:{_PART}|{_SLASHED})(?: of)?(?:[ -]an?\b)?(?=[ -]?(?:{_UNIT}|x ?\d|by ))",
    rf"(?:^|(?<=x)|(?<=x |× )|(?<=by )){_SLASHED}",
    rf"(?u:(?<![\d.]))[{_SIGNS}](?:(?: of)? an?\b)?",
    _MULTIPLE,
    _SPELT,
)
# For lower-case text with single spaces. It has no groups, so it can stand inside another pattern.
NUMERAL = "(?:" + "|".join(_FORMS) + ")"

_NUMERAL = re.compile(NUMERAL, re.IGNORECASE | re.ASCII)
_SPLIT_BY_ITS_UNIT = re.compile(
    rf"(?P<whole>\ban?|{_SPELT}|{_FIGURES}) (?P<unit>{_UNIT}) and (?P<part>a (?:half|quarter))\b(?![ -]{_UNIT})",
    re.IGNORECASE | re.ASCII,
)
_LAST_FRACTION = re.compile(rf"(?:{_PART}|{_SLASHED}|[{_SIGNS}])(?=(?: of)?(?:[ -]an?)?$)")


def in_figures(text: str) -> str:
    """Plain figures and all other words are left as they are."""
    text = _SPLIT_BY_ITS_UNIT.sub(
        lambda found: f"{_whole(found['whole'].lower()):.0f} and {found['part']} {found['unit']}", text
    )
    return _NUMERAL.sub(lambda found: f"{round(value_of(found[0]), 4):.12g}", text)


def value_of(numeral: str) -> float:
    """Of a text that `NUMERAL` matched."""
    whole, _, decimals = numeral.lower().partition(" point ")
    if decimals:
        return _whole(whole) + float("0." + "".join(str(NUMBER_WORDS[word]) for word in decimals.split()))
    if fraction := _LAST_FRACTION.search(whole):
        return _whole(whole[: fraction.start()]) + _fraction(fraction[0])
    return _whole(whole)


def _fraction(text: str) -> float:
    if text in _SIGNS:
        return unicodedata.numeric(text)
    *count, part = re.split("[ /⁄-]", text)
    return _whole(count[0] if count else "a") / int(_PARTS.get(part.removesuffix("s"), part))


def _whole(text: str) -> float:
    total = group = 0.0
    for word in re.findall(r"[a-z]+|[\d.]+", text):
        if word in _TIMES:
            group = (group or 1) * _TIMES[word]
            if _TIMES[word] >= 1_000:
                total, group = total + group, 0
        elif word in ("a", "an", "half"):
            group = group or (0.5 if word == "half" else 1)
        elif word != "and":
            group += float(NUMBER_WORDS.get(word, word))
    return total + group
