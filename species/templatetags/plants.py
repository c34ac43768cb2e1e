from typing import Any

from django import template

from climate.domain.seasons import MONTHS
from climate.domain.units import METRIC, unit_in, value_in
from climate.fragments import fragment
from species.domain import drawings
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
def hundredths(value: float) -> str:
    """As `floatformat:2`, which is too slow for a table of scores."""
    return f"{value:z.2f}"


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


@register.inclusion_tag("species/drawings/range.html", takes_context=True)
def range_bar(context: template.Context, label: str, edges: Json | None, unit: str, *scale: float) -> Json:
    """With no site to compare with, `scale` gives the range something to be seen against."""
    units = context.get("units") or METRIC
    edges = edges and {name: value if value is None else value_in(units, value, unit) for name, value in edges.items()}
    scale = tuple(value_in(units, value, unit) for value in scale)
    bar = edges and drawings.range_bar(edges, value_in(units, 100, "mm") if unit == "mm" else 10, scale)
    return {"label": label, "edges": edges, "unit": unit_in(units, unit), "bar": bar, "scale": scale}


@register.simple_tag
def silhouette(plant: Json) -> str:
    sizes = drawings.silhouette(plant["height_m"], plant["spread_m"])
    return fragment("species/drawings/silhouette.html", {"plant": {"form": plant["form"]}, **sizes})


@register.simple_tag
def month_strip(plant: Json, with_fruit: bool = False) -> str:
    months = [
        {
            "initial": "JFMAMJJASOND"[month - 1],
            "x": 50 + 21 * (month - 1),
            "middle": 60 + 21 * (month - 1),
            "flowers": month in plant["flowering_months"],
            "fruit": month in plant.get("fruiting_months", ()),
            "plant": month in plant["planting_months"],
        }
        for month in MONTHS
    ]
    shown = {
        name: plant.get(name) for name in ("flowering_months", "planting_months", "fruiting_months", "flower_colours")
    }
    values = {"plant": shown, "months": months, "with_fruit": with_fruit and plant["fruiting_months"]}
    return fragment("species/drawings/months.html", values)


@register.filter
def homeland(species: Any) -> str:
    """Which of the countries that we cover has states where it is wild."""
    countries = {region[:2] for region in species.native_regions}
    return " and ".join(name for code, name in (("IN", "India"), ("US", "the US")) if code in countries)
