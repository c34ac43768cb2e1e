from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from common.voices import said
from reading.inputs import InputError
from species import records
from species.admin.pages import require
from species.domain import limits
from species.domain.labels import label
from species.models import LimitProposal


@admin.register(LimitProposal)
class LimitProposalAdmin(admin.ModelAdmin):
    """`check_records --propose` fills this list. Deleting a proposal declines it."""

    list_display = ("plant", "source", "sites", "share_refused", "proposed")
    list_display_links = None
    list_filter = ("source",)
    list_select_related = ("species",)
    search_fields = ("species__botanical_name",)
    actions = ("accept",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: LimitProposal | None = None) -> bool:
        return False

    def has_accept_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("species.change_species")

    @admin.display(description=gettext_lazy("plant"), ordering="species__botanical_name")
    def plant(self, proposal: LimitProposal) -> str:
        url = reverse("admin:species_species_change", args=[proposal.species_id])
        return format_html('<a href="{}">{}</a>', url, proposal.species)

    @admin.display(description=gettext_lazy("share refused"), ordering="refused")
    def share_refused(self, proposal: LimitProposal) -> str:
        factor = proposal.limiting_factor and said(label(proposal.limiting_factor))
        return f"{proposal.refused / proposal.sites:.0%} {factor}"

    @admin.display(description=gettext_lazy("proposed"))
    def proposed(self, proposal: LimitProposal) -> str:
        words = said(limits.in_words(proposal.species.as_entry(), proposal.limits) or _("Already as wide"))
        if limits.is_suspect(proposal.refused, proposal.sites):
            return format_html("{} <strong>({})</strong>", words, said(limits.SUSPECT))
        return words

    @admin.action(description=gettext_lazy("Accept selected proposals"), permissions=["accept"])
    def accept(self, request: HttpRequest, queryset: QuerySet[LimitProposal]) -> None:
        accepted = 0
        for proposal in queryset:
            try:
                records.accept(proposal, require(request, "change"))
                accepted += 1
            except InputError as error:
                template = _("{species} was left alone. {why}.")
                messages.error(request, template.format(species=proposal.species, why=said(error.message)))
        template = _("Accepted {count}. Each can be reverted from its entry's history.")
        messages.success(request, template.format(count=accepted))
