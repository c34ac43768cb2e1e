"""The text of one cell."""

import json
import re
from typing import Any

_INVISIBLE = dict.fromkeys([*map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"), *range(0xD800, 0xE000)])
# A spreadsheet runs a cell that starts with one of these.
_FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")


def tidy(text: str) -> str:
    """Without the invisible characters that pasting leaves. Joiners stay, because Indian scripts need them."""
    if not text.isascii():
        text = text.translate(_INVISIBLE)
    return text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n").strip()


def as_json(text: str) -> Any:
    """The list or object in a cell, if it holds one."""
    try:
        return json.loads(text) if text.startswith(("[", "{")) else None
    except (ValueError, RecursionError):
        return None


def split_list(text: str) -> list[str]:
    items = as_json(text)
    if not isinstance(items, list):
        items = re.split(r"[;|\n/]|,(?![^(]{0,80}\))", text)
    return list(dict.fromkeys(filter(None, (" ".join(str(item).split()) for item in items if item is not None))))


def defused(text: str) -> str:
    """With an apostrophe in front of anything that a spreadsheet would run. Negative numbers stay numbers."""
    return f"'{text}" if _FORMULA.match(text) and not re.fullmatch(r"-\d+(\.\d+)?", text) else text


def undefused(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
