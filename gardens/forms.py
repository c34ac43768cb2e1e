import datetime
from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict

from accounts.models import User
from climate.domain.request import read_date
from climate.domain.site import Location
from climate.domain.zones import ZONES
from climate.forms import NUL_MESSAGE, SiteForm, choice_field, text_field
from common.editing import EditForm
from gardens import services
from gardens.domain.sizes import Size, read_size
from gardens.models import MAX_NAME_CHARACTERS, MAX_NOTE_CHARACTERS, Garden, GardenQuerySet
from reading.inputs import clean_text, read_number
from reading.units import as_labelled
from species.domain.vocabulary import WHO

MAX_COUNT = 1_000_000
GARDEN_GONE = "That garden has been deleted. Choose another."
USERS = {who: "Children" if who == "people" else who.capitalize() for who in WHO}


class ReadField(forms.CharField):
    """Text that one of our own readers judges, so that its errors are worded like the rest."""

    def __init__(self, read: Any, **options: Any) -> None:
        super().__init__(error_messages=NUL_MESSAGE, **options)
        self.read = read

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return self.read(text) if text else text
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


def _count_field(label: str, least: int, **options: Any) -> ReadField:
    def read(text: str) -> int:
        return int(read_number(text, "count", least, MAX_COUNT, whole=True))

    return ReadField(read, label=label, widget=forms.TextInput({"inputmode": "numeric", "size": 5}), **options)


class GardenForm(SiteForm, EditForm):
    name = ReadField(lambda text: clean_text(text, "name", MAX_NAME_CHARACTERS), label="Name")
    kind = forms.ChoiceField(
        label="What is it?", choices=Garden.Kind, widget=forms.RadioSelect, initial=Garden.Kind.BED
    )
    size = text_field("Size", help_text="Such as 3 x 1.5 m, 600 sq ft or 2 acres")
    zone = choice_field(
        "Your hardiness zone",
        {"": "From the place", **{zone: zone for zone in ZONES}},
        "If you know it, it sets the coldest night and moves the frost dates",
    )
    used_by = forms.MultipleChoiceField(
        label="Who uses it?",
        choices=USERS,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Every search from this garden then offers only plants with no toxicity reported for them. "
        "That is a small part of the catalogue.",
    )
    in_pots = None  # type: ignore[assignment]

    _TICKS = ("irrigated", "is_wet", "is_salty")

    def __init__(
        self, data: QueryDict | None, garden: Garden, units: str, initial: dict[str, Any] | None = None
    ) -> None:
        """`initial` fills in a new garden's form. To save an old one, read it under its lock."""
        self.garden, self.is_new = garden, garden._state.adding
        if not self.is_new:
            initial = {name: getattr(garden, name) for name in self.base_fields}
            initial["size"] = garden.size.in_words(as_labelled(data, units)) if garden.size else ""
        super().__init__(data, units=units, initial=initial)

    def is_stale(self) -> bool:
        """A post that names no revision counts as one from the first."""
        return not self.is_new and self.data.get("revision", "0") != str(self.garden.revision)

    def _is_untouched(self, name: str) -> bool:
        """Then what is stored stays, since what we showed of it may have been rounded."""
        return not self.is_new and self.cleaned_data[name] == self.stored[name]

    def with_unit(self, name: str, units: str) -> object:
        return getattr(self.garden, name) if self._is_untouched(name) else super().with_unit(name, units)

    def locate(self) -> Location:
        is_unmoved = self.site_request.place == self.garden.place
        return self.garden.where if is_unmoved else super().locate()

    def read_size(self, text: str) -> Size | None:
        """Its label names no unit, so bare sides follow the place that was typed, unless the gardener has chosen."""
        if self._is_untouched("size"):
            return self.garden.size
        by_place = User.Units.of(self.location.country) if hasattr(self, "location") else ""
        return read_size(text, (self.garden.owner.chosen_units and self.units) or by_place) if text else None

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        try:
            data["size"] = self.read_size(data["size"]) if "size" in data else None
        except ValueError as error:
            self.add_error("size", str(error))
        if not self.errors and self.is_new and self.garden.owner.gardens.count() >= services.MAX_GARDENS:
            self.add_error(None, f"You can keep {services.MAX_GARDENS} gardens. Delete one first.")
        return data

    def save(self) -> Garden:
        garden, data, site = self.garden, self.cleaned_data, self.site_request
        values = {
            **{name: data[name] for name in ("name", "kind", *self._TICKS)},
            **{name: getattr(site, name) for name in ("elevation_m", "annual_rain_mm", "ph")},
            **{name: getattr(site, name) or "" for name in ("place", "zone", "sun", "soil")},
            **{name: getattr(data["size"], name, None) for name in ("area_m2", "length_m", "width_m")},
            "size_as_typed": data["size"].as_typed if data["size"] else "",
            "location": asdict(self.location),
            "used_by": [who for who in WHO if who in data["used_by"]],
        }
        changed = [name for name, value in values.items() if value != getattr(garden, name)]
        for name, value in values.items():
            setattr(garden, name, value)
        if self.is_new:
            garden.save()
        elif changed:
            garden.revision += 1
            garden.save(update_fields=[*changed, "revision"])
        return garden


class SavedPlantForm(EditForm):
    count = _count_field("How many", 1, initial=1)
    note = ReadField(lambda text: clean_text(text, "note", MAX_NOTE_CHARACTERS), label="Note", required=False)


class GardenField(forms.ModelChoiceField):
    def label_from_instance(self, obj: Garden) -> str:
        return obj.name


class SavePlantForm(SavedPlantForm):
    garden = GardenField(
        Garden.objects.none(), label="Garden", empty_label=None, error_messages={"invalid_choice": GARDEN_GONE}
    )

    field_order = ["garden"]

    def __init__(self, data: QueryDict | None, gardens: GardenQuerySet, **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["garden"].queryset = gardens  # type: ignore[attr-defined]


class PlantingForm(EditForm):
    planted_on = ReadField(read_date, label="Planted on", widget=forms.DateInput({"type": "date"}))
    planted = _count_field("How many went in", 1)
    alive = _count_field("How many are alive", 0, required=False, help_text="All of them, if left empty")

    def __init__(self, data: QueryDict | None, today: datetime.date, **options: Any) -> None:
        super().__init__(data, **options)
        self.today = today

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("planted_on", self.today) > self.today:
            self.add_error("planted_on", "That day has not come yet. Record a planting once it is in the ground.")
        if "planted" in data and "alive" in data:
            data["alive"] = data["planted"] if data["alive"] == "" else data["alive"]
            if data["alive"] > data["planted"]:
                self.add_error("alive", f"Only {data['planted']:,} went in, so {data['alive']:,} cannot be alive.")
        return data
