"""What the templates in templates/jinja can call. They are the parts of a page too dense for Django's."""

from typing import Any

from django.template import defaultfilters
from django.urls import reverse
from jinja2 import Environment
from markupsafe import Markup, escape

from climate.fragments import fragment
from climate.templatetags import sites
from reading.units import text_in


class KeysFirst(Environment):
    """Nearly all that these templates show is JSON, where Jinja would look for an attribute, and fail, first."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        return obj[attribute] if type(obj) is dict and attribute in obj else super().getattr(obj, attribute)


def environment(**options: Any) -> Environment:
    made = KeysFirst(lstrip_blocks=True, **options)
    made.filters |= sites.register.filters
    made.filters |= {
        name: getattr(defaultfilters, name) for name in ("capfirst", "floatformat", "truncatechars", "yesno")
    }
    made.filters |= {"converted": _converted, "hundredths": "{:z.2f}".format}
    made.globals |= {"url": reverse}
    made.globals |= {"fragment": fragment}
    return made


def _converted(text: str, units: str) -> Markup:
    """As the `converted` tag. It must never be given what a gardener wrote."""
    return Markup(text_in(units, str(escape(text))))
