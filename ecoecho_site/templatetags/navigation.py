from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html

register = template.Library()

# The route of each part of the masthead, by the package whose views it leads to.
SECTIONS = {
    "recommendations": "finder",
    "planner": "planner",
    "advisor": "advisor",
    "gardens": "gardens",
    "species": "catalogue",
    "accounts": "preferences",
    "allauth": "preferences",
    "hosting.own_data": "preferences",
}
EXCEPTIONS = {"history": "history", "search-garden": "gardens"}


@register.simple_tag(takes_context=True)
def nav_link(context: Context, route: str, label: str) -> str:
    """Marked if it leads to this page, or to the section that this page is in."""
    # An error page may have no request, or one that matched no route.
    match = getattr(context.get("request"), "resolver_match", None)
    current = "false"
    if match and match.url_name == route:
        current = "page"
    elif match and route == _section_of(match.url_name, match.func.__module__):
        current = "true"
    return format_html('<a href="{}" aria-current="{}">{}</a>', reverse(route), current, label)


@register.simple_tag(takes_context=True)
def tab_link(context: Context, route: str, label: str) -> str:
    """Marked if this page is at or below its address."""
    url = reverse(route)
    current = "page" if context["request"].path.startswith(url) else "false"
    return format_html('<a href="{}" aria-current="{}">{}</a>', url, current, label)


@register.filter(is_safe=True)
def sentence_case(text: str) -> str:
    """allauth's Headings And Buttons, written like ours."""
    return text.strip().capitalize()


def _section_of(route: str, module: str) -> str | None:
    by_package = (section for package, section in SECTIONS.items() if module.startswith(f"{package}."))
    return EXCEPTIONS.get(route) or next(by_package, None)
