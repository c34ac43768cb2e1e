"""A pot, wet ground and salt give the same verdict however they are given."""

import pytest
from django.urls import reverse

from climate.domain.request import SiteRequest
from climate.services import resolve_site
from gardens.services import site_of
from reading.inputs import parse
from recommendations.domain.replies import Recommendations
from species.models import Species
from species.services import verdict_on
from wording.units import US
from wording.voice import Voice

CASES = [
    ("ficus-benghalensis", "in_pots", "banyan in a pot", "pots", "not known to suit a pot"),
    ("tectona-grandis", "is_wet", "Will teak do in soil that stays damp?", "wetness", "not known to stand wet ground"),
    ("tectona-grandis", "is_salty", "teak in saline soil", "salt", "not known to stand salt"),
]


@pytest.mark.parametrize(("slug", "field", "question", "factor", "words"), CASES)
def test_page_verdict_and_finder_agree(client, recommend, slug, field, question, factor, words):
    name, site = slug.replace("-", " "), {"place": "Belagavi", field: True}
    assert not verdict_on(name, resolve_site(parse(SiteRequest, {"place": "Belagavi"}))).marginal
    verdict = verdict_on(name, resolve_site(parse(SiteRequest, site)))
    assert (verdict.marginal, verdict.limiting_factor) == (True, factor)
    assert f"Not like that: it is {words}" in client.post(reverse("species", args=[slug]), site).text
    for reply in (recommend("Belagavi", question), recommend("Belagavi", name, {field: True})):
        assert reply["named"][0]["text"].endswith(f" is {words}.")
        assert reply["named"][0]["reasons"] == [f"{words.capitalize()}."]
        assert slug not in [plant["slug"] for plant in reply["results"]]


def test_a_gardens_wet_ground_reaches_the_verdict(make_garden):
    assert verdict_on("teak", site_of(make_garden(place="Belagavi", is_wet="on"))).limiting_factor == "wetness"


def test_ground_that_is_put_vaguely_is_still_no_plain_yes(recommend):
    assert recommend("Belagavi", "teak, damp spot")["named"][0]["text"].endswith(
        "but is not known to stand wet ground."
    )


def test_a_near_miss_and_its_relaxation_differ_from_the_limit_in_feet(recommend):
    Species.objects.filter(form="tree").update(height_max_m=30)
    Species.objects.filter(slug="cercis-canadensis").update(height_min_m=1, height_max_m=2.2)
    reply = Recommendations.model_validate(recommend("43215", "why not Cercis canadensis? A tree under 7 ft"))
    assert Voice(US).say(reply.named[0].reasons[0]) == "It just misses “Up to 7 ft tall”, by 2.8 in."
    assert Voice(US).say(reply.relaxations[0].text) == "Up to 7.5 ft tall, 1 more"
