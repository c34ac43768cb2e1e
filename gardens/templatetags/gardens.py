import calendar
from typing import Any, cast

from django import template
from django.template import RequestContext

from climate.domain.seasons import MONTHS
from gardens import today
from gardens.forms import USERS, SavePlantForm
from gardens.models import Garden, SavedPlant
from gardens.services import site_of
from species.domain.entry import Entry
from species.domain.explanations import hazards_of, listed
from species.domain.objections import objections
from species.domain.suitability import judge
from species.models import Species

register = template.Library()
Json = dict[str, Any]


def _gardens(context: RequestContext) -> list[Garden]:
    """Read once for the whole page, however many cards it has."""
    request: Any = context["request"]
    if not hasattr(request, "gardens"):
        request.gardens = list(Garden.objects.for_user(request.user))
    return list(request.gardens)


def _saved_counts(context: RequestContext) -> dict[tuple[object, str], int]:
    request: Any = context["request"]
    if not hasattr(request, "saved_counts"):
        rows = SavedPlant.objects.filter(garden__in=_gardens(context)).values_list("garden", "species__slug", "count")
        request.saved_counts = {(garden, slug): count for garden, slug, count in rows}
    return cast(dict[tuple[object, str], int], request.saved_counts)


@register.inclusion_tag("gardens/_save.html", takes_context=True)
def save_to_garden(context: RequestContext, slug: str, name: str, garden_id: object = None) -> Json:
    gardens = _gardens(context)
    counts = _saved_counts(context)
    already = [(garden, counts[garden.pk, slug]) for garden in gardens if (garden.pk, slug) in counts]
    garden_id = garden_id or next((garden.pk for garden in gardens), None)
    initial = {"garden": garden_id, "count": counts.get((garden_id, slug), 1)}
    form = SavePlantForm(None, Garden.objects.none(), initial=initial, auto_id=f"save-{slug}-%s")
    form.fields["garden"].widget.choices = [(garden.pk, garden.name) for garden in gardens]
    own = {"already": already, "has_gardens": bool(gardens), "user": context["user"]}
    if not gardens:
        request, search = context["request"], context.get("search")
        own |= {"request": request, "search": search, "back": search.get_absolute_url() if search else request.path}
    return {"slug": slug, "name": name, "form": form, **own}


@register.simple_tag(takes_context=True)
def verdicts_in_gardens(context: RequestContext, species: Species) -> list[tuple[Garden, list[str]]]:
    """The finder's. It has none for a crop that is native nowhere: see the planner's `crop_in_gardens`."""
    entry, gardens = species.as_entry(), () if species.crop_kind and not species.native_regions else _gardens(context)
    return [(garden, objections(judge(entry, site_of(garden)), garden.conditions)) for garden in gardens]


@register.inclusion_tag("gardens/_today.html", takes_context=True)
def what_to_do_now(context: RequestContext) -> Json:
    return {**today.for_user(context["user"]), "units": context["units"]}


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
