"""An entry's changes, and taking one back."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from common.voices import said
from reading.inputs import InputError
from species import editing
from species.admin.pages import page, require
from species.domain.differences import changes_between, in_words
from species.domain.entry import as_plain_data
from species.models import Revision, Species

PAGE_SIZE = 25


def history(request: HttpRequest, pk: int) -> HttpResponse:
    require(request, "view")
    species = get_object_or_404(Species, pk=pk)
    revisions = Paginator(species.revisions.select_related("author"), PAGE_SIZE).get_page(request.GET.get("page"))
    rows = [(revision, in_words(revision.changes)) for revision in revisions]
    title = _("History of {species}").format(species=species)
    return page(request, "history", title, species=species, revisions=revisions, rows=rows)


def revert(request: HttpRequest, pk: int) -> HttpResponse:
    curator = require(request, "change")
    revision = get_object_or_404(Revision.objects.exclude(changes={}), pk=pk)
    species = revision.species
    latest = str(species.revisions.latest("pk").pk)
    if request.method == "POST" and request.POST.get("latest") != latest:
        messages.warning(request, _("The entry has changed since you opened this page. Check what reverting now does."))
    elif request.method == "POST":
        try:
            editing.revert(revision, curator, and_later="and_later" in request.POST)
        except InputError as error:
            template = _("Nothing was reverted, because the entry would no longer be valid. {why}.")
            messages.error(request, template.format(why=said(error.message)))
        else:
            messages.success(request, _("Reverted {species}.").format(species=species))
            return redirect("admin:species_species_history", species.pk)

    now = as_plain_data(species.as_entry())
    alone, with_later = (
        in_words(changes_between(now, as_plain_data(editing.reverted(species, revision, and_later=and_later))))
        for and_later in (False, True)
    )
    choices = {"alone": alone, "with_later": with_later if with_later != alone else []}
    title = _("Revert {species}").format(species=species)
    return page(request, "revert", title, species=species, revision=revision, latest=latest, **choices)
