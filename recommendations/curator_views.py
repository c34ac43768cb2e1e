from dataclasses import replace

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from climate.services import resolve_site
from common import limits
from common.repeats import changes_nothing
from reading.inputs import parse
from recommendations import trials
from recommendations.domain.request import FinderRequest
from species import editing
from species.admin.pages import require
from species.domain.entry import Problem, in_one
from species.domain.vocabulary import Status
from species.models import Species
from wording.messages import marked, message, verbatim
from wording.voice import WordedError

TEMPLATE = "recommendations/_trial.html"


@changes_nothing
@require_POST
def try_query(request: HttpRequest) -> HttpResponse:
    """Receives the whole of the species form, unsaved, with a question and a place."""
    require(request, "change")
    data = request.POST
    pk = data.get("trial-species", "")
    species = get_object_or_404(Species, pk=pk) if pk.isdecimal() else None
    try:
        limits.spend(limits.SEARCH, limits.spender(request))
        asked = parse(FinderRequest, {"site": {"place": data.get("trial-place")}, "query": data.get("trial-query")})
        site = resolve_site(asked.site)
    except WordedError as error:
        # As a 200, since htmx shows nothing else in the admin.
        return render(request, TEMPLATE, {"error": error.message})

    before = (
        trials.standing(species.as_entry(), asked, site) if species else trials.Standing(why=_("It is not saved yet."))
    )
    form = admin.site.get_model_admin(Species).get_form(request, species, change=bool(species))(data, instance=species)
    if form.is_valid():
        edited = form.instance.as_entry()
        faults = list(editing.problems_of(replace(edited, status=Status.PUBLISHED), form.instance))
    else:
        faults = [Problem(name, verbatim(str(errors[0]).removesuffix("."))) for name, errors in form.errors.items()]
    if faults:
        template = marked("It could not be published as it stands. {faults}.")
        after = trials.Standing(why=message("trial.faulty", template, faults=in_one(faults)))
    else:
        after = trials.standing_if_saved(form.instance.pk, edited, asked, site)
    standings = [(_("As saved"), before), (_("Published with your changes"), after)]
    return render(request, TEMPLATE, {"place": site.location.name, "standings": standings})
