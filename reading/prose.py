"""Finds the metric figures in what curators write, so that they can be shown in any reader's units."""

import re
from typing import cast

from wording.messages import Message, Param, Quantity
from wording.units import Unit

_NUMBER = r"(?:(?<![\w.])[−-])?(?<![\d.,])\d+(?:,\d{2,3})*(?:\.\d+)?"
_MEASURE = re.compile(
    rf"(?:(?P<low>{_NUMBER})(?P<between>[–-]| (?:to|and|or|by|x|×) ))?(?P<high>{_NUMBER})(?P<space>[ \u00a0])"
    r"(?P<unit>mm|cm|m|°C|litres)\b"
)
_CHANGE_BEFORE = re.compile(r"\bby (?:\w+ ){0,2}$")
_CHANGE_AFTER = re.compile(r" (?:(?:cool|cold|warm|hott|low|high|mild)er|more|less|above|below)\b")


def prose(text: str) -> Message:
    """In metric units it reads exactly as it was written."""
    params: dict[str, Param] = {}

    def named(found: re.Match[str]) -> str:
        is_change = _CHANGE_BEFORE.search(found.string, 0, found.start()) or _CHANGE_AFTER.match(
            found.string, found.end()
        )
        unit = cast(Unit, "Δ°C" if found["unit"] == "°C" and is_change else found["unit"])
        name, written = f"q{len(params)}", found.string[found.start("high") : found.end()]
        params[name] = Quantity(_value(found["high"]), unit, is_tight=found["space"] != " ", written=written)
        if not found["low"]:
            return f"{{{name}}}"
        params[f"{name}_from"] = Quantity(_value(found["low"]), unit, is_bare=True, written=found["low"])
        return f"{{{name}_from}}{found['between']}{{{name}}}"

    return Message("prose", _MEASURE.sub(named, text.replace("{", "{{").replace("}", "}}")), params)


def _value(figure: str) -> float:
    return float(figure.replace(",", "").replace("−", "-"))
