"""Relationships, and the findings and metrics that they are built from. Each is held to the shipped ones' checks."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import admin
from django.db import models, transaction
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from advisor import knowledge
from advisor.domain import knowledge as records
from advisor.domain.facts import FACTS, Choice, Fact, Number
from advisor.domain.invariants import problems_of
from advisor.models import Finding, Limit, Link, Metric, Relationship
from advisor.tasks.evidence import embed_stale_evidence
from common import background
from common.voices import said

SHORT_TEXT: dict[Any, Any] = {models.TextField: {"widget": forms.Textarea({"rows": 3, "class": "vLargeTextField"})}}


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


def _record(row: models.Model, kind: type[knowledge.RecordT], **lists: list[Any]) -> knowledge.RecordT:
    """Of a row that is not saved yet. It names other rows by their keys, and what is blank takes its default."""
    given = {name: value for name in kind.model_fields if name not in lists and (value := getattr(row, name))}
    return kind(**{name: getattr(value, "key", value) for name, value in given.items()}, **lists)


class RelationshipForm(forms.ModelForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.parts: dict[Any, list[Any]] = {}
        # The instance is all that the admin shares between this form and its inlines.
        self.instance.admin_form = self

    def problems(self) -> list[str]:
        """One that is retired may be left faulty, and is checked when it comes back."""
        if len(self.parts) < len(RelationshipAdmin.inlines) or not self.is_valid() or not self.instance.is_active:
            return []
        lists = {name: sorted(each.key for each in self.cleaned_data[name]) for name in ("moves", "more_findings")}
        lists["limits"] = [_record(each, records.Limit) for each in self.parts[Limit]]
        lists["links"] = [_record(each, records.Link) for each in self.parts[Link]]
        record = _record(self.instance, records.Relationship, **lists)
        return list(map(said, problems_of(record, knowledge.current())))


class PartsFormSet(forms.BaseInlineFormSet):
    """The admin cleans the main form and then each inline in turn, so the last inline can check the whole."""

    def clean(self) -> None:
        super().clean()
        whole: RelationshipForm = self.instance.admin_form
        kept = [form for form in self.forms if not form.cleaned_data.get("DELETE")]
        if any(form.errors for form in kept):
            return
        whole.parts[self.model] = [form.instance for form in kept if form.cleaned_data]
        if problems := whole.problems():
            whole.add_error(None, forms.ValidationError(problems))
            raise forms.ValidationError(_("Nothing was saved. The reasons are at the top of the page."))


class PartInline(admin.StackedInline):
    formset = PartsFormSet
    formfield_overrides = SHORT_TEXT
    extra = 0


class LimitInline(PartInline):
    model = Limit


class LinkInline(PartInline):
    model = Link


def _values(fact: Fact) -> str:
    if isinstance(fact, Number):
        return _("a number from {least:g} to {most:g}").format(least=fact.least, most=fact.most)
    return ", ".join(fact.options) if isinstance(fact, Choice) else _("yes or no")


@admin.register(Relationship)
class RelationshipAdmin(EmbeddedAdmin):
    form = RelationshipForm
    inlines = (LimitInline, LinkInline)
    formfield_overrides = SHORT_TEXT
    list_display = ("title", "practice", "theme", "when", "is_active")
    list_filter = ("is_active", "theme", "practice")
    search_fields = ("key", "title", "action", "when")
    # Not autocomplete_fields: a screen reader gets no names from that widget.
    filter_horizontal = ("more_findings", "moves")
    readonly_fields = ("writing_a_condition",)
    save_on_top = True
    fieldsets = (
        (None, {"fields": ("key", "title", "is_active", "practice", "theme")}),
        (gettext_lazy("Where it applies"), {"fields": ("when", "writing_a_condition")}),
        (gettext_lazy("Advice"), {"fields": ("action", "mechanism", "moves", "trade_off", "plant_query", "mix")}),
        (
            gettext_lazy("Evidence"),
            {"fields": ("finding", "more_findings", "effect", "time_horizon", "studied", "studied_when")},
        ),
    )

    @admin.display(description=gettext_lazy("writing a condition"))
    def writing_a_condition(self, relationship: Relationship) -> str:
        facts = ((key, said(fact.label), _values(fact)) for key, fact in FACTS.items())
        return format_html(
            "<code>land_use in (cropland, orchard) and (soil_ph &lt; 5.5 or erosion) and not irrigated</code>"
            "<details><summary>{}</summary><dl>{}</dl></details>",
            _("The facts"),
            format_html_join("", "<dt>{}</dt><dd>{}: {}</dd>", facts),
        )
