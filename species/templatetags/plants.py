from typing import Any

from django import template

from climate.templatetags.sites import fragment
from species.domain.explanations import listed
from species.domain.vocabulary import WHO, Tolerance, Toxicity, in_words

register = template.Library()
Json = dict[str, Any]

register.filter("listed", listed)
register.filter("in_words", in_words)


@register.filter
def in_sentence(label: str) -> str:
    return label[:1].lower() + label[1:]


@register.filter
def without_rank(plant: Json) -> Json:
    """What does not change with the words that found it, so that its card is drawn once."""
    return {name: value for name, value in plant.items() if name not in ("similarity", "adjustment", "score")}


@register.filter
def copes_with(plant: Json) -> list[str]:
    return [hardship for hardship, tolerance in plant["tolerance"].items() if tolerance == Tolerance.HIGH]


@register.filter
def site_cautions(plant: Json) -> list[str]:
    return [caution for caution in plant["cautions"] if caution not in plant["hazards"]]


@register.filter
def other_hazards(plant: Json) -> list[str]:
    """Those that the card's table of toxicity, thorns and roots does not already state in full."""
    return [hazard for hazard in plant["hazards"] if not hazard.startswith(("Toxicity to ", "It has thorns."))]


@register.filter
def toxicity_groups(toxicity: Json) -> list[tuple[str, str]]:
    groups = {level: [who for who in WHO if toxicity[who] == level] for level in Toxicity}
    return [(level.value, listed(who)) for level, who in groups.items() if who]


@register.simple_tag(takes_context=True)
def range_bar(context: template.Context, label: str, edges: Json | None, unit: str, *scale: float) -> str:
    """With no site to compare with, `scale` gives the range something to be seen against."""
    return fragment(context, "range.html", label=label, edges=edges, unit=unit, scale=scale)


@register.filter
def homeland(species: Any) -> str:
    """Which of the countries that we cover has states where it is wild."""
    countries = {region[:2] for region in species.native_regions}
    return " and ".join(name for code, name in (("IN", "India"), ("US", "the US")) if code in countries)
