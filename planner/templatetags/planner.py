from typing import Any

from django import template

from gardens.models import Garden
from planner.domain.exports import Step
from planner.models import Bed
from species.domain.names import name_keys
from wording.messages import Day, Message, message

register = template.Library()
register.filter(name_keys)


@register.inclusion_tag("planner/_beds.html")
def beds_in(garden: Garden) -> dict[str, Any]:
    return {"garden": garden, "beds": Bed.objects.filter(garden=garden)}


@register.filter
def dated(step: Step, year: int) -> Message:
    """Its year is given only where it is not the plan's."""
    first = Day(step.first, "d MMM" if step.first.year == year else "d MMM y")
    if step.kind == "raise":
        return message("step.on", "{step} {day}", step=step.title, day=first)
    return message("step.between", "{step} {first} to {last}", step=step.title, first=first, last=Day(step.last))
