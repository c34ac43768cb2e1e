"""An entry's fields as the text of spreadsheet cells. The admin, the exports and the importer share this notation."""

import json
from collections.abc import Iterable
from typing import Any

from reading.inputs import refusal
from reading.tables.cells import split_list
from species.domain.vocabulary import LANGUAGE_CODES, FactGroup


def as_cell(name: str, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if name == "local_names":
        return _lines((local["language"], local["name"], local["romanised"]) for local in value)
    if name == "sources":
        return _lines((group, *cited) for group in FactGroup for cited in sorted(value.get(group, {}).items()))
    return "; ".join(map(str, value)) if isinstance(value, list) else str(value)


def exact_cell(name: str, value: Any) -> str:
    """As `as_cell`, but JSON wherever an item holds a separator and so would not read back the same."""
    text = as_cell(name, value)
    if not isinstance(value, list | dict):
        return text
    read = {"local_names": read_local_names, "sources": read_sources}.get(name)
    try:
        is_exact = read(text) == value if read else split_list(text) == list(map(str, value))
    except ValueError:
        is_exact = False
    return text if is_exact else json.dumps(value, ensure_ascii=False)


def read_local_names(text: str) -> list[dict[str, str]]:
    return [
        {"language": LANGUAGE_CODES.get(language.lower(), language.lower()), "name": name, "romanised": romanised}
        for language, name, romanised in _rows(text, needed=2)
    ]


def read_sources(text: str) -> dict[str, dict[str, str]]:
    sources: dict[str, dict[str, str]] = {}
    for group, source, facts in _rows(text, needed=3):
        cited = sources.setdefault(group.lower(), {})
        cited[source] = f"{cited[source]}; {facts}" if source in cited else facts
    return sources


def _lines(rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(" | ".join(row).removesuffix(" | ") for row in rows)


def _rows(text: str, needed: int) -> Iterable[list[str]]:
    for number, line in enumerate(text.splitlines(), 1):
        cells = [*(cell.strip() for cell in line.split("|", 2)), "", ""][:3]
        if any(cells):
            if not all(cells[:needed]):
                raise refusal("cell.parts", "Line {line} needs three parts with | between them", line=str(number))
            yield cells
