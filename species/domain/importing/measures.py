"""The figure or range in a cell, in the unit that the catalogue stores: “10-15 m”, “> 24 ft”, “−10 °F”."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, reduce

from reading.inputs import InputError, printable, refusal
from reading.phrases import UNITS, Phrases, key_of
from reading.quantities import METRES, Amount, field_tokens, in_one_unit, range_at, small_word_at
from reading.tables.cells import as_json
from reading.tokens import Token
from wording.messages import Param, listed, marked, message

MAX_CHARACTERS = 60


@dataclass(frozen=True, eq=False)
class Quantity:
    """`units` gives each unit's factor and offset to the stored one. With none, it is a bare number."""

    units: Mapping[str, tuple[float, float]]
    decimals: int
    is_signed: bool = False
    # The units in which it can reach a thousand, and so be written with a separator.
    large_in: tuple[str, ...] = ()


LENGTH = Quantity({unit: (METRES[unit], 0) for unit in ("m", "cm", "mm", "ft", "in")}, 2, large_in=("cm", "mm"))
ELEVATION = Quantity({unit: (METRES[unit], 0) for unit in ("m", "ft")}, 0, is_signed=True, large_in=("m", "ft"))
RAIN = Quantity({"mm": (1, 0), "cm": (10, 0), "in": (25.4, 0)}, 0, large_in=("mm",))
TEMPERATURE = Quantity({"c": (1, 0), "f": (5 / 9, -160 / 9)}, 1, is_signed=True)
VOLUME = Quantity({"l": (1, 0), "gal": (3.785, 0)}, 0)
DECIMAL = Quantity({}, 2)
COUNT = Quantity({}, 0, is_signed=True)

# The units of a list, each as an answer to `--column` spells it.
_UNITS = {**{unit: unit for unit in LENGTH.units}, "°C": "c", "°F": "f", "litres": "l", "gallons": "gal"}
_WORDS = Phrases(
    {
        "filler": "ca, between, from, ph, day, per|a|/ year|yr, annually, deg, degree, °, =, .",
        "over": "min, +, or more",
        "under": "max",
    }
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[-/][A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d")


class NoUnitError(InputError):
    """Nothing says what the number counts."""


class RemarkError(InputError):
    """As in "3-6 (spread)". The row is sound, but the figure may not be of what its column holds."""


@dataclass(frozen=True)
class Span:
    """An end that is None is open."""

    low: float | None
    high: float | None
    is_converted: bool = False


def unit_named(word: str) -> str | None:
    return _UNITS.get(UNITS.starting([key_of(word)], 0)[1] or "")


# A column repeats its figures, and each is read more than once.
@lru_cache(maxsize=20_000)
def read_span(text: str, quantity: Quantity, unit: str | None) -> Span:
    """In the stored unit. `unit` is the column's, and one in the cell overrides it."""
    cell = printable(text)
    if _DATE.fullmatch(text):
        template = marked("“{cell}” is a date. A spreadsheet may have made it from a range such as 10-15")
        raise refusal("figure.date", template, cell=cell)
    if isinstance(ends := as_json(text), list):
        text = " to ".join(map(str, ends))
    tokens, bounds = _tokens_and_bounds(text if len(text) <= MAX_CHARACTERS else "")
    amounts = range_at(tokens, 0)
    rest = tokens[amounts[-1].end :] if amounts else []
    if len(rest) == 1 and rest[0].word.isalpha() and not amounts[-1].unit:
        # A unit that nobody here knows.
        amounts = (replace(amounts[-1], unit=rest[0].word),)
    # "7/8" is as likely to mean one or the other as to be a fraction.
    elif rest or not amounts or len(bounds) > 1 or any(re.fullmatch(r"\d+ ?/ ?\d+", token.word) for token in tokens):
        fault = message("figure.unread", "“{cell}” is not a figure or a range, such as 10-15", cell=cell)
        raise (RemarkError if re.fullmatch(r"\d[^()]*\([^\d()]+\)", text[:MAX_CHARACTERS]) else InputError)(fault)
    amounts = in_one_unit([replace(each, unit=_UNITS.get(each.unit or "", each.unit)) for each in amounts], unit)
    values = [_converted(amount, quantity, cell) for amount in amounts]
    if values[0] > values[-1]:
        raise refusal("figure.backwards", "“{cell}” runs backwards", cell=cell)
    bounds = bounds if len(values) == 1 else set()
    low, high = None if "under" in bounds else values[0], None if "over" in bounds else values[-1]
    return Span(low, high, is_converted=amounts[-1].unit in ("ft", "in", "f", "gal"))


def _tokens_and_bounds(text: str) -> tuple[list[Token], set[str]]:
    """The tokens of its amounts, and which of "over" and "under" it says."""
    tokens, at = field_tokens(re.sub(r"(^|to )[-−–] ", r"\1-", re.sub("^,", ".", text))), 0
    keys, kept, bounds = [token.key for token in tokens], [], set()
    while at < len(tokens):
        length, meaning = max(_WORDS.starting(keys, at), small_word_at(tokens, at), key=lambda found: found[0])
        if meaning in ("over", "under") or (at, keys[at]) == (0, "to"):
            bounds.add("over" if meaning == "over" else "under")
        elif keys[at] in ("and", "~") and at:
            kept.append(replace(tokens[at], word="to", key="to"))
        elif meaning not in ("filler", "about", "high", "wide"):
            kept.append(tokens[at])
            length = 1
        at += length
    return kept, bounds


def _converted(amount: Amount, quantity: Quantity, cell: str) -> float:
    unit, is_large = amount.unit, amount.unit in quantity.large_in
    if unit is None and quantity.units:
        raise NoUnitError(message("figure.no_unit", "“{cell}” has no unit", cell=cell))
    if unit and not quantity.units:
        raise refusal("figure.not_plain", "“{cell}” is not a plain number", cell=cell)
    if unit and unit not in quantity.units:
        units: list[Param] = list(quantity.units)
        either = reduce(lambda one, other: listed([one, other], "or"), units)
        raise refusal("figure.unit", "“{cell}” is not in {units}", cell=cell, units=either)
    if math.isnan(value := amount.read(is_large=is_large)):
        raise refusal("figure.malformed", "“{cell}” is not a number that we can read", cell=cell)
    if value != amount.value and not is_large:
        template = marked("“{cell}” can be read two ways. Write it with no thousands separator")
        raise refusal("figure.two_ways", template, cell=cell)
    if value < 0 and not quantity.is_signed:
        raise refusal("figure.negative", "“{cell}” is below zero", cell=cell)
    factor, offset = quantity.units[unit] if unit else (1, 0)
    if (factor, offset) == (1, 0) and quantity.decimals:
        return float(value)
    return round(value * factor + offset, quantity.decimals or None) + 0
