"""The interactive docs, drawn from the OpenAPI document in the site's own style."""

import json
import re
from collections.abc import Iterator
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from api.errors import MEANINGS
from api.root import document
from common.failures import CODES
from wording.replies import Json

BOUNDS = {
    "minimum": "from {:,.10g}",
    "exclusiveMinimum": "over {:,.10g}",
    "maximum": "up to {:,.10g}",
    "maxLength": "up to {:,} characters",
    "maxItems": "up to {:,} items",
}


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html", _context())


@cache
def _context() -> Json:
    whole, groups = document(), dict[str, list[Json]]()
    for path, methods in whole["paths"].items():
        for method, operation in methods.items():
            groups.setdefault(operation["tags"][0], []).append(_operation(path, method, operation))
    schemas = [
        {"name": name, "description": _prose(schema), "fields": list(_fields(schema))}
        for name, schema in sorted(whole["components"]["schemas"].items())
        if "enum" not in schema
    ]
    errors = [(status, code, MEANINGS[status]) for status, code in CODES.items()]
    return {"info": whole["info"], "groups": list(groups.items()), "schemas": schemas, "errors": errors}


def _operation(path: str, method: str, operation: Json) -> Json:
    body = operation.get("requestBody", {}).get("content", {}).get("application/json")
    sent = body and _resolved(body["schema"])
    return {
        "id": operation["operationId"],
        "method": method.upper(),
        "path": path,
        "short_path": path.partition("/v1")[2],
        "summary": operation["summary"],
        "description": _prose(operation),
        "is_public": {} in operation["security"],
        "parameters": [
            each | {"type": _type(each["schema"]), "description": _prose(each)} for each in operation["parameters"]
        ],
        "body": body and {"description": _prose(sent), "fields": list(_fields(sent))},
        "example": body and json.dumps(body["example"], indent=2, ensure_ascii=False),
        "replies": [
            (status, _type(each["content"]["application/json"]["schema"]) if "content" in each else "no body")
            for status, each in operation["responses"].items()
            if status < 400
        ],
    }


def _resolved(schema: Json) -> Json:
    found: Json = document()["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    return found


def _fields(schema: Json, prefix: str = "") -> Iterator[Json]:
    for name, field in schema.get("properties", {}).items():
        is_required = name in schema.get("required", ())
        yield {"name": prefix + name, "type": _type(field), "description": _prose(field), "is_required": is_required}
        yield from _fields(field, f"{name}.")


def _type(schema: Json) -> SafeString:
    if "$ref" in schema:
        if "enum" in (named := _resolved(schema)):
            return _type(named)
        return format_html('<a href="#schema-{0}">{0}</a>', schema["$ref"].rpartition("/")[2])
    if "allOf" in schema:
        return _type(schema["allOf"][0])
    if "anyOf" in schema:
        return format_html_join(" or ", "{}", ([_type(each)] for each in schema["anyOf"]))
    if "enum" in schema:
        return format_html_join(" | ", "<code>{}</code>", ([each] for each in schema["enum"]))
    if "prefixItems" in schema:
        return format_html("[{}]", format_html_join(", ", "{}", ([_type(each)] for each in schema["prefixItems"])))
    kind = (
        format_html("list of {}", _type(schema["items"]))
        if "items" in schema
        else schema.get("format", schema.get("type", "any"))
    )
    bounds = ", ".join(words.format(schema[key]) for key, words in BOUNDS.items() if key in schema)
    return format_html("{} ({})" if bounds else "{}", kind, bounds)


def _prose(described: Json) -> SafeString:
    return mark_safe(re.sub("`([^`]+)`", r"<code>\1</code>", escape(described.get("description", ""))))
