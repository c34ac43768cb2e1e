"""A relationship is saved only if it passes, with its limits and links, the checks that shipped ones do."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from advisor import knowledge
from advisor.admin.findings import EmbeddedAdmin
from advisor.domain.facts import FACTS, Choice, Fact, Number
from advisor.domain.invariants import problems_of
from advisor.models import Limit, Link, Relationship
from common.voices import said

SHORT_TEXT: dict[Any, Any] = {models.TextField: {"widget": forms.Textarea({"rows": 3, "class": "vLargeTextField"})}}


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
        data = self.cleaned_data
        record = self.instance.record_with(data["moves"], data["more_findings"], self.parts[Limit], self.parts[Link])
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
        return format_html(
            "<code>land_use in (cropland, orchard) and (soil_ph &lt; 5.5 or erosion) and not irrigated</code>"
            "<details><summary>{}</summary><dl>{}</dl></details>",
            _("The facts"),
            format_html_join(
                "", "<dt>{}</dt><dd>{}: {}</dd>", ((k, said(f.label), _values(f)) for k, f in FACTS.items())
            ),
        )
