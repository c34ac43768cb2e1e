"""Shared by the migrations that bring stored English to coded messages. Like them, it is never edited."""

import re
from typing import Any

Json = dict[str, Any]

_NUMBER = r"(?:(?<![\w.])[−-])?(?<![\d.,])\d+(?:,\d{2,3})*(?:\.\d+)?"
_MEASURE = re.compile(
    rf"(?P<by>by about )?(?:(?P<low>{_NUMBER})(?P<to>–| to ))?(?P<high>{_NUMBER})(?P<unit>[ \u00a0](?:mm|cm|m|°C|litres))\b"
    r"(?P<more> (?:colder|cooler|warmer|hotter|more))?"
)


def kept(sentence: str, code: str = "kept") -> Json:
    """One of our own sentences, word for word, with its figures typed so that US units can still be shown."""
    params: Json = {}

    def named(found: re.Match[str]) -> str:
        space, unit = found["unit"][0], found["unit"][1:]
        unit = "Δ°C" if unit == "°C" and (found["by"] or found["more"]) else unit
        parts = [found["by"]]
        for end, after in (("low", found["to"]), ("high", found["more"])):
            if figure := found[end]:
                quantity = {"value": float(figure.replace(",", "").replace("−", "-")), "unit": unit}
                if end == "low":
                    quantity |= {"is_bare": True, "written": figure}
                else:
                    quantity |= {"written": figure + found["unit"], **({"is_tight": True} if space != " " else {})}
                parts += [f"{{q{len(params)}}}", after]
                params[f"q{len(params)}"] = quantity
        return "".join(filter(None, parts))

    template = _MEASURE.sub(named, sentence.replace("{", "{{").replace("}", "}}"))
    return {"code": code, "template": template, **({"params": params} if params else {})}


def verbatim(text: str) -> Json:
    """Text that was never converted: a gardener's words, a chat model's, or what is already in its reader's units."""
    return {"code": "verbatim", "template": "{text}", "params": {"text": text}}


def add_codes(reply: Json, *fields: str) -> None:
    """Puts the coded form beside each of these fields of a stored reply: a sentence, a list of them, or nothing."""
    for name in fields:
        if (value := reply.get(name)) not in (None, []):
            reply.setdefault("codes", {})[name] = kept(value) if isinstance(value, str) else [*map(kept, value)]
