"""The public catalogue's filters and search."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from django import forms
from django.db.models import Q
from django.db.models.functions import Lower
from django.http import QueryDict

from climate.domain.ground import Sun
from climate.domain.regions import COVERED_COUNTRIES, REGIONS
from climate.forms import NUL_MESSAGE
from reading.folding import fold
from reading.units import text_in
from species.domain import lookup
from species.domain.entry import Entry
from species.domain.names import all_names, keys_for
from species.domain.vocabulary import WHO, Colour, Form, Status, Toxicity, Use, WaterDemand, Wildlife, in_words
from species.forms import STATES
from species.models import Species, SpeciesQuerySet

HEIGHTS_M = (0.5, 1, 2, 5, 10, 15)
_LOOKUPS = {"form": "form", "water": "water_demand", "height": "height_max_m__lte"}
_LIST_LOOKUPS = {"sun": "sun", "use": "uses", "wildlife": "wildlife", "colour": "flower_colours"}
_TICKS = {
    "pots": Q(min_pot_litres__isnull=False),
    "evergreen": Q(evergreen=True),
    "thornless": Q(thorns=False),
    "exotic": ~Q(native_substitutes=[]),
    "crops": Q(crop_kind__isnull=False),
}


def _select(label: str, choices: list[Any] | type[StrEnum]) -> forms.ChoiceField:
    if not isinstance(choices, list):
        choices = [(value.value, in_words(value).capitalize()) for value in choices if value != "unknown"]
    return forms.ChoiceField(label=label, required=False, choices=[("", "Any"), *choices])


class CatalogueForm(forms.Form):
    q = forms.CharField(
        label="Name",
        required=False,
        max_length=200,
        widget=forms.SearchInput({"placeholder": "Neem, वड, Cassia fistula…"}),
        error_messages=NUL_MESSAGE,
    )
    native = _select("Native to", [*COVERED_COUNTRIES.items(), *STATES])
    form = _select("Kind of plant", Form)

    sun = _select("Light", Sun)
    water = _select("Need for water", WaterDemand)
    height = forms.ChoiceField()
    use = _select("Use", Use)
    wildlife = _select("Wildlife", Wildlife)
    colour = _select("Flower colour", Colour)
    no_toxicity = _select("No toxicity reported for", [(who, who.capitalize()) for who in WHO])
    pots = forms.BooleanField(label="Suits a pot", required=False)
    evergreen = forms.BooleanField(label="Evergreen", required=False)
    thornless = forms.BooleanField(label="No thorns", required=False)
    exotic = forms.BooleanField(label="Exotics only", required=False)
    crops = forms.BooleanField(label="Vegetables, herbs and bed flowers", required=False)

    def __init__(self, data: QueryDict, units: str) -> None:
        super().__init__(data)
        self.fields["height"] = _select("Height", [(m, text_in(units, f"Up to {m} m")) for m in HEIGHTS_M])

    @property
    def main_fields(self) -> list[forms.BoundField]:
        return list(self)[:3]

    @property
    def more_fields(self) -> list[forms.BoundField]:
        return list(self)[3:]

    @property
    def has_more(self) -> bool:
        return any(field.value() for field in self.more_fields)


@dataclass(frozen=True)
class Found:
    """In the order to show them. `matches` has each one's nearest name, if a name was typed."""

    slugs: list[str]
    matches: dict[str, lookup.Match]

    @property
    def is_only_near(self) -> bool:
        return bool(self.matches) and min(self.matches.values()).closeness == lookup.Closeness.NEAR

    def other_name_of(self, entry: Entry) -> str:
        """The name that it was found by, unless its card shows that anyway."""
        match = self.matches.get(entry.slug)
        if not match or match.name in (fold(entry.common_name), fold(entry.botanical_name)):
            return ""
        return next((name for name in all_names(entry) if fold(name) == match.name), "")


def find(choices: dict[str, Any]) -> Found:
    species = _filtered(choices)
    if not choices["q"]:
        return Found(list(species.order_by(Lower("common_names__0"), "slug").values_list("slug", flat=True)), {})
    rows = species.values_list("slug", "name_keys", "family")
    matches = lookup.search(choices["q"], {slug: [*keys, fold(family)] for slug, keys, family in rows})
    return Found([match.slug for match in matches], {match.slug: match for match in matches})


def retired_named(typed: str) -> list[Species]:
    """Someone who has planted one may still need its hazards."""
    retired = Species.objects.filter(status=Status.RETIRED, name_keys__overlap=keys_for(typed))
    return list(retired.defer("embedding")) if typed else []


def _filtered(choices: dict[str, Any]) -> SpeciesQuerySet:
    """Unknown passes no filter."""
    conditions = [Q(**{field: choices[name]}) for name, field in _LOOKUPS.items() if choices[name]]
    conditions += [
        Q(**{f"{field}__contains": [choices[name]]}) for name, field in _LIST_LOOKUPS.items() if choices[name]
    ]
    conditions += [condition for name, condition in _TICKS.items() if choices[name]]
    if who := choices["no_toxicity"]:
        conditions.append(Q(**{f"toxicity_{who}": Toxicity.NONE_REPORTED}))
    if area := choices["native"]:
        conditions.append(Q(native_regions__overlap=[code for code in REGIONS if area in (code, code[:2])]))
    return Species.objects.published().filter(*conditions)
