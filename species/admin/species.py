from collections.abc import Callable
from functools import partial
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.db import connection, models
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from common.voices import said
from reading.folding import fold
from reading.inputs import InputError
from species import editing, presence
from species.admin import history, imports, photos, work_lists
from species.admin.pages import require
from species.domain import exports
from species.domain.entry import FIELD_GROUPS
from species.domain.vocabulary import Status
from species.forms import SpeciesForm, tick_boxes_for
from species.models import Species, SpeciesQuerySet
from species.pages import download
from species.seeding import shipped_folders

MAX_REFUSALS_SHOWN = 10


@admin.register(Species)
class SpeciesAdmin(admin.ModelAdmin):
    form = SpeciesForm
    list_display = ("botanical_name", "common_name", "form", "status", "is_reviewed")
    list_filter = (work_lists.NeedsFilter, "status", "form", "is_reviewed", "water_demand", work_lists.StateFilter)
    actions = ("publish", "retire", "export_csv", "export_xlsx", "export_fixtures")
    search_fields = ("name_keys", "family")
    prepopulated_fields = {"slug": ("botanical_name",)}
    readonly_fields = ("search_index", "reviewed_by", "reviewed_on")
    save_on_top = True
    fieldsets = (
        (gettext_lazy("Names"), {"fields": FIELD_GROUPS["names"]}),
        (gettext_lazy("Description"), {"fields": (*FIELD_GROUPS["text"], "search_index")}),
        (gettext_lazy("Shape"), {"fields": FIELD_GROUPS["shape"]}),
        (gettext_lazy("Climate"), {"fields": FIELD_GROUPS["climate"]}),
        (gettext_lazy("Ground"), {"fields": FIELD_GROUPS["ground"]}),
        (gettext_lazy("Range"), {"fields": FIELD_GROUPS["range"]}),
        (gettext_lazy("Toxicity and other care"), {"fields": FIELD_GROUPS["care"]}),
        (gettext_lazy("What it gives"), {"fields": FIELD_GROUPS["gives"]}),
        (gettext_lazy("Growing"), {"fields": FIELD_GROUPS["growing"]}),
        (gettext_lazy("As a crop"), {"fields": FIELD_GROUPS["crop"], "classes": ("collapse",)}),
        (
            gettext_lazy("Trust"),
            {"fields": (*FIELD_GROUPS["trust"], "is_reviewed", "reviewed_by", "reviewed_on", "as_opened")},
        ),
    )

    @admin.display(description=gettext_lazy("common name"))
    def common_name(self, species: Species) -> str:
        return species.common_names[0] if species.common_names else ""

    @admin.display(description=gettext_lazy("search index"))
    def search_index(self, species: Species) -> str:
        if not (species.pk and species.description):
            return _("Nothing to index yet.")
        if Species.objects.filter(pk=species.pk).with_stale_embedding().exists():
            return _("Waiting for the worker. Search does not reflect this description yet.")
        return _("Up to date ({model}).").format(model=species.embedding_model)

    @admin.action(description=gettext_lazy("Publish selected species"), permissions=["change"])
    def publish(self, request: HttpRequest, queryset: SpeciesQuerySet) -> None:
        _set_status(request, queryset, Status.PUBLISHED, _("{done} published, {refused} refused."))

    @admin.action(description=gettext_lazy("Retire selected species"), permissions=["change"])
    def retire(self, request: HttpRequest, queryset: SpeciesQuerySet) -> None:
        _set_status(request, queryset, Status.RETIRED, _("{done} retired, {refused} refused."))

    @admin.action(description=gettext_lazy("Export selected species as CSV"), permissions=["view"])
    def export_csv(self, request: HttpRequest, queryset: SpeciesQuerySet) -> HttpResponse:
        return _export(request, "csv", queryset)

    @admin.action(description=gettext_lazy("Export selected species as XLSX"), permissions=["view"])
    def export_xlsx(self, request: HttpRequest, queryset: SpeciesQuerySet) -> HttpResponse:
        return _export(request, "xlsx", queryset)

    @admin.action(description=gettext_lazy("Export selected species as fixtures"), permissions=["view"])
    def export_fixtures(self, request: HttpRequest, queryset: SpeciesQuerySet) -> HttpResponse:
        return _export(request, "fixtures", queryset)

    def formfield_for_dbfield(self, db_field: models.Field, request: HttpRequest, **kwargs: Any) -> forms.Field | None:
        return tick_boxes_for(db_field) or super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Species | None:
        species: Species | None = super().get_object(request, object_id, from_field)
        if species and request.method == "POST" and connection.in_atomic_block:
            # Read again under a lock, so that seeding cannot come between this read and the save.
            return Species.objects.select_for_update().filter(pk=species.pk).first()
        return species

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Species]:
        return super().get_queryset(request).defer("embedding")

    def get_search_results(
        self, request: HttpRequest, queryset: models.QuerySet[Species], search_term: str
    ) -> tuple[models.QuerySet[Species], bool]:
        return super().get_search_results(request, queryset, fold(search_term))

    def get_urls(self) -> list[URLPattern]:
        pages: dict[str, tuple[str, Callable[..., HttpResponse]]] = {
            "history": ("<int:pk>/history/", history.history),
            "photo": ("<int:pk>/photo/", photos.photograph),
            "revert": ("revert/<int:pk>/", history.revert),
            "import": ("import/", imports.upload),
            "preview": ("import/<int:pk>/", imports.preview),
            "work": ("work/", work_lists.overview),
            "embedding": ("work/embedding/", work_lists.embedding_progress),
            "regions": ("work/regions/", work_lists.thin_regions),
            **{name: (f"export/{name}/", partial(_export, file_format=name)) for name in exports.FORMATS},
        }
        own = [
            path(route, self.admin_site.admin_view(view), name=f"species_species_{name}")
            for name, (route, view) in pages.items()
        ]
        return own + [url for url in super().get_urls() if url.name != "species_species_history"]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        species = kwargs.get("obj")
        if species and self.has_change_permission(request, species):
            context["also_editing"] = presence.update(species.pk, cast(User, request.user), is_here=True)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Species, form: SpeciesForm, change: bool) -> None:
        curator = cast(User, request.user)
        editing.save_edit(obj, curator, is_reviewed=form.review_mark)
        presence.update(obj.pk, curator, is_here=False)
        if form.changed_meanwhile:
            template = _("Someone else changed {fields} while you were editing. Both edits were kept.")
            messages.warning(request, template.format(fields=", ".join(form.changed_meanwhile)))


def _export(request: HttpRequest, file_format: str, chosen: SpeciesQuerySet | None = None) -> HttpResponse:
    if chosen is None:
        require(request, "view")
        chosen = Species.objects.all()
    name = f"ecoecho-species-{timezone.localdate()}.{exports.FORMATS[file_format]}"
    return download(exports.export(chosen.entries(), file_format, shipped_folders()), name)


def _set_status(request: HttpRequest, queryset: SpeciesQuerySet, status: Status, summary: str) -> None:
    done, refused = 0, []
    for species in queryset.exclude(status=status):
        try:
            editing.set_status(species, status, cast(User, request.user))
            done += 1
        except InputError as error:
            refused.append(_("{species} was left as it is. {why}.").format(species=species, why=said(error.message)))
    for why in refused[:MAX_REFUSALS_SHOWN]:
        messages.error(request, why)
    messages.info(request, summary.format(done=said(done), refused=said(len(refused))))
