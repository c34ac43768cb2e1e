"""Pages that only read: the printable report, and the evidence behind an action."""

import uuid

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from advisor import knowledge
from advisor.domain import replying
from advisor.evidence import retrieval
from advisor.views.shared import facts_and_advice, owned


@never_cache
@require_safe
def report(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    conversation = owned(request, pk)
    context = facts_and_advice(conversation)
    if not context["advice"]:
        messages.info(request, _("There is no report until there is advice. Answer the question below first."))
        return redirect(conversation)
    references = sorted(context["advice"].references, key=lambda source: source.name.casefold())
    return render(request, "advisor/report.html", context | {"references": references, "is_report": True})


@never_cache
@require_safe
def evidence(request: HttpRequest, key: str) -> HttpResponse:
    known = knowledge.current()
    if not (relationship := known.relationships.get(key)):
        raise Http404
    limits = [each.finding for each in relationship.limits if each.finding]
    cited = [replying.source(each, known) for each in dict.fromkeys([*relationship.cited, *limits])]
    found, shown = retrieval.supporting([key]).get(key, []), {each.restatement for each in cited}
    context = {
        "relationship": relationship,
        "cited": cited,
        "passages": [each for each in found if not each.is_restatement],
        "related": [each for each in found if each.is_restatement and each.text not in shown],
    }
    return render(request, f"advisor/{'_' if request.headers.get('HX-Request') else ''}evidence.html", context)
