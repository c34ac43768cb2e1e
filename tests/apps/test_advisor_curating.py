from dataclasses import replace

import pytest
from django.urls import reverse

from advisor import conversations, knowledge, seeding
from advisor.conversations import advice_of
from advisor.domain.knowledge_files import KnowledgeError, read_knowledge
from advisor.models import Finding, Metric, Relationship
from tests.support.land import WHEAT, shipped
from tests.support.pages import form_values


@pytest.fixture
def change(client, curator):
    def submit(row, **changes):
        url = reverse(f"admin:advisor_{row._meta.model_name}_change", args=[row.pk])
        values = form_values(client.get(url).text)
        for name in ("moves", "more_findings") if isinstance(row, Relationship) else ():
            values[name] = [each.pk for each in getattr(row, name).all()]
        return client.post(url, values | changes)

    return submit


def manure():
    return Relationship.objects.get(key="manure")


def released_with(**changes):
    """The shipped knowledge, with these relationships changed, or withdrawn when None."""
    records = {
        key: each.model_copy(update=changes.get(key, {}))
        for key, each in shipped().relationships.items()
        if changes.get(key, {}) is not None
    }
    return replace(shipped(), relationships=records)


def test_database_holds_what_was_shipped_and_seeding_again_changes_nothing():
    stored = knowledge.current()
    assert (stored.findings, stored.metrics) == (shipped().findings, shipped().metrics)
    for key, each in shipped().relationships.items():
        ordered = {name: tuple(sorted(getattr(each, name))) for name in ("moves", "more_findings")}
        assert stored.relationships[key] == each.model_copy(update=ordered)
    assert seeding.seed(shipped()) == seeding.SeedReport()


def test_curators_edit_reaches_an_old_conversation_and_outlasts_a_release(change, gardener):
    conversations.say(conversation := conversations.start(gardener), WHEAT)
    assert change(manure(), action="Spread old dung.").status_code == 302
    assert manure().embedding_model == ""
    assert "Spread old dung." in [each.action for each in advice_of(conversation).recommendations]

    report = seeding.seed(released_with(manure={"title": "Ours"}, lime={"title": "New lime"}, biochar=None))
    assert (report.held_back, report.updated, report.retired) == (["manure"], 1, 1)
    now = knowledge.current().relationships
    assert (now["manure"].action, now["lime"].title, "biochar" in now) == ("Spread old dung.", "New lime", False)


def test_retired_relationship_stays_retired(change):
    assert change(manure(), is_active="").status_code == 302
    assert seeding.seed(released_with(manure={"title": "Ours"})).updated == 1
    assert "manure" not in knowledge.current().relationships


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"when": "soil_carbn == low"}, "Did you mean soil_carbon"),
        ({"when": "erosion and not erosion"}, "never fire"),
        ({"effect": "Carbon rose by 95%."}, "95 is not in"),
        ({"limits-0-when": "rain = low"}, "is not a fact"),
        ({"limits-0-text": "Never over 77 tonnes."}, "In the limit, 77"),
        ({f"limits-{number}-DELETE": "on" for number in range(9)}, "at least one limit"),
        ({"finding": ""}, "is required"),
    ],
)
def test_faulty_edit_is_refused_and_changes_nothing(change, changes, cause):
    before = knowledge.current()
    assert cause in change(manure(), **changes).text
    assert knowledge.current() == before


def test_finding_cannot_lose_a_number_that_advice_rests_on(change):
    assert "Every number must be one" in change(manure().finding, text="Manure helps.").text
    assert "Give the section or the page" in change(manure().finding, section="", page="").text


def test_curator_adds_a_relationship_and_it_fires(client, curator, gardener):
    url, metric = reverse("admin:advisor_relationship_add"), Metric.objects.first()
    words = dict.fromkeys(("title", "action", "mechanism", "effect", "studied", "trade_off"), "Test words")
    new = {"key": "new", "practice": "mulching", "theme": "land_use", "moves": metric.pk, **words}
    new |= {"when": "land_use = other", "studied_when": "land_use = other", "finding": Finding.objects.first().pk}
    new |= {"more_findings": [], "limits-TOTAL_FORMS": 1, "limits-0-severity": "note", "limits-0-text": "Take care."}
    assert client.post(url, form_values(client.get(url).text) | new).status_code == 302
    turn = conversations.say(conversations.start(gardener), "A salt pan, arid, low rainfall, carbon 0.1%")
    assert "One action fits this land" in turn.text
    assert seeding.seed(shipped()).retired == 0


def test_shipped_rows_cannot_be_deleted_even_by_a_superuser(client, django_user_model):
    client.force_login(django_user_model.objects.create_superuser("host@example.org"))
    assert client.get(reverse("admin:advisor_relationship_delete", args=[manure().pk])).status_code == 403


@pytest.mark.parametrize(
    ("text", "cause"),
    [("- {key: a, name: A}", "a: improved: Field required"), ("key: a", "must be a list"), ("- [", "metrics.yaml")],
)
def test_faulty_file_is_refused_with_its_name(tmp_path, text, cause):
    (tmp_path / "metrics.yaml").write_text(text)
    with pytest.raises(KnowledgeError, match=cause):
        read_knowledge(tmp_path)


def test_release_replaces_a_relationships_limits_links_and_mix():
    windbreak = shipped().relationships["windbreak"]
    changes = {name: getattr(windbreak, name) for name in ("limits", "links", "mix", "finding")}
    seeding.seed(released_with(manure=changes))
    stored = knowledge.current().relationships["manure"]
    assert ({name: getattr(stored, name) for name in changes}, manure().embedding_model) == (changes, "")
