"""The JSON bodies of requests and replies: how they are described, read and written."""

import json
import re
from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja.parser import Parser
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from reading.inputs import InputError, printable, refusal
from wording.messages import marked, message
from wording.replies import Json

MAX_DEPTH = 10
# The fullest plan has under half as many.
MAX_VALUES = 50_000
# Past this, JSON's readers disagree on a number's value.
MAX_NUMBER = 2**53
TOO_DEEP = message("body.deep", "The body is nested more than {most} deep.", most=MAX_DEPTH)
_ANYTHING = TypeAdapter[Any](Any)


def doc(description: str, **options: Any) -> Any:
    return Field(description=description, **options)


def example(**value: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [value]})


class Sent(BaseModel):
    """A request's body. A misspelt field is refused."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True)

    def given(self) -> Json:
        return self.model_dump(exclude_unset=True)


def reply(data: BaseModel | Json, status: int = 200) -> HttpResponse:
    # Django's encoder, whose times stop at the millisecond.
    return JsonResponse(_ANYTHING.dump_python(data), status=status, json_dumps_params={"ensure_ascii": False})


def nothing() -> HttpResponse:
    return HttpResponse(status=204)


class BodyParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        """Whatever the Content-Type, since `curl -d` calls everything a form."""
        return read_json(request.body)


def read_json(content: bytes) -> Any:
    """Refuses what no field could use and PostgreSQL could not store."""
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        where = {"fault": error.msg.removesuffix(" at"), "line": str(error.lineno), "column": str(error.colno)}
        template = marked("The body is not valid JSON: {fault} at line {line}, column {column}.")
        raise refusal("body.json", template, **where) from None
    except UnicodeDecodeError:
        raise refusal("body.encoding", "The body is not UTF-8 text.") from None
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except ValueError:
        raise refusal("body.number", "The body holds a number that is too large.") from None
    for count, (field, value) in enumerate(_values(data, None, 0)):
        if count >= MAX_VALUES:
            raise refusal("body.values", "The body holds more than {most} keys and values.", most=MAX_VALUES)
        if fault := _fault(value):
            name = field and printable(field)
            what = message("body.field", "“{name}”", name=name) if name else message("body.whole", "The body")
            raise refusal(*fault, name, what=what)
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


def _fault(value: object) -> tuple[str, str] | None:
    if isinstance(value, str) and "\0" in value:
        return "body.nul", marked("{what} contains a NUL character.")
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        return "body.not_unicode", marked("{what} is not valid Unicode text.")
    # Written so that NaN fails it.
    if isinstance(value, int | float) and not abs(value) <= MAX_NUMBER:
        return "body.nan", marked("{what} holds NaN, or a number that is too large.")
    return None
