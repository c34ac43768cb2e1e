"""Numbers that are spelt or hold a fraction: "fourteen", "two and a half", "half an acre", "4 1/2", "4½"."""

import re
import unicodedata
from collections.abc import Sequence

from reading.packs import ENGLISH
from reading.phrases import SMALL_WORDS, UNITS, key_of

FRACTION_SIGNS = "¼½¾⅓⅔⅛⅜⅝⅞"
ARTICLES = ("a", "an")
# No number takes more words than this.
_LONGEST = 24


def _words(sign: str) -> dict[str, int]:
    rows = ((value.removeprefix(sign), words) for value, words in ENGLISH.numbers.items() if value.startswith(sign))
    return {word: int(value) for value, words in rows if value.isdigit() for word in words.split(", ")}


NUMBER_WORDS, _TIMES, _PARTS = _words(""), _words("x"), _words("/")
_STARTS = {*NUMBER_WORDS, *_TIMES, *_PARTS, *ARTICLES, *FRACTION_SIGNS, "point"}
_SLASHED = re.compile("1/2|[12]/3|[13]/4|[1357]/8")
_PLAIN_FIGURE = re.compile(r"\d{1,6}(?:\.\d{1,3})?")

# How many words a number takes, and its value.
Found = tuple[int, float]


def number_at(words: Sequence[str], at: int) -> Found | None:
    if words[at] not in _STARTS and not _PLAIN_FIGURE.fullmatch(words[at]):
        return None
    before, ahead = words[at - 1] if at else "", [*words[at : at + _LONGEST], *[""] * _LONGEST]
    if before != "/" and (fraction := fraction_of(ahead)) and (alone := _standing_alone(before, ahead, fraction)):
        return alone
    if ahead[0] == "point":
        # "At this point two trees died" holds no decimal.
        length, value = _decimals(ahead)
        return (length, value) if length and (not ahead[length].isalpha() or _is_a_unit(ahead[length:])) else None
    length, value = _whole(ahead)
    if not length or not value.is_integer() or before == "/":
        return (length, value) if length else None
    rest = ahead[length:]
    if (decimals := _decimals(rest))[0]:
        return length + decimals[0], value + decimals[1]
    link = int(rest[0] in ("and", "&", "-"))
    # "Two half barrels" are two.
    if (fraction := fraction_of(rest[link:])) and (rest[0] in ("and", "&") or not rest[link].isalpha()):
        return length + link + fraction[0], value + fraction[1]
    return length, value


def fraction_of(words: Sequence[str]) -> Found | None:
    """The one that these words begin with."""
    first, second, third, fourth = (*words[:4], "", "", "", "")[:4]
    if len(first) == 1 and first in FRACTION_SIGNS:
        return 1, unicodedata.numeric(first)
    if _SLASHED.fullmatch(first + second + third) and second == "/" != fourth:
        return 3, int(first) / int(third)
    count = 1 if first in ARTICLES else NUMBER_WORDS.get(first, 0)
    if 0 < count < _PARTS.get(second, 0):
        return 2, count / _PARTS[second]
    return (1, 1 / _PARTS[first]) if first in _PARTS else None


def _standing_alone(before: str, words: Sequence[str], fraction: Found) -> Found | None:
    """Most are numbers only as a measure: "half shade" and "zone 7/8" hold none."""
    length, value = fraction
    end = length + (words[length] == "of")
    end += words[end] in (*ARTICLES, "one")
    if _TIMES.get(words[end]) == 12:
        return end + 1, 12 * value
    is_a_side = _small_word(words[end:]) == "by" and (words[end] == "by" or words[end + 1][:1].isdigit())
    if before != "the" and (_is_a_unit(words[end:]) or is_a_side):
        return end, value
    is_sure = words[1] != "/" or value == 0.5 or not before or _small_word([before]) == "by"
    return fraction if is_sure and not words[0].isalpha() else None


def _is_a_unit(words: Sequence[str]) -> bool:
    is_square = _small_word(words) == "square"
    return is_square or (words[0] not in ("in", "ins") and bool(UNITS.starting([*map(key_of, words[:3])], 0)[1]))


def _small_word(words: Sequence[str]) -> str | None:
    return SMALL_WORDS.starting([key_of(words[0])], 0)[1]


def _decimals(words: Sequence[str]) -> Found:
    """Those of "point two five"."""
    digits, length = "", 1
    while words[0] == "point" and length <= 3:
        digit = str(NUMBER_WORDS.get(words[length], words[length]))
        if not (digit.isascii() and digit.isdigit()) or len(digits + digit) > 3:
            break
        digits, length = digits + digit, length + 1
    return (length, float(f".{digits}")) if digits else (0, 0)


def _whole(words: Sequence[str], below: float = float("inf")) -> Found:
    """The longest that the words begin with, of those that use no multiplier as great as `below`."""
    length, value = _leading(words)
    is_counted = words[0] in ARTICLES or bool(length)
    times, at = 1, length or int(is_counted)
    while times < _TIMES.get(words[at], 0) < below:
        times = _TIMES[words[at]]
        at, value = at + 1, (value or 1) * times
        link = words[at] == "and"
        more, rest = _whole(words[at + link :], times) if words[at + link] in NUMBER_WORDS and times >= 100 else (0, 0)
        # The "and" of "between one hundred and two hundred" joins two numbers.
        if more and rest < times and _TIMES.get(words[at + link + more]) != times:
            at, value = at + link + more, value + rest
        length = at
    return length, float(value)


def _leading(words: Sequence[str]) -> Found:
    if _PLAIN_FIGURE.fullmatch(words[0]):
        return 1, float(words[0])
    if (value := NUMBER_WORDS.get(words[0])) is None:
        return 0, 0
    ones = NUMBER_WORDS.get(words[1], 0)
    return (2, value + ones) if value >= 20 and 0 < ones < 10 else (1, value)
