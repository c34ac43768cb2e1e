"""Built into every template: `{{ reason|say:units }}` and `{{ plant.height_m|quantity:"m"|say:units }}`."""

from collections.abc import Iterable, Sequence

from django import template

from common.voices import said, voice
from reading.prose import prose
from wording.messages import Months, Quantity, listed
from wording.units import Unit

register = template.Library()

register.filter("say", said)
register.filter("listed", listed)
register.filter("prose", prose)


@register.filter
def quantity(value: float | Sequence[float], unit: Unit) -> Quantity:
    """Of a figure, or of a pair of them."""
    return Quantity(value[0], unit, value[1]) if isinstance(value, Sequence) else Quantity(value, unit)


@register.filter
def in_months(months: Iterable[int]) -> Months:
    return Months(tuple(months))


@register.filter
def unit_name(metric_unit: str, units: str) -> str:
    return voice(units).unit(metric_unit)
