from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict

from accounts import preferences, visitors
from accounts.models import User
from climate.domain.ground import Soil, Sun
from climate.domain.request import SiteRequest
from climate.domain.site import Location
from climate.places import UnclearPlaceError
from climate.services import resolve_location
from common import refusals
from common.limits import LimitError
from reading.inputs import InputError, parse
from reading.units import as_labelled, as_typed, for_typing
from wording.units import METRIC, unit_in

NUL_MESSAGE = {"null_characters_not_allowed": "This contains a NUL character. Remove it and try again."}
BY_PLACE = "place"
_US_NAMES = {"mm": "inches", "m": "feet"}


def text_field(label: str, widget: forms.Widget | None = None, help_text: str = "") -> forms.CharField:
    return forms.CharField(label=label, required=False, widget=widget, help_text=help_text, error_messages=NUL_MESSAGE)


def number_field(label: str, help_text: str = "") -> forms.CharField:
    return text_field(label, forms.TextInput({"inputmode": "decimal"}), help_text)


def choice_field(label: str, choices: dict[str, str], help_text: str = "") -> forms.CharField:
    return text_field(label, forms.Select(choices=list(choices.items())), help_text)


class SiteForm(forms.Form):
    """Collects text only. `SiteRequest` judges it, so the pages and the commands agree on what is valid."""

    place = text_field(
        "Where?",
        forms.TextInput({"autocomplete": "off", "spellcheck": "false", "required": True}),
        "A town, a PIN or ZIP code, or coordinates",
    )
    sun = choice_field(
        "Light",
        {"": "Not sure", Sun.FULL_SUN: "Full sun (6+ hours)", Sun.PART_SHADE: "Part shade", Sun.SHADE: "Shade"},
    )
    soil = choice_field(
        "Soil",
        {
            "": "Not sure",
            Soil.ROCKY: "Rocky or laterite",
            Soil.SANDY: "Sandy",
            Soil.LOAMY: "Loam, red or alluvial",
            Soil.CLAY: "Clay or black cotton",
        },
    )
    ph = number_field("Soil pH")
    annual_rain_mm = number_field("Your yearly rain", "If you know it, it replaces ours")
    elevation_m = text_field("Elevation", help_text="Worth giving in the hills")
    irrigated = forms.BooleanField(label="I can water it in dry months, for good", required=False)
    in_pots = forms.BooleanField(label="It will live in a pot", required=False)
    is_wet = forms.BooleanField(label="The ground stays wet, or floods", required=False)
    is_salty = forms.BooleanField(label="The soil, water or wind is salty", required=False)

    MAIN_FIELDS: tuple[str, ...] = ("place",)
    # These can have a value that the gardener never chose, which is no reason to open the details.
    PRESET_FIELDS: tuple[str, ...] = ()
    FIELD_FOR_ERROR = {"site": "place"}
    METRIC_UNITS = {"annual_rain_mm": "mm", "elevation_m": "m"}

    site_request: SiteRequest
    location: Location
    place_choices: list[str] = []

    def __init__(self, data: QueryDict | None = None, units: str = METRIC, **options: Any) -> None:
        """With empty `units`, a bare figure is in those of the place that is typed beside it."""
        # The button of a namesake that the gardener has picked.
        self.chosen_place = data.get("chosen_place", "") if data else ""
        if data and self.chosen_place:
            data = data.copy()
            data["place"] = self.chosen_place
        super().__init__(data, **options)
        self.units = "" if data and data.get("units") == BY_PLACE else as_labelled(data, units)
        for name, unit in self.METRIC_UNITS.items():
            named = unit_in(self.units, unit) if self.units else f"{unit}, or {_US_NAMES[unit]} in the US"
            self.fields[name].label = f"{self.fields[name].label} ({named})"
            if self.initial.get(name) is not None:
                self.initial[name] = for_typing(self.units, self.initial[name], unit) + f" {unit}" * (not self.units)

    @property
    def labelled_in(self) -> str:
        """For the hidden field `units`, so that figures are read as their labels said, whatever is chosen later."""
        return self.units or BY_PLACE

    @property
    def detail_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.MAIN_FIELDS]

    @property
    def has_details(self) -> bool:
        return any(
            field.errors or (field.value() and field.name not in self.PRESET_FIELDS) for field in self.detail_fields
        )

    def read(self, site: dict[str, Any]) -> SiteRequest:
        return parse(SiteRequest, site)

    def locate(self) -> Location:
        return resolve_location(self.site_request, can_ask=not self.chosen_place)

    def with_unit(self, name: str, units: str) -> object:
        return as_typed(units, self.cleaned_data[name], self.METRIC_UNITS[name])

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            site = {name: data[name] for name in data.keys() - self.METRIC_UNITS if name in SiteRequest.model_fields}
            try:
                # The place comes first, since it may say what the figures are in.
                self.site_request = self.read(site)
                self.location = self.locate()
                units = self.units or User.Units.of(self.location.country)
                if any(data[name] for name in self.METRIC_UNITS):
                    figures = {name: self.with_unit(name, units) for name in self.METRIC_UNITS}
                    self.site_request = self.read(site | figures)
            except InputError as error:
                self.refuse(error)
        return data

    def refuse(self, error: InputError) -> None:
        field = self.FIELD_FOR_ERROR.get(error.field or "", error.field or "place")
        self.add_error(field if field in self.fields else None, str(error))
        if isinstance(error, UnclearPlaceError):
            self.place_choices = error.choices

    def is_allowed(self, request: HttpRequest) -> bool:
        """Counts one search, and puts its place in view."""
        preferences.ask_about(request, self.location.country)
        try:
            visitors.spend_search(request)
        except LimitError as error:
            self.add_error(None, refusals.shown(request, error))
        return not self.errors
