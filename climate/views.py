from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from climate import places
from climate.domain.request import MAX_PLACE_CHARACTERS
from common import limits, refusals
from common.repeats import changes_nothing


# A POST, although it changes nothing, so that typed coordinates never reach a proxy's log.
@login_not_required
@changes_nothing
@require_POST
def suggestions(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("place", "")[:MAX_PLACE_CHARACTERS]
    # The field works without suggestions, so a refusal only empties the list.
    choices = [] if refusals.refusal(request, limits.SUGGESTION) else places.suggest(typed)
    return render(request, "climate/_suggestions.html", {"choices": choices})
