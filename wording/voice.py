"""The one renderer: turns messages into a language, with gettext and Babel, and into metric or US units."""

import re
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from gettext import NullTranslations
from typing import Protocol

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal

from wording.messages import Day, Listed, Message, Months, Param, Quantity, marked, message, month
from wording.units import METRIC, unit_in, value_in

# As in `str.format`, which would also let a stored template reach attributes, or pad without limit.
_SLOT = re.compile(r"\{(\w+)\}|\{\{|\}\}")
_SEPARATORS = {"comma": ", ", "semicolon": "; ", "space": " ", "line": "\n"}
_UNIT_NAMES = {
    "mm": marked("mm"),
    "cm": marked("cm"),
    "m": marked("m"),
    "°C": marked("°C"),
    "litres": marked("litres"),
    "in": marked("in"),
    "ft": marked("ft"),
    "°F": marked("°F"),
    "gallons": marked("gallons"),
}


class Translations(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


@dataclass(frozen=True)
class Voice:
    units: str = METRIC
    # British English has no comma before the "and" of a list.
    locale: Locale = field(default_factory=lambda: Locale("en", "GB"))
    translations: Translations = field(default_factory=NullTranslations)

    def say(self, what: Param) -> str:
        match what:
            case Message():
                return self._message(what)
            case str():
                return what
            case Quantity():
                return self._quantity(what)
            case Listed((only,)):
                return self.say(only)
            case Listed(items, "and" | "or" as joiner):
                return format_list([*map(self.say, items)], "or" if joiner == "or" else "standard", self.locale)
            case Listed(items, joiner):
                return _SEPARATORS[joiner].join(map(self.say, items))
            case Day(date, pattern):
                # The language alone, for "Sep" as Django's own dates have it.
                return _date(date, pattern, self.locale.language)
            case Months(months):
                return self.say(_in_runs(set(months)))
        return _figure(what, self.locale)

    def unit(self, metric_unit: str) -> str:
        return self.translations.gettext(_UNIT_NAMES[unit_in(self.units, metric_unit)])

    def _message(self, what: Message) -> str:
        if what.plural and isinstance(count := what.params["count"], int):
            template = self.translations.ngettext(what.template, what.plural, count)
        else:
            # To gettext, the empty text is the key of a catalogue's header.
            template = what.template and self.translations.gettext(what.template)
        text = _SLOT.sub(lambda slot: self.say(what.params[slot[1]]) if slot[1] else slot[0][0], template)
        return text[:1].upper() + text[1:] if what.is_capitalised else text

    def _quantity(self, what: Quantity) -> str:
        if what.written and self.units == METRIC:
            return what.written
        ends = (what.value,) if what.high is None else (what.value, what.high)
        figures = "–".join(self.say(value_in(self.units, end, what.unit)) for end in ends)
        return figures if what.is_bare else figures + ("\u00a0" if what.is_tight else " ") + self.unit(what.unit)


# Babel is slow, and a page of plants holds hundreds of figures and months, few of them distinct.
_date = lru_cache(maxsize=1024)(format_date)


@lru_cache(maxsize=4096)
def _figure(value: float, locale: Locale) -> str:
    return format_decimal(round(value, 10) + 0, locale=locale, decimal_quantization=False).replace("-", "−")


def _in_runs(months: set[int]) -> Param:
    if len(months) == 12:
        return message("months.any", "any month")
    runs: list[Param] = []
    for start in sorted(each for each in months if (each - 2) % 12 + 1 not in months):
        end = start
        while end % 12 + 1 in months:
            end = end % 12 + 1
        first, last = month(start), month(end)
        runs.append(first if start == end else message("months.run", "{first} to {last}", first=first, last=last))
    return reduce(lambda one, other: message("months.both", "{one} and {other}", one=one, other=other), runs or [""])


# For JSON, commands, logs and prompts.
english = Voice().say


class WordedError(Exception):
    """Its message is fit to show to whoever asked."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return english(self.message)
