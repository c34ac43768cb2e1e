from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from climate.forms import text_field
from common.voices import said, said_lazily, voice
from gardens.domain.sizes import MAX_CHARACTERS, Size, read_size
from gardens.forms import read_field
from gardens.models import Garden
from planner.domain.mixes.request import LEAST_LENGTH_M, MOST_LENGTH_M, Cover, MixRequest, Purpose, Stock
from planner.mixing import IfSaved
from reading.inputs import InputError, printable, read_number, refusal
from reading.quantities import METRES, amount_at, field_tokens
from reading.units import as_labelled
from wording.messages import marked, message
from wording.units import unit_in

COVERS = {
    Cover.UNKNOWN: _("I don't know"),
    Cover.BARE: _("Bare ground or cropland"),
    Cover.WEEDS: _("Weeds or lawn"),
    Cover.GRASSLAND: _("Native grassland or prairie"),
    Cover.SCRUB: _("Scrub"),
    Cover.TREES: _("Trees"),
}
STOCK = {Stock.LIVESTOCK: _("Cattle, goats or sheep"), Stock.HORSES: _("Horses")}


def read_length(typed: str, units: str) -> float:
    """In metres. A bare number is in the gardener's own unit."""
    if len(typed) > MAX_CHARACTERS:
        template = marked("“{text}” is not a length that we can read. Try 120 m or 400 ft.")
        raise refusal("mix.not_length", template, text=printable(typed))
    text = typed.lower().removesuffix(" long")
    # Read in the unit that was typed: converted on the way in, a short length would be rounded to whole metres.
    amount = amount_at(field_tokens(text), 0)
    unit = amount.unit if amount and amount.unit in METRES else unit_in(units, "m")
    least, most = (limit_m / METRES[unit] for limit_m in (LEAST_LENGTH_M, MOST_LENGTH_M))
    length_m = METRES[unit] * read_number(text, message("field.length", "length"), least, most, unit)
    return round(length_m, 0 if unit in ("km", "mi") else 2)


class MixForm(forms.Form):
    purpose = forms.TypedChoiceField(
        coerce=Purpose,
        label=_("What would you like to grow?"),
        choices={purpose.value: said_lazily(purpose.label.capitalised()) for purpose in Purpose},
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose what you want to grow.")},
    )
    size = text_field(_("Size of the plot"), help_text=_("Such as half an acre, 2 guntha or 30 x 40 ft"))
    length = text_field(_("Length"), help_text=_("Of a shelterbelt, hedge or bank. If empty, the plot's longer side."))
    cover = forms.TypedChoiceField(coerce=Cover, label=_("What grows there now?"), choices=COVERS)
    grazed_by = forms.MultipleChoiceField(
        label=_("Is it grazed, and by what?"), choices=STOCK, required=False, widget=forms.CheckboxSelectMultiple
    )
    stream_lasts = forms.BooleanField(label=_("The stream runs, or its bed stays damp, all year"), required=False)

    request: MixRequest

    def __init__(self, query: QueryDict, garden: Garden, units: str) -> None:
        """The form always sends `cover`. A link without it only fills the form in, and says `growing` instead."""
        self.garden = garden
        self.units = units = as_labelled(query, units)
        self.own_size = said(garden.size.in_words(units)) if garden.size else ""
        own_stock = [stock for stock in STOCK if stock in garden.used_by]
        initial = {
            "purpose": query.get("purpose"),
            "size": query.get("size", self.own_size),
            "length": query.get("length"),
            "cover": query.get("growing"),
            "grazed_by": [*own_stock, *query.getlist("grazed_by")],
        }
        super().__init__(query if "cover" in query else None, initial=initial)
        self.fields["length"].label = _("Length (%(unit)s)") % {"unit": voice(units).unit("m")}
        if own_stock:
            self.fields["grazed_by"].help_text = _("The animals in this garden's own settings always count.")

    def clean_size(self) -> Size | None:
        text = self.cleaned_data["size"]
        # What we showed was rounded.
        return self.garden.size if text in ("", self.own_size) else read_field(read_size, text, self.units)

    def clean_length(self) -> float | None:
        text, purpose = self.cleaned_data["length"], self.cleaned_data.get("purpose")
        return read_field(read_length, text, self.units) if text and purpose and purpose.is_strip else None

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            purpose, size, cover, stock = data["purpose"], data["size"], data["cover"], map(Stock, data["grazed_by"])
            try:
                self.request = MixRequest(purpose, size, data["length"], cover, tuple(stock), data["stream_lasts"])
            except InputError as error:
                self.add_error(error.field, said(error.message, self.units))
        return data


class SaveMixForm(forms.Form):
    """`shown` is the mix's fingerprint, and `seen` the keys of the overlaps that the page listed."""

    shown = forms.CharField(widget=forms.HiddenInput)
    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    if_saved = forms.TypedChoiceField(
        coerce=IfSaved,
        empty_value=IfSaved.KEEP,
        label=_("What should happen to these?"),
        choices={
            IfSaved.KEEP: _("Leave them as they are"),
            IfSaved.ADD: _("Add the mix's counts to mine"),
            IfSaved.REPLACE: _("Replace my counts with the mix's"),
        },
        initial=IfSaved.KEEP,
        required=False,
        widget=forms.RadioSelect,
    )
