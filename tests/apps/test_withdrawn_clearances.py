"""A database, a saved plant and an export from before clearances needed a source of their own."""

import pytest

from gardens.domain.corrections import corrections, watched_facts
from species import seeding
from species.domain.entry import as_plain_data, parse_entry
from species.models import SeedRecord, Species
from tests.support.builders import entry_data

BEAN, GRAMA, TUPELO = "phaseolus-vulgaris", "bouteloua-gracilis", "nyssa-sylvatica"
USDA = {"usda-plants": 'toxicity "None", for people and livestock', "model-compiled": "the rest"}
BOTH = {"toxicity_people": "none reported", "toxicity_livestock": "none reported"}
RAW = dict.fromkeys(("toxicity_horses", "toxicity_livestock", "toxicity_severity"), "unknown") | {"toxic_parts": ""}
EARLIER = {
    BEAN: ({"model-compiled": "all"}, RAW | {"toxicity_people": "none reported"}),
    GRAMA: (USDA, BOTH),
    TUPELO: (USDA, BOTH),
}


@pytest.fixture(scope="module")
def shipped():
    return seeding.read_catalogue()


def stored(slug):
    return Species.objects.get(slug=slug)


def as_it_was(slug):
    data, (care, changes) = as_plain_data(stored(slug).as_entry()), EARLIER[slug]
    return data | changes | {"sources": data["sources"] | {"care": care}}


def levels(slug):
    return stored(slug).toxicity_people, stored(slug).toxicity_livestock


def test_upgrade_withdraws_clearances_whoever_gave_them_and_keeps_the_curators_other_work(shipped):
    for slug in EARLIER:
        data = as_it_was(slug)
        SeedRecord.objects.filter(slug=slug).update(baseline=data)
        Species.objects.filter(slug=slug).update(**data)
    seen = watched_facts(stored(TUPELO).as_entry())
    Species.objects.filter(slug=BEAN).update(care_note="Boil them well.", spacing_m=0.2)
    own = {"A vet's handbook": "dogs", "usda-plants": f"{USDA['usda-plants']}, care_note", "curator": "toxicity_cats"}
    pets = {"toxicity_cats": "none reported", "toxicity_dogs": "none reported"}
    Species.objects.filter(slug=TUPELO).update(sources=stored(TUPELO).sources | {"care": own}, **pets)
    imported = Species()
    imported.take_from(parse_entry(entry_data(status="draft", sources={"care": USDA}, **BOTH)))
    imported.save()

    report = seeding.seed(shipped)

    assert (levels(BEAN), stored(BEAN).care_note, stored(BEAN).spacing_m) == (
        ("toxic", "toxic"),
        "Boil them well.",
        0.2,
    )
    assert levels(GRAMA) == ("unknown", "none reported")
    assert levels(TUPELO) == levels(imported.slug) == ("unknown", "unknown")
    assert (stored(TUPELO).toxicity_cats, stored(TUPELO).toxicity_dogs) == ("unknown", "none reported")
    assert (report.held_back, f"{TUPELO}: toxicity_cats is now unknown" in str(report)) == ([], True)
    for slug in (*EARLIER, imported.slug):
        changes = [each.changes.get("toxicity_people") for each in stored(slug).revisions.all()]
        assert ["none reported", stored(slug).toxicity_people] in changes
    told = corrections(seen, stored(TUPELO).as_entry())
    assert "Toxicity to livestock was “none reported”, and is now “unknown”." in told
