"""What a curator can do to many entries at once."""

from typing import Any, cast

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from common.voices import said
from species import editing, exporting
from species.admin.pages import require
from species.domain.vocabulary import Status
from species.models import Species, SpeciesQuerySet
from species.pages import download

MAX_REFUSALS_SHOWN = 10


def export_all(request: HttpRequest, file_format: str) -> HttpResponse:
    require(request, "view")
    return _export(Species.objects.all(), file_format)


def _export(species: SpeciesQuerySet, file_format: str) -> HttpResponse:
    name = f"ecoecho-species-{timezone.localdate()}.{exporting.FORMATS[file_format]}"
    return download(exporting.export(species, file_format), name)


def _set_status(request: HttpRequest, queryset: SpeciesQuerySet, status: Status, summary: str) -> None:
    done, refused = 0, []
    for species in queryset.exclude(status=status).defer("embedding"):
        try:
            editing.set_status(species, status, cast(User, request.user))
            done += 1
        except editing.RefusedError as error:
            refused.append(_("{species} was left as it is. {why}.").format(species=species, why=said(error.message)))
    for why in refused[:MAX_REFUSALS_SHOWN]:
        messages.error(request, why)
    messages.info(request, summary.format(done=said(done), refused=said(len(refused))))


@admin.action(description=gettext_lazy("Publish selected species"), permissions=["change"])
def publish(model_admin: admin.ModelAdmin, request: HttpRequest, queryset: SpeciesQuerySet) -> None:
    _set_status(request, queryset, Status.PUBLISHED, _("{done} published, {refused} refused."))


@admin.action(description=gettext_lazy("Retire selected species"), permissions=["change"])
def retire(model_admin: admin.ModelAdmin, request: HttpRequest, queryset: SpeciesQuerySet) -> None:
    _set_status(request, queryset, Status.RETIRED, _("{done} retired, {refused} refused."))


@admin.action(description=gettext_lazy("Export selected species as CSV"), permissions=["view"])
def export_csv(model_admin: admin.ModelAdmin, request: HttpRequest, queryset: SpeciesQuerySet) -> HttpResponse:
    return _export(queryset, "csv")


@admin.action(description=gettext_lazy("Export selected species as XLSX"), permissions=["view"])
def export_xlsx(model_admin: admin.ModelAdmin, request: HttpRequest, queryset: SpeciesQuerySet) -> HttpResponse:
    return _export(queryset, "xlsx")


@admin.action(description=gettext_lazy("Export selected species as fixtures"), permissions=["view"])
def export_fixtures(model_admin: admin.ModelAdmin, request: HttpRequest, queryset: SpeciesQuerySet) -> HttpResponse:
    return _export(queryset, "fixtures")


ACTIONS: Any = (publish, retire, export_csv, export_xlsx, export_fixtures)
