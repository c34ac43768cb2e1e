"""The public companion guide."""

from collections import Counter
from itertools import groupby

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from planner import catalogue
from planner.domain.pairs import Grade, Relation
from species.models import Species


@login_not_required
@require_safe
def companion_guide(request: HttpRequest) -> HttpResponse:
    """Every pair once, or with `plant` those of one plant."""
    paired = Species.objects.published().filter(slug__in={slug for pair in catalogue.pairs() for slug in pair.plants})
    names = {slug: next(iter(common), slug) for slug, common in paired.values_list("slug", "common_names")}
    asked = request.GET.get("plant", "")
    chosen = asked if asked in names else ""

    rows = []
    for pair in catalogue.pairs():
        if names.keys() >= set(pair.plants) and (not chosen or chosen in pair.plants):
            one, other = sorted(pair.plants, key=lambda slug: (slug != chosen, names[slug]))
            rows.append((names[one], names[other], pair))
    rows.sort(key=lambda row: (row[2].relation != Relation.COMPANIONS, row[2].grade != Grade.TRIAL, row[:2]))
    sources = list(dict.fromkeys(pair.source for _, _, pair in rows))
    context = {
        "plants": sorted(names.items(), key=lambda each: each[1]),
        "chosen": chosen,
        "is_unknown": bool(asked and not chosen),
        "grades": Counter(str(pair.grade) for _, _, pair in rows),
        "groups": [
            (relation, [(one, other, pair, sources.index(pair.source) + 1) for one, other, pair in own])
            for relation, own in groupby(rows, lambda each: each[2].relation)
        ],
        "sources": sources,
    }
    return render(request, "planner/guide.html", context)
