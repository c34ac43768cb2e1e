"""The short cuts in drawing pages give what the long way would."""

import re

import pytest
from django import forms
from django.forms.renderers import DjangoTemplates
from django.template.loader import render_to_string
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest_django.asserts import assertHTMLEqual

from climate.fragments import drawn, fragment
from ecoecho_site.web.widgets import WidgetRenderer
from gardens.forms import SavePlantForm
from gardens.models import Garden
from species.models import Species

OURS, DJANGOS = WidgetRenderer(), DjangoTemplates()
TEXT = st.text("ab1 <>&\"'=/नी", max_size=8)


@settings(max_examples=40)
@given(TEXT, TEXT, st.none() | st.booleans() | TEXT)
def test_widgets_match_djangos(value, label, attribute):
    choices = [("", "None"), (value, label), (f"{label}!", [(1000, label), (None, "<b>")])]
    widgets = [forms.TextInput(), forms.SearchInput(), forms.DateInput({"type": "date"}), forms.HiddenInput()]
    widgets += [forms.CheckboxInput(), forms.Select(choices=choices), forms.SelectMultiple(choices=choices)]
    for widget in widgets:
        attrs = {"required": True, "disabled": False, "title": attribute}
        assertHTMLEqual(*(widget.render("name", value, attrs, renderer) for renderer in (OURS, DJANGOS)))


def test_form_written_out_on_a_card_matches_the_real_one(make_garden):
    gardens, plant = [make_garden(name="<Home>"), make_garden(name="Farm")], {"slug": "neem", "name": "Neem"}
    form = SavePlantForm(None, Garden.objects.all(), initial={"garden": gardens[1], "count": 4}, auto_id="save-neem-%s")
    written = drawn("save_form.html", {**plant, "gardens": gardens, "chosen": gardens[1].pk, "count": 4})
    assertHTMLEqual(written, render_to_string("gardens/_save.html", {**plant, "form": form}).replace(" open>", ">"))


def test_one_gardeners_details_are_not_drawn_for_the_next(signed_in):
    def details(**given):
        page = signed_in.post("/", {"query": "a tree", "place": "Jodhpur", **given}, follow=True).text
        return re.search(r'<div class="field-grid">.*?</details>', page, re.S)[0]

    untouched = details()
    assert 'value="7.3"' in details(ph="7.3")
    assert '<option value="10" selected>' in details(limit="10")
    assert details() == untouched


def test_fragment_escapes_its_values():
    plant = {"stress_test": {"outcome": "fine", "text": "<script>"}}
    assert "&lt;script&gt;" in fragment("stress.html", {"plant": plant})


@pytest.mark.parametrize("change", ["entry", "units"])
def test_card_drawn_before_follows_a_change(change, signed_in, gardener):
    def search():
        return signed_in.post("/", {"query": "khejri", "place": "Jodhpur"}, follow=True).text

    mark = "Mind the goats." if change == "entry" else " ft tall and"
    assert mark not in search()
    if change == "entry":
        Species.objects.filter(slug="prosopis-cineraria").update(care_note=mark)
    else:
        gardener.units = "us"
        gardener.save()
    assert mark in search()
