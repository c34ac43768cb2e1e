import uuid
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import date
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.middleware import HtmxDetails

from accounts.preferences import look_at
from climate.services import today_at
from common.editing import EditForm
from common.voices import said
from gardens import services
from gardens.forms import GARDEN_GONE, PlantingForm, SavedPlantForm, SavePlantForm
from gardens.models import Garden, Planting, SavedPlant
from gardens.readers import gardens_of
from gardens.views import owned
from reading.inputs import InputError
from species.models import Species

form_methods = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@form_methods
def save(request: HttpRequest, slug: str) -> HttpResponse:
    species = get_object_or_404(Species.objects.published(), slug=slug)
    form = SavePlantForm(request.POST or None, gardens_of(request), slug)
    context: dict[str, Any] = {"slug": slug, "name": species.as_entry().common_name, "form": form}
    if form.is_valid():
        garden, count, note = (form.cleaned_data[name] for name in ("garden", "count", "note"))
        try:
            saved, is_new = services.save_plant(garden, species, count, note)
        except InputError as error:
            form.add_error(error.field, said(error.message))
        except Garden.DoesNotExist:
            form.add_error("garden", GARDEN_GONE)
        else:
            if not HtmxDetails(request):
                return redirect(saved)
            look_at(request, garden.where.country)
            warnings = saved.as_garden_plant().warnings(services.site_of(garden), garden.conditions)
            context |= {"saved": saved, "is_new": is_new, "warnings": warnings}
    template = "gardens/_save.html" if HtmxDetails(request) else "gardens/save.html"
    return render(request, template, context, status=HTTPStatus.BAD_REQUEST if form.errors else None)


@never_cache
@form_methods
@owned.under_lock("saved_plants", SavedPlantForm)
def edit(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    saved = owned.saved_plant(request, pk)
    form = SavedPlantForm(request.POST or None, initial={"count": saved.count, "note": saved.note})
    if form.is_valid():
        saved.count, saved.note = form.cleaned_data["count"], form.cleaned_data["note"]
        saved.save(update_fields=["count", "note"])
        return redirect(saved)
    return _form_page(request, form, saved.common_name, saved, "saved-plant-delete", saved)


@never_cache
@require_http_methods(["GET", "POST"])
@owned.under_lock("saved_plants")
def delete(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    saved = owned.saved_plant(request, pk)
    if request.method == "GET":
        what = _("%(plant)s in “%(garden)s”, with its note and its plantings.")
        what %= {"plant": saved.common_name, "garden": saved.garden.name}
        return render(request, "confirm.html", {"title": _("Delete this plant?"), "what": what, "back": saved})
    saved.delete()
    messages.success(request, _("%(plant)s was deleted.") % {"plant": saved.common_name})
    return redirect(saved.garden)


@require_POST
@owned.under_lock("saved_plants")
def acknowledge(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    saved = owned.saved_plant(request, pk)
    services.acknowledge(saved, request.POST.get("shown", ""))
    return redirect(saved)


@never_cache
@form_methods
@owned.under_lock("saved_plants", PlantingForm)
def add_planting(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    saved = owned.saved_plant(request, pk)
    today = today_at(saved.garden.where)
    initial = {"planted_on": today.isoformat(), "planted": saved.as_garden_plant().to_plant or 1}
    form = PlantingForm(request.POST or None, today, initial=initial)
    if form.is_valid():
        try:
            services.add_planting(saved, **form.cleaned_data)
        except InputError as error:
            form.add_error(None, said(error.message))
        else:
            return redirect(saved)
    return _form_page(request, form, _("Record a planting of %(plant)s") % {"plant": saved.common_name}, saved)


@never_cache
@form_methods
@owned.under_lock("saved_plants__plantings", PlantingForm)
def edit_planting(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    planting = owned.planting(request, pk)
    saved = planting.saved_plant
    initial = {"planted_on": planting.planted_on.isoformat(), "planted": planting.planted, "alive": planting.alive}
    form = PlantingForm(request.POST or None, today_at(saved.garden.where), initial=initial)
    if form.is_valid():
        Planting(pk=planting.pk, saved_plant=saved, **form.cleaned_data).save(force_update=True)
        return redirect(saved)
    title = _("A planting of %(plant)s") % {"plant": saved.common_name}
    return _form_page(request, form, title, saved, "planting-delete", planting)


@never_cache
@require_http_methods(["GET", "POST"])
@owned.under_lock("saved_plants__plantings")
def delete_planting(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    planting = owned.planting(request, pk)
    saved = planting.saved_plant
    if request.method == "GET":
        what = _("%(count)s of %(plant)s, planted on %(day)s.")
        what %= {"count": said(planting.planted), "plant": saved.common_name, "day": date(planting.planted_on, "d F Y")}
        return render(request, "confirm.html", {"title": _("Delete this planting?"), "what": what, "back": saved})
    planting.delete()
    return redirect(saved)


def _form_page(
    request: HttpRequest, form: EditForm, title: str, saved: SavedPlant, delete_route: str = "", row: object = None
) -> HttpResponse:
    context = {"form": form, "title": title, "saved": saved, "delete_route": delete_route, "row": row}
    return render(request, "gardens/form.html", context, status=form.status)
