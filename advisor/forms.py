import uuid
from typing import Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from advisor.domain.facts import FACTS, NEEDED, RATING_OF, Choice, Land, Value, YesOrNo, forms_of
from advisor.domain.reading.fields import read_fact
from advisor.domain.requests import combined, read_message, read_title
from climate.forms import choice_field, text_field
from common.voices import said, voice
from gardens.forms import GardenField, ReadField
from gardens.models import Garden
from reading.inputs import InputError
from reading.units import as_labelled, as_typed, for_typing
from recommendations.urgency import urgent_in
from wording.messages import Message
from wording.units import METRIC

UNKNOWN = "unknown"
RAIN = "annual_rain_mm"
HINTS = {
    "soil_organic_carbon_pct": _("Such as 0.3, 3 g/kg, 1.2% organic matter, or unknown"),
    RAIN: _("A figure, or low, moderate, high or unknown"),
    "soil_ph": _("A figure, or acid, neutral or alkaline"),
}
# The first fact of each group. The rest follow in the order of FACTS.
GROUPS = {
    "crop": _("How it is worked"),
    "deforestation": _("What is going wrong"),
    "sloping": _("What kind of place it is"),
}


class MessageForm(forms.Form):
    message = ReadField(
        read_message, label=_("Your message"), widget=forms.Textarea({"rows": 2, "enterkeyhint": "send"})
    )

    @property
    def whom_to_call(self) -> Message | None:
        """For a message that was refused, and so got no answer."""
        return urgent_in(self.data, "message") if self.errors else None


class TitleForm(forms.Form):
    title = ReadField(read_title, label=_("Name this conversation"), required=False)


class ChooseGardenForm(forms.Form):
    garden = GardenField(Garden.objects.none(), label=_("Garden"), empty_label=None)

    def __init__(self, data: QueryDict | None, user: User | AnonymousUser, chosen: uuid.UUID | None = None) -> None:
        super().__init__(data, initial={"garden": chosen})
        # Land advice is for open ground.
        self.gardens = Garden.objects.for_user(user).exclude(kind=Garden.Kind.BALCONY)
        self.fields["garden"].queryset = self.gardens  # type: ignore[attr-defined]


class MoveForm(ChooseGardenForm):
    garden = GardenField(
        Garden.objects.none(), label=_("Which garden is it about?"), empty_label=_("None"), required=False
    )


class LandForm(forms.Form):
    """It sends back what it showed, and only what differs is taken, so an old tab undoes nothing."""

    changes: dict[str, Value | None]

    def __init__(self, data: QueryDict | None, land: Land, units: str = METRIC) -> None:
        super().__init__(data)
        self.units = as_labelled(data, units)
        for key in FACTS:
            if key == forms_of(key)[0]:
                self.fields[key] = field = self._field(key)
                field.initial, field.show_hidden_initial = self._shown(key, land), True

    def _field(self, key: str) -> forms.CharField:
        fact, label = FACTS[key], said(FACTS[key].label)
        if isinstance(fact, YesOrNo):
            return choice_field(label, {"": _("Not said"), "yes": _("Yes"), "no": _("No")})
        if isinstance(fact, Choice):
            options = {value: said(fact.words(value).capitalised()) for value in fact.options}
            unknown = {UNKNOWN: _("I don't know")} if key in NEEDED else {}
            return choice_field(label, {"": _("Not said"), **options, **unknown})
        unit = voice(self.units).unit("mm") if key == RAIN else fact.unit
        return text_field(f"{label} ({unit})" if unit else label, help_text=HINTS[key])

    def _shown(self, key: str, land: Land) -> str:
        value = next((land.values[each] for each in forms_of(key) if each in land.values), None)
        if value is None:
            return UNKNOWN if not land.not_known.isdisjoint({*forms_of(key)} & {*NEEDED}) else ""
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, str):
            return value
        return for_typing(self.units, value, "mm") if key == RAIN else f"{value:g}"

    @property
    def groups(self) -> list[dict[str, Any]]:
        groups: list[dict[str, Any]] = [{"title": "", "fields": []}]
        for field in self:
            if field.name in GROUPS:
                groups.append({"title": GROUPS[field.name], "fields": []})
            groups[-1]["fields"].append(field)
        return [each | {"is_open": any(field.errors for field in each["fields"])} for each in groups]

    def clean(self) -> dict[str, Any]:
        read = {}
        for key in self.changed_data:
            if key not in self.cleaned_data or key not in self.data:
                continue
            text = self.cleaned_data[key]
            if key == RAIN and text[-1:].isdigit():
                text = f"{text} mm" if self.units == METRIC else as_typed(self.units, text, "mm")
            try:
                read[key] = read_fact(key, text or None)
            except InputError as error:
                self.add_error(key, said(error.message, self.units))
        # A word typed over a figure replaces it, even where the two agree.
        self.changes = combined(read) | {key: None for key in read if key in RATING_OF and key not in read[key]}
        return self.cleaned_data
