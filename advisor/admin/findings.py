"""Findings and metrics: what relationships are built from."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.http import HttpRequest
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from advisor import knowledge
from advisor.domain.invariants import problems_of
from advisor.models import Finding, Metric
from advisor.tasks.evidence import embed_stale_evidence
from common import background
from common.voices import said


class KeyedAdmin(admin.ModelAdmin):
    """A release finds its rows by key. Were one renamed or deleted, the next would bring it back."""

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        return (*super().get_readonly_fields(request, obj), *(["key"] if obj else []))

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(obj) and not obj.shipped_digest and super().has_delete_permission(request, obj)


class EmbeddedAdmin(KeyedAdmin):
    def save_model(self, request: HttpRequest, obj: Any, form: forms.ModelForm, change: bool) -> None:
        obj.embedding_model = ""
        super().save_model(request, obj, form, change)
        transaction.on_commit(lambda: background.send(embed_stale_evidence))


class FindingForm(forms.ModelForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in {"evidence", "read_in"} & self.fields.keys():
            self.fields[name].required = True

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        super().clean()
        if not data.get("section") and not data.get("page"):
            self.add_error("section", _("Give the section or the page, so that a reader can check it."))
        known = knowledge.current()
        if "text" in data and (old := known.findings.get(self.instance.key)):
            edited = replace(known, findings={**known.findings, old.key: old.model_copy(update={"text": data["text"]})})
            for each in known.relationships.values():
                for problem in sorted(map(said, set(problems_of(each, edited)) - set(problems_of(each, known)))):
                    self.add_error("text", _("Change “{title}” first. {why}").format(title=each.title, why=problem))
        return data


@admin.register(Finding)
class FindingAdmin(EmbeddedAdmin):
    form = FindingForm
    fields = ("key", "document", "section", "page", "text", "evidence", "read_in", "is_model_written")
    list_display = ("key", "opening", "document")
    list_filter = ("evidence", "is_model_written")
    list_select_related = ("document",)
    search_fields = ("key", "text", "document__short_name")

    @admin.display(description=gettext_lazy("text"))
    def opening(self, finding: Finding) -> str:
        return Truncator(finding.text).chars(120)


@admin.register(Metric)
class MetricAdmin(KeyedAdmin):
    list_display = ("name", "improved", "problem_when")
    search_fields = ("key", "name")
