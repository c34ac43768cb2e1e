from functools import cache

from django import template
from django.forms import Select
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from common.voices import voice
from reading.units import for_typing
from recommendations.domain.request import NOBODY, USER_CHOICES
from recommendations.models import Search
from species.domain.conditions import FIGURES, Condition, ConditionReply, title_of
from species.domain.traits import CHOICES
from wording.messages import Message, message
from wording.replies import Json
from wording.voice import Voice

register = template.Library()

_STARTING_FIGURES = {"max_height_m": 3, "min_height_m": 6, "max_spread_m": 3, "ph": 7}
_PICTURES = {"people": "🧒", "cats": "🐈", "dogs": "🐕", "horses": "🐎", "livestock": "🐄", NOBODY: ""}
# Each group's title, and the value and label of each of its options.
_ADDABLE = [
    *(
        (title_of(kind).capitalised(), {f"{kind}:{value}": Condition(kind, (value,)).label for value in choice.options})
        for kind, choice in CHOICES.items()
        if not kind.startswith("not_")
    ),
    (
        message("refine.figures", "Figures, which you can then change"),
        {f"{kind}:{amount}": Condition(kind, amount=amount).label for kind, amount in _STARTING_FIGURES.items()},
    ),
]


@register.filter
def refining(search: Search) -> str:
    """The attributes of each form that changes this search's conditions."""
    return format_html(
        'method="post" action="{0}" hx-post="{0}" hx-target="#workspace" hx-swap="outerHTML" hx-sync="#workspace:drop"',
        reverse("search-refine", args=[search.pk]),
    )


@register.filter
def editor_for(chip: ConditionReply, units: str) -> Json | None:
    """What its chip needs for changing it. A named plant can only be removed."""
    condition = chip.as_condition()
    if figure := FIGURES.get(chip.kind):
        typed = for_typing(units, condition.amount, figure.unit) if figure.unit else f"{condition.amount:g}"
        return {"title": title_of(chip.kind).capitalised(), "unit": figure.unit, "figure": typed}
    if choice := CHOICES.get(chip.kind):
        return {
            "title": title_of(chip.kind).capitalised(),
            "input": "checkbox" if choice.is_multiple else "radio",
            "options": [
                (value, trait.words.capitalised(), value in condition.values) for value, trait in choice.options.items()
            ],
        }
    return None


@register.filter
def hundredths(score: float) -> str:
    return f"{score:z.2f}"


@register.filter
def quoted(passages: list[str]) -> list[str]:
    return [f"“{Truncator(passage).chars(80)}”" for passage in passages]


@register.simple_tag
def addable_conditions(units: str) -> str:
    return _addable_in(voice(units))


@cache
def _addable_in(voice: Voice) -> str:
    """Over a hundred options, which never change."""
    choices = [(voice.say(title), {key: voice.say(each) for key, each in group.items()}) for title, group in _ADDABLE]
    return Select({"id": "add-condition"}, choices).render("add", None)


@register.simple_tag
def user_choices() -> list[tuple[str, str, Message]]:
    """With pictures, for someone who may not read English."""
    return [(who, _PICTURES[who], words) for who, words in USER_CHOICES.items()]
