"""The one place that answers 404 for somebody else's garden."""

import uuid
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django import forms
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from accounts.preferences import look_at
from gardens.models import Garden, GardenQuerySet, Planting, SavedPlant

View = Callable[..., HttpResponse]


def _gardens(request: HttpRequest, lock: bool, **holding: uuid.UUID) -> GardenQuerySet:
    """Whatever changes a garden or its plants takes the garden's lock first, and only then reads what it changes."""
    gardens = Garden.objects.for_user(request.user)
    if lock:
        list(gardens.filter(**holding).select_for_update(of=["self"]).values("pk"))
    return gardens


def garden(request: HttpRequest, pk: uuid.UUID, *, lock: bool = False, with_plants: bool = False) -> Garden:
    gardens = _gardens(request, lock, pk=pk)
    found = get_object_or_404(gardens.with_plants() if with_plants else gardens, pk=pk)
    look_at(request, found.where.country)
    return found


def saved_plant(request: HttpRequest, pk: uuid.UUID, *, lock: bool = False) -> SavedPlant:
    return get_object_or_404(SavedPlant, garden__in=_gardens(request, lock, saved_plants=pk), pk=pk)


def planting(request: HttpRequest, pk: uuid.UUID, *, lock: bool = False) -> Planting:
    gardens = _gardens(request, lock, saved_plants__plantings=pk)
    return get_object_or_404(Planting, saved_plant__garden__in=gardens, pk=pk)


def changes(find: Callable[..., object], form: type[forms.Form] = forms.Form) -> Callable[[View], View]:
    """The view is given the row that `pk` names. If a post finds it gone, what was typed into `form` is given back."""

    def decorate(view: View) -> View:
        @require_http_methods(["GET", "HEAD", "POST"])
        @wraps(view)
        def with_row(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
            if request.method != "POST":
                return view(request, find(request, pk))
            try:
                with transaction.atomic():
                    return view(request, find(request, pk, lock=True))
            except Http404:
                typed = [
                    (field.label, text)
                    for name, field in form.base_fields.items()
                    if isinstance(field.widget, forms.TextInput) and (text := request.POST.get(name))
                ]
                return render(request, "gardens/gone.html", {"typed": typed}, status=HTTPStatus.NOT_FOUND)

        return with_row

    return decorate
