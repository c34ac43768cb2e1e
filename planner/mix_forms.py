import re
from typing import Any

from django import forms
from django.http import QueryDict

from climate.forms import text_field
from gardens.domain.sizes import MAX_CHARACTERS, Size, read_size
from gardens.models import Garden
from planner.domain.mixes.request import LEAST_LENGTH_M, MOST_LENGTH_M, Cover, MixRequest, Purpose, Stock
from planner.mixing import IfSaved
from reading.inputs import InputError, printable, read_number
from reading.numerals import in_figures
from reading.units import LENGTHS_M, as_labelled, as_typed, text_in
from wording.units import unit_in

COVERS = {
    Cover.UNKNOWN.value: "I don't know",
    Cover.BARE.value: "Bare ground or cropland",
    Cover.WEEDS.value: "Weeds or lawn",
    Cover.GRASSLAND.value: "Native grassland or prairie",
    Cover.SCRUB.value: "Scrub",
    Cover.TREES.value: "Trees",
}
STOCK = {Stock.LIVESTOCK.value: "Cattle, goats or sheep", Stock.HORSES.value: "Horses"}
LONG_UNITS_M = {"km": 1000, "kilomet": 1000, "mi": 1609.344}


def read_length(typed: str, units: str) -> float:
    """In metres. A bare number is in the gardener's own unit."""
    if len(typed) > MAX_CHARACTERS:
        raise ValueError(f"“{printable(typed)}” is not a length that we can read. Try 120 m or 400 ft.")
    text = re.sub(r"^(?:about|approx\.?|around|~) ?|\.$| long$", "", typed.lower().replace("’", "'"))
    text = in_figures(text)
    if far := re.fullmatch(r"(.*?) ?(km|kilomet|mi)(?:s|res?|ers?|les?)?", text):
        unit_m = LONG_UNITS_M[far[2]]
        return round(unit_m * read_number(far[1], "length", 0, MOST_LENGTH_M / unit_m, far[2].replace("kilomet", "km")))
    text = as_typed(units, text, "m")
    # Read in the unit that was typed: converted on the way in, a short length would be rounded to whole metres.
    last = re.sub(r".*[^a-z'\"]", "", text)
    unit = last if last in LENGTHS_M else "m"
    least, most = (limit_m / LENGTHS_M[unit] for limit_m in (LEAST_LENGTH_M, MOST_LENGTH_M))
    return round(LENGTHS_M[unit] * read_number(text, "length", least, most, unit), 2)


class MixForm(forms.Form):
    purpose = forms.ChoiceField(
        label="What would you like to grow?",
        choices={purpose.value: purpose.words.capitalize() for purpose in Purpose},
        widget=forms.RadioSelect,
        error_messages={"required": "Choose what you want to grow."},
    )
    size = text_field("Size of the plot", help_text="Such as half an acre, 2 guntha or 30 x 40 ft")
    length = text_field("Length", help_text="Of a shelterbelt, hedge or bank. If empty, the plot's longer side.")
    cover = forms.ChoiceField(label="What grows there now?", choices=COVERS)
    grazed_by = forms.MultipleChoiceField(
        label="Is it grazed, and by what?", choices=STOCK, required=False, widget=forms.CheckboxSelectMultiple
    )
    stream_lasts = forms.BooleanField(label="The stream runs, or its bed stays damp, all year", required=False)

    request: MixRequest

    def __init__(self, query: QueryDict, garden: Garden, units: str) -> None:
        """The form always sends `cover`. A link without it only fills the form in, and says `growing` instead."""
        self.garden = garden
        self.units = units = as_labelled(query, units)
        self.own_size = garden.size.in_words(units) if garden.size else ""
        own_stock = [stock for stock in STOCK if stock in garden.used_by]
        initial: dict[str, Any] = {
            "purpose": query.get("purpose"),
            "size": query.get("size", self.own_size),
            "length": query.get("length"),
        }
        initial |= {"cover": query.get("growing"), "grazed_by": [*own_stock, *query.getlist("grazed_by")]}
        super().__init__(query if "cover" in query else None, initial=initial)
        self.fields["length"].label = f"Length ({unit_in(units, 'm')})"
        if own_stock:
            self.fields["grazed_by"].help_text = "The animals in this garden's own settings always count."

    def clean_size(self) -> Size | None:
        text = self.cleaned_data["size"]
        # What we showed was rounded.
        if text in ("", self.own_size):
            return self.garden.size
        try:
            return read_size(text, self.units)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None

    def clean_length(self) -> float | None:
        text, purpose = self.cleaned_data["length"], self.cleaned_data.get("purpose")
        try:
            return read_length(text, self.units) if text and purpose and Purpose(purpose).is_strip else None
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            try:
                self.request = MixRequest(
                    purpose=Purpose(data["purpose"]),
                    size=data["size"],
                    length_m=data["length"],
                    cover=Cover(data["cover"]),
                    grazed_by=tuple(map(Stock, data["grazed_by"])),
                    stream_lasts=data["stream_lasts"],
                )
            except InputError as error:
                self.add_error(error.field, text_in(self.units, str(error)))
        return data


class SaveMixForm(forms.Form):
    """`shown` is the mix's fingerprint, and `seen` the keys of the overlaps that the page listed."""

    shown = forms.CharField(widget=forms.HiddenInput)
    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    if_saved = forms.ChoiceField(
        label="What should happen to these?",
        choices={
            IfSaved.KEEP.value: "Leave them as they are",
            IfSaved.ADD.value: "Add the mix's counts to mine",
            IfSaved.REPLACE.value: "Replace my counts with the mix's",
        },
        initial=IfSaved.KEEP.value,
        required=False,
        widget=forms.RadioSelect,
    )
