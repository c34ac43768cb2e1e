"""Everything that a search has to honour: the words, the gardener's changes to our reading, and the garden."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from climate.domain.site import Site
from recommendations.domain.request import NOBODY, FinderRequest
from recommendations.domain.understanding.language import could_not_read
from recommendations.domain.understanding.plant_names import PlantNames
from recommendations.domain.understanding.reading import understand
from species.domain.conditions import NAMINGS, SITE_FIELDS, Condition, Source, condition_json, site_under
from species.domain.explanations import listed
from species.domain.traits import GROUP_FORMS
from species.domain.vocabulary import in_words

# Their labels are no help in finding a description: they are figures, or hold a "no".
_SILENT = ("not_", "max_", "min_", "height", "spread", "ph", "toxicity", "watering", "litter", "roots", "berries")
_GIVEN = {"sun": "{}", "soil": "{} soil", "ph": "pH {:g}", "pots": "a pot", "watering": "watering"}


@dataclass(frozen=True)
class Brief:
    # What the encoder is given.
    text: str
    conditions: tuple[Condition, ...] = ()
    unchecked: tuple[str, ...] = ()
    unknown_names: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    # What we could not read may name a child or an animal, so nothing is offered until we are told.
    asks_who: bool = False

    def values_of(self, *kinds: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(v for c in self.conditions if c.kind in kinds and c.is_need for v in c.values))


def brief_for(request: FinderRequest, names: PlantNames) -> Brief:
    reading = understand(request.query, names)
    conditions = list(reading.conditions if request.conditions is None else request.conditions)
    text = reading.wanted_text
    for condition in conditions:
        if (
            condition not in reading.conditions
            and not condition.kind.startswith(_SILENT)
            and condition.kind != "thorns"
        ):
            text += f" {condition.label.lower()}"
    if request.forms:
        chosen = Condition("form", request.forms, source=Source.CHOSEN)
        conditions = [chosen, *(each for each in conditions if each.kind not in ("form", "not_form"))]
    users = tuple(who for who in request.used_by if who != NOBODY)
    standing = [*([Condition("toxicity", users)] if users else []), *request.garden_conditions]
    chosen_guards = (each for each in conditions if each.source == Source.CHOSEN)
    is_told = request.used_by or any(each.kind == "toxicity" for each in (*standing, *chosen_guards))
    return Brief(
        text=text.strip(" .,") or request.query,
        conditions=(
            *(replace(each, source=Source.GARDEN) for each in standing),
            *(_titled(each, names) for each in conditions),
        ),
        unchecked=reading.unchecked,
        unknown_names=reading.unknown_names,
        unread=reading.unread,
        asks_who=bool(reading.unread and not is_told),
    )


def _titled(condition: Condition, names: PlantNames) -> Condition:
    if condition.kind not in NAMINGS or condition.name:
        return condition
    return replace(condition, name=listed((names.titles.get(slug, slug) for slug in condition.values[:3]), "or"))


def _overruled(brief: Brief, given: Site) -> Iterator[str]:
    """Where a condition has the last word over what was given for the site."""
    judged = site_under(brief.conditions, given)
    for kind, name in SITE_FIELDS.items():
        if (was := getattr(given, name)) and was != getattr(judged, name):
            label = next(each.label for each in reversed(brief.conditions) if each.kind == kind and each.is_need)
            what = _GIVEN[kind].format(in_words(was) if isinstance(was, str) else was)
            yield f"You gave {what} for the place, but plants were judged by the condition “{label}” instead."


def understood_json(brief: Brief, given: Site) -> dict[str, Any]:
    return {
        "forms": list(dict.fromkeys(GROUP_FORMS.get(form, form) for form in brief.values_of("form"))),
        "excluded_forms": [form for form in brief.values_of("not_form") if form not in GROUP_FORMS],
        "conditions": [condition_json(condition) for condition in brief.conditions],
        "unchecked": list(brief.unchecked),
        "unknown_names": list(brief.unknown_names),
        "unread": list(brief.unread),
        "notes": [*([could_not_read(brief.unread)] if brief.unread else []), *_overruled(brief, given)],
    }
