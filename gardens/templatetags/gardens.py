import calendar
from typing import Any

from django import template
from django.template import RequestContext
from django.template.loader import render_to_string

from climate.domain.seasons import MONTHS
from climate.templatetags.sites import drawn
from gardens import today
from gardens.domain.plants import warnings_on
from gardens.forms import USERS
from gardens.models import Garden
from gardens.readers import gardens_of, saved_counts_of
from gardens.services import site_of
from species.domain.crops import judge_crop
from species.domain.entry import Entry
from species.domain.explanations import hazards_of, listed
from species.domain.sowing import Sowing
from species.models import Species

register = template.Library()
Json = dict[str, Any]


@register.simple_tag(takes_context=True)
def save_to_garden(context: RequestContext, slug: str, name: str, garden_id: object = None) -> str:
    request, search = context["request"], context.get("search")
    if not request.user.is_authenticated:
        return ""
    if not (gardens := gardens_of(request)):
        back = search.get_absolute_url() if search else request.path
        return render_to_string("gardens/_no_garden.html", {"request": request, "search": search, "back": back})
    counts, chosen = saved_counts_of(request), garden_id or gardens[0].pk
    already = [(garden, counts[garden.pk, slug]) for garden in gardens if (garden.pk, slug) in counts]
    fields = {"gardens": gardens, "chosen": chosen, "count": counts.get((chosen, slug), 1)}
    return drawn(context, "save_form.html", slug=slug, already=already, name=name, **fields)


@register.simple_tag(takes_context=True)
def verdicts_in_gardens(context: RequestContext, species: Species) -> list[tuple[Garden, list[str], Sowing | None]]:
    """What each garden's own page would say of it, and for a crop its next dates."""
    entry, rows = species.as_entry(), []
    for garden in gardens_of(context["request"]):
        site = site_of(garden)
        sowing = judge_crop(entry, site).sowing if entry.crop_kind else None
        rows.append((garden, warnings_on(entry, site, garden.conditions), sowing))
    return rows


@register.inclusion_tag("gardens/_today.html", takes_context=True)
def what_to_do_now(context: RequestContext) -> Json:
    return today.for_user(context["user"])


@register.inclusion_tag("gardens/_year.html")
def garden_year(entries: list[Entry]) -> Json:
    return {
        "months": [calendar.month_name[month] for month in MONTHS],
        "rows": [(e, [(month in e.flowering_months, month in e.fruiting_months) for month in MONTHS]) for e in entries],
    }


@register.filter
def hazards(entry: Entry) -> list[str]:
    return list(hazards_of(entry))


@register.filter
def users_of(garden: Garden) -> str:
    return listed(USERS[who].lower() for who in garden.used_by) if garden.used_by else ""


@register.filter
def size_in(garden: Garden, units: str) -> str:
    return garden.size.in_words(units) if garden.size else ""
