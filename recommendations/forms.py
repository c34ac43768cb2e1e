from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from climate.domain.request import SiteRequest
from climate.domain.site import Location
from climate.forms import NUL_MESSAGE, SiteForm, choice_field, text_field
from gardens.models import Garden
from reading.inputs import parse, refusal
from recommendations.domain.keeping import Kept, kept_of
from recommendations.domain.request import FinderRequest
from recommendations.models import MAX_NAME_CHARACTERS, Search
from recommendations.urgency import urgent_in
from species.domain.vocabulary import Form
from wording.messages import Message, marked


class FinderForm(SiteForm):
    query = text_field(
        _("What would you like to grow?"),
        forms.Textarea({"rows": 2, "placeholder": _("A flowering tree for a small compound"), "required": True}),
    )
    form = choice_field(
        _("Kind of plant"),
        {
            "": _("Any, or as I wrote"),
            Form.TREE: _("Tree"),
            Form.SHRUB: _("Shrub"),
            Form.CLIMBER: _("Climber"),
            Form.HERB: _("Herb or flower"),
            Form.GRASS: _("Grass or bamboo"),
        },
    )
    date = text_field(_("Planting date"), forms.DateInput({"type": "date"}), _("Today, if left empty"))
    limit = choice_field(_("Show"), {"": _("5 plants"), "10": _("10 plants"), "20": _("20 plants")})

    garden = text_field(_("Search for"), forms.RadioSelect())
    kept = forms.JSONField(widget=forms.HiddenInput, required=False)

    field_order = ["form", "sun", "soil", "ph", "annual_rain_mm", "elevation_m", "date", "limit"]
    MAIN_FIELDS = ("query", "garden", "place", "kept")
    PRESET_FIELDS = ("limit",)
    FIELD_FOR_ERROR = SiteForm.FIELD_FOR_ERROR | {"forms": "form"}

    # A garden answers all the rest.
    ASKED_EACH_TIME = ("form", "date", "limit")

    finder_request: FinderRequest
    earlier: Kept | None

    def __init__(self, data: QueryDict | None, units: str, gardens: Sequence[Garden], **options: Any) -> None:
        super().__init__(data, units, **options)
        self.gardens = {str(garden.pk): garden for garden in gardens}
        choices = [*((pk, garden.name) for pk, garden in self.gardens.items()), ("", _("Another place"))]
        self.fields["garden"].widget.choices = choices
        self.fields["place"].widget.attrs["required"] = not gardens

    @classmethod
    def as_asked(cls, search: Search, units: str, gardens: Sequence[Garden]) -> "FinderForm":
        request = search.request
        site = {"date": request["site"].get("date")} if search.garden_id else request["site"]
        if "lat" in site:
            site = {**site, "place": f"{site['lat']}, {site['lon']}"}
        own: dict[str, Any] = {"form": next(iter(request["forms"]), ""), "garden": str(search.garden_id or "")}
        own["kept"] = kept_of(request, search.answer.understood.conditions, has_garden=bool(search.garden_id))
        return cls(None, units, gardens, initial={**request, **site, **own})

    @property
    def urgent(self) -> Message | None:
        """For a search that was refused."""
        return urgent_in(self.data, "query")

    @property
    def chosen_garden(self) -> Garden | None:
        return self.gardens.get(self.cleaned_data["garden"])

    def read(self, site: dict[str, Any]) -> SiteRequest:
        data, garden = self.cleaned_data, self.chosen_garden
        if data["garden"] and not garden:
            template = marked("That garden is not one of yours any more. Choose another, or give a place.")
            raise refusal("finder.garden_gone", template, "garden")
        if garden:
            site = {**garden.site_request.model_dump(), "date": site["date"]}
        asked = {"site": site, "query": data["query"], "forms": data["form"], "limit": data["limit"]}
        self.finder_request = parse(FinderRequest, asked)
        self.earlier = parse(Kept, data["kept"]) if data["kept"] else None
        return self.finder_request.site

    def locate(self) -> Location:
        return self.chosen_garden.where if self.chosen_garden else super().locate()


class RenameForm(forms.Form):
    name = forms.CharField(
        label=_("Name this search"), max_length=MAX_NAME_CHARACTERS, required=False, error_messages=NUL_MESSAGE
    )


class HistoryFilterForm(forms.Form):
    q = forms.CharField(
        label=_("Search by name, question, place or plant"),
        max_length=200,
        required=False,
        widget=forms.SearchInput,
        error_messages=NUL_MESSAGE,
    )
    starred = forms.BooleanField(label=_("Starred only"), required=False)
