"""Reads a request's JSON, and refuses what no field could use and PostgreSQL could not store."""

import json
import re
from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest
from ninja.parser import Parser

from reading.inputs import InputError, printable

MAX_DEPTH = 10
# The fullest plan has under half as many.
MAX_VALUES = 50_000
# Past this, JSON's readers disagree on a number's value.
MAX_NUMBER = 2**53
TOO_DEEP = f"The body is nested more than {MAX_DEPTH} deep."


class BodyParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        """Whatever the Content-Type, since `curl -d` calls everything a form."""
        return read_json(request.body)


def read_json(content: bytes) -> Any:
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"The body is not valid JSON: {error.msg.removesuffix(' at')} at {where}.") from None
    except UnicodeDecodeError:
        raise InputError("The body is not UTF-8 text.") from None
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except ValueError:
        raise InputError("The body holds a number that is too large.") from None
    for count, (field, value) in enumerate(_values(data, None, 0)):
        if count >= MAX_VALUES:
            raise InputError(f"The body holds more than {MAX_VALUES:,} keys and values.")
        if fault := _fault(value):
            name = field and printable(field)
            raise InputError(f"“{name}” {fault}." if name else f"The body {fault}.", name)
    return data


def _values(value: object, field: str | None, depth: int) -> Iterator[tuple[str | None, object]]:
    """Each key and value, with the field that it is in."""
    if depth > MAX_DEPTH:
        raise InputError(TOO_DEEP)
    yield field, value
    if isinstance(value, dict):
        for key, each in value.items():
            yield None, key
            yield from _values(each, key, depth + 1)
    elif isinstance(value, list):
        for each in value:
            yield from _values(each, field, depth + 1)


def _fault(value: object) -> str | None:
    if isinstance(value, str) and "\0" in value:
        return "contains a NUL character"
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        return "is not valid Unicode text"
    # Written so that NaN fails it.
    if isinstance(value, int | float) and not abs(value) <= MAX_NUMBER:
        return "holds NaN, or a number that is too large"
    return None
