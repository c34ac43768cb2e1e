import datetime
from typing import Any

from django import template
from django.utils.dateformat import format as format_date
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from accounts.models import User
from climate import fragments
from climate.domain.replies import SiteReply
from climate.domain.seasons import SEASON_NAMES, months_in_words
from climate.domain.year_chart import year_chart
from reading.units import figure, text_in
from wording.messages import Day, Message, message
from wording.units import METRIC

register = template.Library()
Json = dict[str, Any]

register.filter("months", months_in_words)
register.filter("figure", figure)
register.filter("units_at", User.units_at)
register.filter("year_chart", year_chart)
register.filter("season_name", lambda season: SEASON_NAMES[season])


@register.simple_block_tag(takes_context=True)
def converted(context: template.Context, content: str) -> str:
    """Shows the figures inside it in the reader's units. It must never enclose what a gardener wrote."""
    return mark_safe(text_in(context.get("units") or METRIC, content))


@register.simple_tag(takes_context=True)
def fragment(context: template.Context, path: str, **values: Any) -> str:
    """Includes a Jinja template, which sees only these values and the reader's units, and is drawn once for them."""
    return fragments.fragment(path, {"units": context.get("units") or METRIC, **values})


@register.simple_tag(takes_context=True)
def drawn(context: template.Context, path: str, **values: Any) -> str:
    """As `fragment`, for what is never the same twice. Its forms get `csrf_input`."""
    csrf_input = format_html('<input type="hidden" name="csrfmiddlewaretoken" value="{}">', context["csrf_token"])
    return fragments.drawn(path, {"units": context.get("units") or METRIC, "csrf_input": csrf_input, **values})


# Going: each page includes climate/_site.html with a `SiteReply`.
@register.filter
def as_site_reply(site: Json) -> SiteReply:
    return SiteReply.model_validate(site)


@register.filter
def day(text: str) -> str:
    """A stored date, with or without its year."""
    has_year = len(text) > len("04-25")
    return format_date(
        datetime.date.fromisoformat(text if has_year else f"2000-{text}"), "j M Y" if has_year else "j M"
    )


@register.filter
def frost_season(site: SiteReply) -> Message:
    if not site.last_frost:
        return message("frost.rare", "Rare or none")
    last, first = (datetime.date.fromisoformat(f"2001-{each}") for each in (site.last_frost, site.first_frost))
    if (first - last).days % 365 < 30:
        return message("frost.always", "In any month")
    return message("frost.between", "{first} to {last}", first=Day(first), last=Day(last))


# Going: the page includes the template.
@register.inclusion_tag("climate/_site_details.html")
def site_details(form: object) -> Json:
    return {"form": form}
