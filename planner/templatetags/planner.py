from typing import Any

from django import template

from gardens.models import Garden
from planner.domain import drawing
from planner.models import Bed
from planner.views.readings import Reading

register = template.Library()


@register.inclusion_tag("planner/_beds.html")
def beds_in(garden: Garden) -> dict[str, Any]:
    return {"garden": garden, "beds": Bed.objects.filter(garden=garden)}


@register.simple_tag
def drawing_of(reading: Reading) -> drawing.Drawing:
    return drawing.drawing_of(reading.ground, reading.placements, reading.lines)
