"""A crop gets a watered bed's verdict and dates wherever it is asked about."""

import datetime
from dataclasses import replace

from gardens import services
from gardens.domain.reminders import reminders, what_is_next
from species.domain.crops import judge_crop
from species.models import Species
from species.services import verdict_on
from tests.support.beds import CHILLI, GARLIC, TOMATO
from wording.voice import english

NEW_YEARS_EVE = datetime.date(2026, 12, 31)


def test_the_finder_and_the_verdict_agree_with_the_crops_page(recommend, make_garden):
    site = replace(services.site_of(make_garden(place="Jodhpur")), date=NEW_YEARS_EVE)
    sowing = judge_crop(Species.objects.get(slug=TOMATO).as_entry(), site).sowing
    assert (
        english(verdict_on("tomatoes", site).in_a_bed) == f"Tomato suits a watered bed here. {english(sowing.in_words)}"
    )
    (named,) = recommend("Jodhpur", "can I grow tomatoes?")["named"]
    assert (named["text"], named["viable"]) == ("Tomato suits a watered bed here.", True)
    assert not any("native" in reason for reason in named["reasons"])


def test_a_named_crop_still_answers_to_a_guard(recommend):
    (named,) = recommend("Jodhpur", "can I grow tomatoes? I have a cat")["named"]
    assert named["text"].endswith("but misses your conditions.")
    assert any("cats" in reason for reason in named["reasons"])


def test_the_home_page_gives_the_crops_own_dates(make_garden):
    garden = make_garden(place="Pune")
    for slug in (CHILLI, GARLIC):
        services.save_plant(garden, Species.objects.get(slug=slug), 1, "")
    site, (chilli, garlic) = replace(services.site_of(garden), date=NEW_YEARS_EVE), garden.plants
    assert [english(each.title) for each in reminders(site, [chilli, garlic])] == ["Time to start seedlings"]
    opens = judge_crop(garlic.entry, site).sowing.opens
    assert english(what_is_next(site, [garlic])) == f"Next to go in: Garlic, from {opens.day} {opens:%B}."
