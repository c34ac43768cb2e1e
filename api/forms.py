"""Has the pages' forms judge what the API is sent, so that both accept the same things."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import QueryDict

from climate.places import UnclearPlaceError
from reading.inputs import InputError
from wording.messages import message, verbatim


def as_posted(values: Mapping[str, Any]) -> QueryDict:
    data = QueryDict(mutable=True)
    for name, value in values.items():
        data.setlist(name, [as_typed(each) for each in (value if isinstance(value, list) else [value])])
    return data


def as_typed(value: object) -> str:
    """A float is given many decimals, since our readers refuse "1.250" as having two meanings."""
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.10f}"
    return "" if value is None else str(value)


def cleaned(form: forms.Form) -> dict[str, Any]:
    if form.is_valid():
        return form.cleaned_data
    field, [error, *_] = next(iter(form.errors.as_data().items()))
    said = verbatim(error.messages[0])
    if error.code == "required":
        said = message("api.empty", "“{field}” cannot be empty.", field=field)
    if choices := getattr(form, "place_choices", None):
        raise UnclearPlaceError(said, choices)
    raise InputError(said, None if field == NON_FIELD_ERRORS else field)
