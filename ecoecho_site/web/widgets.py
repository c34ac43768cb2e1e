"""Draws forms' fields. Django's templates for them include one another, which made them a fifth of a search's time."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import Any

from django.forms.renderers import DjangoTemplates
from django.http import HttpRequest
from django.utils.safestring import SafeData, mark_safe

Widget = Mapping[str, Any]

_FOLDER = "django/forms/widgets"
_INPUTS = {f"{_FOLDER}/{name}.html" for name in ("text", "search", "date", "hidden", "checkbox")}


class WidgetRenderer(DjangoTemplates):
    """Writes the commonest widgets directly. A test holds them to what Django's templates give."""

    def render(self, template_name: str, context: dict[str, Any], request: HttpRequest | None = None) -> str:
        if template_name in _INPUTS:
            return mark_safe(_input(context["widget"]))
        if template_name == f"{_FOLDER}/select.html":
            return mark_safe("".join(_select(context["widget"])))
        return super().render(template_name, context, request)


def _input(widget: Widget) -> str:
    value = {} if widget["value"] is None else {"value": widget["value"]}
    return f"<input{_attributes({'type': widget['type'], 'name': widget['name'], **value, **widget['attrs']})}>"


def _select(widget: Widget) -> Iterator[str]:
    yield f"<select{_attributes({'name': widget['name'], **widget['attrs']})}>"
    for group, options, _ in widget["optgroups"]:
        yield f'<optgroup label="{_text(group)}">' if group else ""
        for option in options:
            yield f'<option value="{_text(option["value"])}"{_attributes(option["attrs"])}>'
            yield f"{_text(option['label'])}</option>"
        yield "</optgroup>" if group else ""
    yield "</select>"


def _attributes(attributes: Mapping[str, object]) -> str:
    given = ((name, value) for name, value in attributes.items() if value is not False)
    return "".join(f" {name}" if value is True else f' {name}="{_text(value)}"' for name, value in given)


def _text(value: object) -> str:
    return str(value) if isinstance(value, SafeData) else escape(str(value))
