import datetime

from django import template

from accounts.models import User
from climate.domain.replies import SiteReply
from climate.domain.seasons import SEASON_NAMES
from climate.domain.year_chart import year_chart
from wording.messages import Day, Message, message

register = template.Library()

register.filter("units_at", User.units_at)
register.filter("year_chart", year_chart)
register.filter("season_name", lambda season: SEASON_NAMES[season])


@register.filter
def frost_season(site: SiteReply) -> Message:
    if not site.last_frost:
        return message("frost.rare", "Rare or none")
    last, first = (datetime.date.fromisoformat(f"2001-{each}") for each in (site.last_frost, site.first_frost))
    if (first - last).days % 365 < 30:
        return message("frost.always", "In any month")
    return message("frost.between", "{first} to {last}", first=Day(first), last=Day(last))
