"""Nothing that was drawn for one request is shown to the next."""

import re

import pytest

from species.models import Species


def test_one_gardeners_details_are_not_drawn_for_the_next(signed_in):
    def details(**given):
        page = signed_in.post("/", {"query": "a tree", "place": "Jodhpur", **given}, follow=True).text
        return re.search(r'<div class="field-grid">.*?</details>', page, re.S)[0]

    untouched = details()
    assert 'value="7.3"' in details(ph="7.3")
    assert '<option value="10" selected>' in details(limit="10")
    assert details() == untouched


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
