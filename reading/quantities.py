"""Reads amounts among tokens: "−5 °C", "a foot and a half", "5' 6"", "600 sq ft", "2 to 3 m", "4 x 8"."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from reading.glossary import in_english
from reading.packs import ENGLISH
from reading.phrases import SMALL_WORDS, UNITS, Phrases
from reading.spelt import ARTICLES, fraction_of
from reading.tokens import Token, readings_of, split, word_at
from wording.messages import marked
from wording.units import ACRE_M2, FOOT_M, HECTARE_M2, INCH_M

METRES = {
    **{marked("mm"): 0.001, marked("cm"): 0.01, marked("m"): 1.0, marked("km"): 1000.0, marked("gaj"): 3 * FOOT_M},
    **{marked("in"): INCH_M, marked("ft"): FOOT_M, marked("yd"): 3 * FOOT_M, marked("mi"): 5280 * FOOT_M},
}
SQUARE_METRES = {
    **{f"{unit}²": metres**2 for unit, metres in METRES.items()},
    **{"acre": ACRE_M2, "ha": HECTARE_M2, "guntha": ACRE_M2 / 40, "cent": ACRE_M2 / 100, "gaj": 9 * FOOT_M**2},
}
# Each of these differs from state to state.
LOCAL_AREAS = (marked("bigha"), marked("biswa"), marked("katha"), marked("kanal"))
_LONGEST_PHRASE, _LONGEST_FIELD = 5, 200
_AFTER_INCHES = ("to", "by", "wide", "long", "high", "after inches")


@dataclass(frozen=True)
class Amount:
    """`start` and `end` count tokens. `value` is NaN for a figure that is no number, and so out of every range."""

    value: float
    unit: str | None
    start: int
    end: int
    # The other way to read a figure such as "1,200" or "1.200".
    other: float | None = None

    def read(self, *, is_large: bool) -> float:
        """Only what can reach a thousand is ever written with a thousands separator."""
        return self.value if self.other is None else (max if is_large else min)(self.value, self.other, key=abs)


def field_tokens(text: str) -> list[Token]:
    """For text that holds one quantity and no more, so that a space within a figure can only group its digits."""
    text = re.sub(r"(?<=\d)[\s'’](?=\d{3}(?!\d))|(?<=\d)\s(?=['\"’”])|^\+", "", text.strip())
    tokens = [token for token in in_english(split(text)) if token.word != "."] if len(text) <= _LONGEST_FIELD else []
    length, meaning = small_word_at(tokens, 0)
    return tokens[length:] if meaning == "about" else tokens


def small_word_at(tokens: Sequence[Token], at: int) -> tuple[int, str | None]:
    return _starting(SMALL_WORDS, tokens, at)


def unit_at(tokens: Sequence[Token], at: int, units: Phrases[str] = UNITS) -> tuple[int, str | None]:
    """How many tokens it takes, and its symbol. A reader that knows further units passes a table of them all."""
    if small_word_at(tokens, at)[1] == "square":
        skipped = 1 + (word_at(tokens, at + 1) == ".")
        length, unit = _starting(units, tokens, at + skipped)
        if unit in METRES:
            return skipped + length, f"{unit}²"
    length, unit = _starting(units, tokens, at)
    if unit not in METRES:
        return length, unit
    end = at + length
    more, following = small_word_at(tokens, end)
    if following == "squared" or word_at(tokens, end) == "sq":
        return length + more, f"{unit}²"
    if word_at(tokens, end) == "2" and _is_attached(tokens, end) and tokens[at].word.isalpha():
        return length + 1, f"{unit}²"
    is_a_place = word_at(tokens, end)[:1].isalnum() and following not in _AFTER_INCHES and not _is_attached(tokens, at)
    return (0, None) if tokens[at].word in ("in", "ins") and is_a_place else (length, unit)


def amount_at(tokens: Sequence[Token], at: int, units: Phrases[str] = UNITS) -> Amount | None:
    is_signed = small_word_at(tokens, at)[1] == "minus" or _is_a_sign(tokens, at)
    if not (amount := _plain_amount(tokens, at + is_signed, units)):
        return None
    amount = _with_part(tokens, amount, units)
    return Amount(-amount.value, amount.unit, at, amount.end, amount.other and -amount.other) if is_signed else amount


def range_at(tokens: Sequence[Token], at: int, units: Phrases[str] = UNITS) -> tuple[Amount, ...]:
    """Both ends as they were typed, or one amount that is no range, or nothing."""
    if not (first := amount_at(tokens, at, units)):
        return ()
    is_between = word_at(tokens, at - 1) == "between" and word_at(tokens, first.end) == "and"
    is_joined = is_between or small_word_at(tokens, first.end)[1] == "to"
    return (first, last) if is_joined and (last := amount_at(tokens, first.end + 1, units)) else (first,)


def sides_at(tokens: Sequence[Token], at: int) -> tuple[Amount, ...]:
    """Two sides, or nothing. Where they are called wide and long, the width comes first."""
    if not (first := _side(tokens, at)):
        return ()
    called, end = small_word_at(tokens, first.end - 1)[1], first.end
    end += word_at(tokens, end) in ("-", "‐", ".") or (word_at(tokens, end) == "," and called is not None)
    is_multiplied = small_word_at(tokens, end)[1] == "by"
    end += is_multiplied or word_at(tokens, end) == "and"
    if not (last := _side(tokens, end + (word_at(tokens, end) == "-" and _is_attached(tokens, end)))):
        return ()
    names = (called, small_word_at(tokens, last.end - 1)[1])
    if names == ("long", "wide"):
        return last, first
    return (first, last) if is_multiplied or names == ("wide", "long") else ()


def in_one_unit(amounts: Sequence[Amount], default: str | None = None) -> tuple[Amount, ...]:
    """An amount with no unit takes its fellow's, or else the default."""
    usual = next((amount.unit for amount in reversed(amounts) if amount.unit), default)
    return tuple(replace(amount, unit=amount.unit or usual) for amount in amounts)


