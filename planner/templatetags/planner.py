from typing import Any

from django import template
from django.template import RequestContext

from climate.services import site_from_cache
from gardens.models import Garden
from planner import catalogue, goals
from planner.domain import drawing
from planner.domain.grid import Ground
from planner.domain.marks import Mark
from planner.domain.periods import coming_periods
from planner.domain.plants import bed_plant
from planner.domain.setting import Setting
from planner.domain.sowing import Sowing
from planner.models import Bed
from planner.views.readings import Reading
from species.models import Species

register = template.Library()


@register.inclusion_tag("planner/_beds.html")
def beds_in(garden: Garden) -> dict[str, Any]:
    return {"garden": garden, "beds": Bed.objects.filter(garden=garden)}


@register.simple_tag
def drawing_of(reading: Reading) -> drawing.Drawing:
    return drawing.drawing_of(reading.ground, reading.placements, reading.lines)


@register.simple_tag(takes_context=True)
def crop_in_gardens(context: RequestContext, species: Species) -> list[tuple[Garden, Sowing | None, list[Mark]]]:
    """What the palette of a new bed in each garden would say of it."""
    if not species.crop_kind:
        return []
    plant, rows = bed_plant(species.as_entry()), []
    for garden in Garden.objects.for_user(context["user"]):
        site = site_from_cache(goals.watered(garden.site_request), garden.where)
        setting = Setting(site, Ground(1, 1), coming_periods(site)[0], {}, catalogue.pairs(), garden.used_by)
        rows.append((garden, setting.next_sowing(plant), setting.marks(plant)))
    return rows
