"""JSON laid out as a table: one row an object, one column a key."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from reading.inputs import InputError, printable, refusal
from reading.tables.cells import tidy
from reading.tables.table import MAX_COLUMNS, Limits, Row, Subject, Table, under_header, with_header
from wording.messages import marked

MAX_DEPTH = 4
_NEXT_VALUE = re.compile(r"\S")


def is_json(text: str) -> bool:
    """Or is meant to be, though it has comments."""
    return bool(re.match(r'\s*(?://[^\n]*\s*)*+(\{|\[\s*(?:[\[\]{"/]))', text[:2000]))


def read_json(text: str, subject: Subject) -> Table:
    values = list(_values(text, subject.limits))
    items = _items(values[0], subject.is_heading) if len(values) == 1 else values
    subject.limits.check_rows(len(items))
    if items and all(isinstance(item, list) for item in items):
        return under_header((Row(number, list(map(_text, item))) for number, item in enumerate(items, 1)), subject)
    records = (item if isinstance(item, dict) else {subject.chief_heading: item} for item in items)
    flat = [dict(_flattened(record, subject)) for record in records]
    header = list(dict.fromkeys(key for item in flat for key in item))
    if len(header) > MAX_COLUMNS:
        raise refusal("table.keys", "The file has more than the limit of {most} different keys.", most=MAX_COLUMNS)
    rows = (Row(number, [item.get(key, "") for key in header]) for number, item in enumerate(flat, 1))
    return with_header(header, rows, subject.limits)


def _values(text: str, limits: Limits) -> Iterator[Any]:
    """One value, or one a line."""
    decoder, end, count = json.JSONDecoder(object_pairs_hook=_without_repeats), 0, 0
    while start := _NEXT_VALUE.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            where = {"line": str(error.lineno), "column": str(error.colno), "fault": error.msg.removesuffix(" at")}
            template = marked("The JSON is broken at line {line}, column {column}: {fault}.")
            raise refusal("table.json", template, **where) from None
        except InputError:
            raise
        except (RecursionError, ValueError):
            raise refusal("table.deep", "The JSON is nested too deeply, or holds a number too long to read.") from None
        limits.check_rows(count := count + 1)
        yield value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if result.setdefault(key, value) != value and value is not result[key]:
            template = marked("The JSON gives “{key}” twice in one object, with different values.")
            raise refusal("table.repeated_key", template, key=printable(key))
    return result


def _items(value: Any, is_heading: Callable[[str], bool]) -> list[Any]:
    """The records, whether they stand alone, in a list, in a wrapper or under their names."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if sum(map(is_heading, value)) < 2:
        lists = [
            key for key, inner in value.items() if isinstance(inner, list) and _holds_records(inner, key, is_heading)
        ]
        if len(lists) > 1:
            template = marked("The JSON holds several lists ({keys}). Keep only the one that is to be read.")
            raise refusal("table.several_lists", template, keys=printable(", ".join(lists)))
        if lists:
            return list(value[lists[0]])
        if value and all(isinstance(inner, dict) for inner in value.values()):
            if len(value) == 1 and " " not in next(iter(value)):
                return _items(next(iter(value.values())), is_heading)
            return [{"name": key, **inner} for key, inner in value.items()]
    return [value]


def _holds_records(items: list[Any], key: str, is_heading: Callable[[str], bool]) -> bool:
    return is_heading(key) or any(isinstance(item, dict) and any(map(is_heading, item)) for item in items[:10])


def _flattened(item: dict[str, Any], subject: Subject, prefix: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    for key, value in item.items():
        if isinstance(value, dict) and key not in subject.kept_whole and depth < MAX_DEPTH:
            yield from _flattened(value, subject, f"{prefix}{key} ", depth + 1)
        else:
            yield tidy(prefix + key), _text(value)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or value in ([], {}):
        return ""
    return tidy(json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else str(value))
