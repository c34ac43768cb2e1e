"""Pages of the apps below this one start from the reader's last search through these, since their views cannot."""

from django import template
from django.http import HttpRequest
from django.template import RequestContext
from django.urls import reverse

from accounts.models import User
from accounts.visitors import visitor_token
from climate.forms import SiteForm
from recommendations.models import Search

register = template.Library()


def _last_search(request: HttpRequest) -> Search | None:
    if request.user.is_authenticated:
        return Search.objects.for_user(request.user).first()
    return Search.objects.for_visitor(visitor_token(request)).first()


@register.simple_tag(takes_context=True)
def first_garden_url(context: RequestContext) -> str:
    search = context.get("search") or _last_search(context["request"])
    return reverse("search-garden", args=[search.pk]) if search else reverse("garden-new")


@register.simple_tag(takes_context=True)
def as_last_searched(context: RequestContext, form: SiteForm) -> SiteForm:
    """A search from a garden is passed over, since the page gives that garden's verdict already."""
    if form.is_bound or not (search := _last_search(context["request"])) or search.garden_id:
        return form
    return SiteForm(None, form.units or User.Units.of(search.country), initial=search.site_values)
