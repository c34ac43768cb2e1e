"""The one place that answers 404 for somebody else's garden."""

import uuid
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django import forms
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.preferences import look_at
from gardens.models import Garden, Planting, SavedPlant

View = Callable[..., HttpResponse]


def garden(request: HttpRequest, pk: uuid.UUID, *, with_plants: bool = True) -> Garden:
    gardens = Garden.objects.for_user(request.user)
    found = get_object_or_404(gardens.with_plants() if with_plants else gardens, pk=pk)
    look_at(request, found.where.country)
    return found


def saved_plant(request: HttpRequest, pk: uuid.UUID) -> SavedPlant:
    return get_object_or_404(SavedPlant, garden__in=Garden.objects.for_user(request.user), pk=pk)


def planting(request: HttpRequest, pk: uuid.UUID) -> Planting:
    return get_object_or_404(Planting, saved_plant__garden__in=Garden.objects.for_user(request.user), pk=pk)


def lock(request: HttpRequest, **lookup: object) -> None:
    """Whatever changes a garden or its plants takes the garden's lock first, and only then reads what it changes."""
    list(Garden.objects.for_user(request.user).filter(**lookup).select_for_update(of=["self"]).values("pk"))


def under_lock(lookup: str, form: type[forms.Form] = forms.Form) -> Callable[[View], View]:
    """For a view that changes what `pk` names. If that has gone, what was typed into `form` is given back."""

    def decorate(view: View) -> View:
        @wraps(view)
        def locked(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if request.method != "POST" or "pk" not in arguments:
                return view(request, **arguments)
            try:
                with transaction.atomic():
                    lock(request, **{lookup: arguments["pk"]})
                    return view(request, **arguments)
            except Http404:
                typed = [
                    (field.label, text)
                    for name, field in form.base_fields.items()
                    if isinstance(field.widget, forms.TextInput) and (text := request.POST.get(name))
                ]
                return render(request, "gardens/gone.html", {"typed": typed}, status=HTTPStatus.NOT_FOUND)

        return locked

    return decorate