def sides_in_metres(sides: Sequence[Amount], default_unit: str) -> list[float]:
    """People write "4 x 8 sq ft" for the sides too. "2 x 5 gallon" gives nothing."""
    typed = [(side.value, str(side.unit).removesuffix("²")) for side in in_one_unit(sides, default_unit)]
    return [value * METRES[unit] for value, unit in typed] if all(unit in METRES for _, unit in typed) else []


def _side(tokens: Sequence[Token], at: int) -> Amount | None:
    if not (side := amount_at(tokens, at)):
        return None
    following = small_word_at(tokens, side.end)[1]
    if following == "high":
        # The inches of "4 x 8 ft 10 in deep" are no part of a side.
        return _plain_amount(tokens, at, UNITS) if side.unit == "ft" else side
    return replace(side, end=side.end + 1) if following in ("wide", "long") else side


def _plain_amount(tokens: Sequence[Token], at: int, units: Phrases[str]) -> Amount | None:
    if at >= len(tokens) or not (tokens[at].is_figure or tokens[at].word in ARTICLES):
        return None
    token, (length, unit) = tokens[at], unit_at(tokens, at + 1, units)
    if not token.is_figure:
        is_one = unit and word_at(tokens, at + 1) not in ENGLISH.doubtful.split()
        return Amount(1, unit, at, at + 1 + length) if is_one else None
    other = readings_of(token.word)[1] if re.fullmatch(r"\d+[.,]\d{3}", token.word) else None
    return Amount(math.nan if token.number is None else token.number, unit, at, at + 1 + length, other)


def _with_part(tokens: Sequence[Token], whole: Amount, units: Phrases[str]) -> Amount:
    """With what follows the unit in "an acre and a half" and "5 ft 6 in"."""
    end = whole.end
    if whole.unit and word_at(tokens, end) == "and" and word_at(tokens, end + 1) in ARTICLES:
        length, part = fraction_of([token.word for token in tokens[end + 1 : end + 3]]) or (0, 0)
        return Amount(whole.value + part, whole.unit, whole.start, end + 1 + length) if length else whole
    inches = _plain_amount(tokens, end, units) if whole.unit == "ft" else None
    if inches and inches.value < 12 and inches.unit in ("in", None):
        # The 6 of "8 ft 6 tomatoes" is a count.
        is_last = (
            not word_at(tokens, inches.end).isalpha() or small_word_at(tokens, inches.end)[1] in _AFTER_INCHES[:-1]
        )
        if inches.unit or is_last or _is_attached(tokens, end):
            return Amount(whole.value + inches.value / 12, "ft", whole.start, inches.end)
    return whole


def _is_a_sign(tokens: Sequence[Token], at: int) -> bool:
    """The dash of "pH-7" and "3 -5" is none."""
    if word_at(tokens, at) != "-" or not _is_attached(tokens, at + 1):
        return False
    before = word_at(tokens, at - 1)
    ends_a_word = before[-1:].isalnum() or before in ("%", "'", '"', ".", ")")
    return not (at and tokens[at - 1].is_figure) and not (ends_a_word and _is_attached(tokens, at))


def _is_attached(tokens: Sequence[Token], at: int) -> bool:
    return 0 < at < len(tokens) and tokens[at - 1].end == tokens[at].start


def _starting(phrases: Phrases[str], tokens: Sequence[Token], at: int) -> tuple[int, str | None]:
    if not 0 <= at < len(tokens) or tokens[at].key not in phrases.keys:
        return 0, None
    return phrases.starting([token.key for token in tokens[at : at + _LONGEST_PHRASE]], 0)
