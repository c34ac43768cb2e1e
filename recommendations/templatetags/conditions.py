from typing import Any

from django import template

from reading.units import for_typing
from recommendations.domain.request import NOBODY, USER_CHOICES
from species.domain.conditions import CHOICES, FIGURES, Condition
from wording.units import unit_in

register = template.Library()
Json = dict[str, Any]
_STARTING_FIGURES = {"max_height_m": 3, "min_height_m": 6, "max_spread_m": 3, "ph": 7}
_PICTURES = {"people": "🧒", "cats": "🐈", "dogs": "🐕", "horses": "🐎", "livestock": "🐄", NOBODY: ""}


def editor_for(condition: Json, units: str) -> Json | None:
    """What its chip needs for changing it. A named plant can only be removed."""
    if figure := FIGURES.get(condition["kind"]):
        if not figure.unit:
            return {"title": figure.title, "figure": f"{condition['value']:g}"}
        typed = for_typing(units, condition["value"], figure.unit)
        return {"title": f"{figure.title} ({unit_in(units, figure.unit)})", "figure": typed}
    if choice := CHOICES.get(condition["kind"]):
        return {
            "title": choice.title,
            "input": "checkbox" if choice.is_multiple else "radio",
            "options": [(value, trait.words, value in condition["value"]) for value, trait in choice.options.items()],
        }
    return None


@register.filter
def scores_only(reply: Json) -> Json:
    """All that the table of scores needs, which makes a far shorter key than the whole reply."""
    names = ("common_name", "score", "similarity", "suitability", "adjustment", "scores")
    results = [{name: plant[name] for name in names if name in plant} for plant in reply["results"]]
    return {"augmented_query": reply["augmented_query"], "method": reply["method"], "results": results}


def addable_conditions() -> list[tuple[str, list[tuple[str, str]]]]:
    figures = [(f"{kind}:{amount}", Condition(kind, amount=amount).label) for kind, amount in _STARTING_FIGURES.items()]
    choices = [
        (choice.title, [(f"{kind}:{value}", Condition(kind, (value,)).label) for value in choice.options])
        for kind, choice in CHOICES.items()
        if not kind.startswith("not_")
    ]
    return [*choices, ("Figures, which you can then change", figures)]


@register.simple_tag
def user_choices() -> list[tuple[str, str, str]]:
    """With pictures, for someone who may not read English."""
    return [(who, _PICTURES[who], words) for who, words in USER_CHOICES.items()]
