"""Figures and ranges as people write them: “10-15 m”, “> 24 ft”, “5' 6"”, “1,200 to 1,500”, “−10 °F”."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from reading.inputs import printable
from species.domain.cells import as_json

MAX_CHARACTERS = 60


@dataclass(frozen=True)
class Quantity:
    """`units` gives each unit's factor and offset to the stored one. With none, it is a bare number."""

    units: Mapping[str, tuple[float, float]]
    decimals: int
    is_signed: bool = False
    # The units in which it can reach a thousand, and so be written with a separator.
    large_in: tuple[str, ...] = ()


LENGTH = Quantity(
    {"m": (1, 0), "cm": (0.01, 0), "mm": (0.001, 0), "ft": (0.3048, 0), "in": (0.0254, 0)}, 2, large_in=("cm", "mm")
)
ELEVATION = Quantity({"m": (1, 0), "ft": (0.3048, 0)}, 0, is_signed=True, large_in=("m", "ft"))
RAIN = Quantity({"mm": (1, 0), "cm": (10, 0), "in": (25.4, 0)}, 0, large_in=("mm",))
TEMPERATURE = Quantity({"c": (1, 0), "f": (5 / 9, -160 / 9)}, 1, is_signed=True)
VOLUME = Quantity({"l": (1, 0), "gal": (3.785, 0)}, 0)
DECIMAL = Quantity({}, 2)
COUNT = Quantity({}, 0, is_signed=True)

_SPELLINGS = {
    "m": "m meter meters metre metres mtr mtrs mt mts masl",
    "cm": "cm cms centimeters centimetres",
    "mm": "mm millimeters millimetres",
    "ft": "ft feet foot '",
    "in": 'in inch inches "',
    "c": "c celsius centigrade degc",
    "f": "f fahrenheit degf",
    "l": "l litre litres liter liters ltr",
    "gal": "gal gallon gallons",
}
UNIT_WORDS = {word: unit for unit, words in _SPELLINGS.items() for word in words.split()}

_MARKS = str.maketrans({**dict.fromkeys("−–—‐‑~", "-"), **dict.fromkeys("′’‘", "'"), **dict.fromkeys("″”“", '"')})
_FILLER = re.compile(
    r"\b(about|approx|ca|around|between|from|tall|high|wide|deg|degrees?|ph|days?|per year|a year|annually)\b\.?"
    r"|/ ?(yr|year)|[°º≈]|^~"
)
_NUMBER = r"-?(?:\d+(?:[., ']\d{3}(?!\d))*(?:[.,]\d+)?|[.,]\d+)"
_PART = rf"""({_NUMBER}) ?((?!to|and)[a-z]+|['"])?\.?(?: ?(\d+(?:\.\d+)?) ?(?:"|in|inch|inches)?\.?)?"""
_RANGE = re.compile(rf"{_PART}(?: ?(?:-|to|and) ?{_PART})?")
_AT_LEAST = re.compile(r"^(>=?|≥|over|above|more than|at least|min\.?) ?| ?(\+|or more)(?=[ a-z'\"]*$)")
_AT_MOST = re.compile(r"^(<=?|≤|under|below|less than|up ?to|to|max\.?) ?")
_FRACTIONS = {"½": ".5", "¼": ".25", "¾": ".75"}


class NoUnitError(ValueError):
    """Nothing says what the number counts."""


class RemarkError(ValueError):
    """As in "3-6 (spread)". The row is sound, but the figure may not be of what its column holds."""


@dataclass(frozen=True)
class Span:
    """An end that is None is open."""

    low: float | None
    high: float | None
    is_converted: bool = False


def read_span(text: str, quantity: Quantity, unit: str | None) -> Span:
    """In the stored unit. `unit` is the column's, and one in the cell overrides it."""
    quoted = f"“{printable(text)}”"
    if re.fullmatch(r"\d{4}-\d\d-\d\d.*|\d\d?[-/][A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d", text):
        raise ValueError(f"{quoted} is a date. A spreadsheet may have made it from a range such as 10-15")
    if isinstance(ends := as_json(text), list):
        text = " to ".join(map(str, ends))
    if re.fullmatch(r"-?\d(\.\d+)?[eE][+-]\d\d", text):
        text = f"{float(text):.10f}"
    plain = _plain(text[: MAX_CHARACTERS + 1])
    plain, is_most = _AT_MOST.subn("", plain)
    plain, is_least = _AT_LEAST.subn("", plain)
    parts = _RANGE.fullmatch(plain) if len(text) <= MAX_CHARACTERS else None
    if not parts:
        has_remark = re.fullmatch(r"\d[^()]*\([^\d()]+\)", text[:MAX_CHARACTERS])
        raise (RemarkError if has_remark else ValueError)(f"{quoted} is not a figure or a range, such as 10-15")
    first, second = parts.groups()[:3], parts.groups()[3:]
    unit = second[1] or first[1] or unit
    values = [
        _convert(number, own or unit, inches, quantity, quoted) for number, own, inches in (first, second) if number
    ]
    if values[0] > values[-1]:
        raise ValueError(f"{quoted} runs backwards")
    is_open = len(values) == 1
    is_converted = UNIT_WORDS.get(unit or "") in ("ft", "in", "f", "gal")
    return Span(None if is_most and is_open else values[0], None if is_least and is_open else values[-1], is_converted)


def _plain(text: str) -> str:
    text = re.sub(r"(\d?) ?([½¼¾])", lambda match: (match[1] or " 0") + _FRACTIONS[match[2]], text)
    text = unicodedata.normalize("NFKC", _FILLER.sub(" ", text.lower()).translate(_MARKS))
    text = re.sub("(^|to )- ", r"\1-", text.strip())
    text = "".join(str(unicodedata.decimal(character, character)) for character in text.replace("°", " "))
    return " ".join(text.replace("''", '"').split()).removeprefix("+")


def _convert(number: str, unit: str | None, inches: str | None, quantity: Quantity, quoted: str) -> float:
    if unit is None and quantity.units:
        raise NoUnitError(f"{quoted} has no unit")
    unit = unit and UNIT_WORDS.get(unit, unit)
    if (unit and unit not in quantity.units) or (inches and unit != "ft"):
        expected = f"in {' or '.join(quantity.units)}" if quantity.units else "a plain number"
        raise ValueError(f"{quoted} is not {expected}")
    value = _number(number, unit in quantity.large_in, quoted)
    if value < 0 and not quantity.is_signed:
        raise ValueError(f"{quoted} is below zero")
    factor, offset = quantity.units[unit] if unit else (1, 0)
    if (factor, offset) == (1, 0) and quantity.decimals:
        return value
    return round((value + float(inches or 0) / 12) * factor + offset, quantity.decimals) + 0.0


def _number(text: str, is_large: bool, quoted: str) -> float:
    if is_large and re.fullmatch(r"-?[1-9]\d{0,2}([, ']\d{3})+(\.\d+)?", text):
        return float(re.sub("[, ']", "", text))
    if is_large and re.fullmatch(r"-?[1-9]\d{0,2}([. ]\d{3})+,\d+", text):
        return float(re.sub("[. ]", "", text).replace(",", "."))
    # Nobody measures rain, or a mountain, to a thousandth of the unit.
    if is_large and re.fullmatch(r"-?[1-9]\d?\.\d{3}", text):
        return float(text.replace(".", ""))
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
        raise ValueError(f"{quoted} can be read two ways. Write it with no thousands separator")
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise ValueError(f"{quoted} is not a number that we can read") from None
