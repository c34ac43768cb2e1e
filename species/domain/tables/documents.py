"""JSON, and the files of fixtures/, laid out as a table: one row an object, one column a key."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from reading.inputs import InputError, printable
from species.domain import fixture_files
from species.domain.cells import defused, exact_cell
from species.domain.entry import FIELD_NAMES, MalformedEntryError, as_plain_data
from species.domain.tables.table import MAX_COLUMNS, IsHeading, Limits, Row, Table, tidy, under_header

MAX_DEPTH = 4
_KEPT_WHOLE = ("sources", "local_names")
_BETWEEN_VALUES = re.compile(r"[\s,]*")
# Strings come first, so that what looks like a comment inside one is left alone.
_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_COMMENT, _LAST_COMMA = re.compile(rf"{_STRING}|//[^\n]*|/\*[^/]*\*/"), re.compile(rf"{_STRING}|,(?=\s*[\]}}])")


class _BrokenError(InputError):
    pass


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(?://[^\n]*\s*)*+(\{|\[\s*(?:[\[\]{"/]))', text[:2000]))


def read_json(text: str, is_heading: IsHeading, limits: Limits) -> Table:
    try:
        values = list(_values(text, limits))
    except _BrokenError:
        for slip in (_COMMENT, _LAST_COMMA):
            text = slip.sub(lambda match: match[1] or "", text)
        values = list(_values(text, limits))
    items = _items(values[0], is_heading) if len(values) == 1 else values
    limits.check_rows(len(items))
    if items and all(isinstance(item, list) for item in items):
        rows = (Row(number, list(map(_text, item))) for number, item in enumerate(items, 1))
        return under_header(rows, is_heading, limits)
    flat = [dict(_flattened(item if isinstance(item, dict) else {"botanical name": item})) for item in items]
    header = list(dict.fromkeys(key for item in flat for key in item))
    if len(header) > MAX_COLUMNS:
        raise InputError(f"The file has more than the limit of {MAX_COLUMNS:,} different keys.")
    rows = (Row(number, [item.get(key, "") for key in header]) for number, item in enumerate(flat, 1))
    return _with_header(header, rows, limits)


def read_fixtures(files: Iterable[tuple[str, str]], limits: Limits) -> Table:
    """`files` are names with their text. Rows count the files."""

    def rows() -> Iterator[Row]:
        for number, (name, text) in enumerate(files, 1):
            try:
                data = as_plain_data(fixture_files.load(text))
            except MalformedEntryError as error:
                yield Row(number, ["", name], f"{name}: {error}")
            else:
                yield Row(number, [defused(tidy(exact_cell(field, data[field]))) for field in FIELD_NAMES])

    return _with_header(list(FIELD_NAMES), rows(), limits)


def _with_header(header: list[str], rows: Iterable[Row], limits: Limits) -> Table:
    def with_header() -> Iterator[Row]:
        yield Row(0, header)
        yield from rows

    return under_header(with_header(), lambda cell: False, limits)


def _values(text: str, limits: Limits) -> Iterator[Any]:
    """One value, or one a line."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)
    position, count = len(text) - len(text.lstrip()), 0
    while position < len(text):
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise _BrokenError(
                f"The JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}."
            ) from None
        except InputError:
            raise
        except (RecursionError, ValueError):
            raise InputError("The JSON is nested too deeply, or holds a number too long to read.") from None
        if between := _BETWEEN_VALUES.match(text, position):
            position = between.end()
        limits.check_rows(count := count + 1)
        yield value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if result.setdefault(key, value) != value and value is not result[key]:
            raise InputError(f"The JSON gives “{printable(key)}” twice in one object, with different values.")
    return result


def _items(value: Any, is_heading: IsHeading) -> list[Any]:
    """The records, whether they stand alone, in a list, in a wrapper or under their names."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if sum(map(is_heading, value)) < 2:
        lists = [
            key for key, inner in value.items() if isinstance(inner, list) and _holds_records(inner, key, is_heading)
        ]
        if len(lists) > 1:
            raise InputError(f"The JSON holds several lists ({printable(', '.join(lists))}). Keep only the plants.")
        if lists:
            return list(value[lists[0]])
        if value and all(isinstance(inner, dict) for inner in value.values()):
            if len(value) == 1 and " " not in next(iter(value)):
                return _items(next(iter(value.values())), is_heading)
            return [{"name": key, **inner} for key, inner in value.items()]
    return [value]


def _holds_records(items: list[Any], key: str, is_heading: IsHeading) -> bool:
    return is_heading(key) or any(isinstance(item, dict) and any(map(is_heading, item)) for item in items[:10])


def _flattened(item: dict[str, Any], prefix: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    for key, value in item.items():
        if isinstance(value, dict) and key not in _KEPT_WHOLE and depth < MAX_DEPTH:
            yield from _flattened(value, f"{prefix}{key} ", depth + 1)
        else:
            yield tidy(prefix + key), _text(value)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or value in ([], {}):
        return ""
    return tidy(json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else str(value))
