from typing import Any

from django import forms
from django.http import QueryDict

from climate.domain.ground import Soil, Sun
from climate.domain.request import YEARS
from climate.forms import SiteForm
from common.editing import EditForm
from gardens.forms import USERS, ReadField
from gardens.models import MAX_NAME_CHARACTERS
from planner.beds import guard_of
from planner.domain.goals.users import ANSWERS, with_users
from planner.domain.grid import MAX_SIDE_FT, Edge
from planner.domain.periods import TITLES, Period, Season
from planner.domain.questions import MAX_QUESTION_CHARACTERS
from planner.domain.requests import read_goal_text
from planner.models import Bed
from reading.inputs import clean_text, read_number


def _side_field(name: str, initial: int) -> ReadField:
    return ReadField(
        lambda text: int(read_number(text, name, 1, MAX_SIDE_FT, "ft", whole=True)),
        label=f"{name.capitalize()} (ft)",
        initial=initial,
        widget=forms.TextInput({"inputmode": "numeric"}),
        help_text=f"Whole feet, up to {MAX_SIDE_FT}",
    )


def _as_the_gardens(name: str, values: type[Sun] | type[Soil]) -> forms.ChoiceField:
    gardens_own = SiteForm.base_fields[name]
    labels = dict(gardens_own.widget.choices)
    choices = [("", "As in the garden"), *((each.value, labels[each]) for each in values)]
    return forms.ChoiceField(label=gardens_own.label, choices=choices, required=False)


class BedForm(EditForm):
    name = ReadField(lambda text: clean_text(text, "name", MAX_NAME_CHARACTERS), label="Name")
    width_ft = _side_field("width", 4)
    length_ft = _side_field("length", 8)
    north = forms.ChoiceField(
        label="North is at the",
        choices=[(edge.value, edge.capitalize()) for edge in Edge],
        help_text="On the plan, the width runs across and the length down",
    )
    sun = _as_the_gardens("sun", Sun)
    soil = _as_the_gardens("soil", Soil)
    ph = ReadField(
        lambda text: read_number(text, "soil pH", 2, 12),
        label="Soil pH",
        required=False,
        widget=forms.TextInput({"inputmode": "decimal"}),
        help_text="The garden's, if left empty",
    )

    def __init__(self, data: QueryDict | None, bed: Bed) -> None:
        self.bed = bed
        own = {name: getattr(bed, name) for name in self.base_fields}
        super().__init__(data, initial={name: value for name, value in own.items() if value})
        if guard := guard_of(bed):
            self.fields["unguarded"] = forms.MultipleChoiceField(
                label="Stop keeping it safe for",
                choices=[(who, USERS[who]) for who in guard],
                required=False,
                widget=forms.CheckboxSelectMultiple,
                help_text="A goal asked for this. It holds in every season until you tick it here.",
            )

    def filled_in(self) -> Bed:
        for name in self.base_fields:
            setattr(self.bed, name, self.cleaned_data[name])
        self.bed.ph = self.cleaned_data["ph"] or None
        return self.bed


class PlanForm(forms.Form):
    season = forms.ChoiceField(label="Season")
    year = ReadField(
        lambda text: int(read_number(text, "year", YEARS[0], YEARS[-1], whole=True)),
        label="Year",
        widget=forms.TextInput({"inputmode": "numeric"}),
    )
    copy = forms.BooleanField(label="Start from a copy of this plan", required=False)

    def __init__(self, data: QueryDict | None, seasons: tuple[Season, ...], **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["season"].choices = [(each.value, TITLES[each]) for each in seasons]  # type: ignore[attr-defined]

    @property
    def period(self) -> Period:
        return Period(self.cleaned_data["year"], Season(self.cleaned_data["season"]))


class GoalForm(forms.Form):
    goal = ReadField(
        read_goal_text,
        label="What would you like to grow?",
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="Such as “a salsa garden”, “3 tomatoes, basil and no onions” or “bhindi, baingan and mirchi”",
    )
    use_model = forms.BooleanField(label="Let the chat model propose it", required=False)
    preset = ReadField(lambda text: clean_text(text, "preset", 100), required=False)
    another = forms.BooleanField(required=False)
    revision = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    used_by = forms.MultipleChoiceField(
        label="Who uses this bed?", choices=ANSWERS, required=False, widget=forms.CheckboxSelectMultiple
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        return data if self.errors else data | {"goal": with_users(data["goal"], data["used_by"])}


class QuestionForm(forms.Form):
    question = ReadField(
        lambda text: clean_text(text, "question", MAX_QUESTION_CHARACTERS),
        label="Ask about this bed",
        widget=forms.TextInput({"autocomplete": "off"}),
        help_text="Such as “why the warning?”, “what fits the gap?” or “when do I sow the tomatoes?”",
    )
