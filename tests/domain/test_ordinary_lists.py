"""Lists as nurseries, censuses and plant societies keep them."""

import contextlib
import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reading.inputs import InputError
from reading.tables.files import read_table
from reading.tables.table import Limits, Subject
from species.domain.botanical import read_name
from species.domain.importing.outcomes import Result, reversals
from species.domain.importing.planning import Upload, plan_import
from species.domain.invariants import entry_problems
from tests.support.builders import entry
from wording.voice import english

SOWING = "Sow fresh seed in the rains."
STORED = entry(height_min_m=9, height_max_m=15, lifespan="long", water_demand="low", propagation=SOWING)


def plan(text, **options):
    return plan_import(Upload("list.csv", text.encode(), **options), [STORED])


def read(heading, cell, name="Frutex novus", **options):
    (outcome,) = plan(f'Species,{heading}\n{name},"{cell}"\n', **options).outcomes
    return outcome


def column_of(heading, *cells):
    return f"Species,{heading}\n" + "".join(f"Frutex {'ab' * n}a,{cell}\n" for n, cell in enumerate(cells, 1))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ficus lyrata warb.", "Ficus lyrata"),
        ("Acacia auriculiformis A. cunn", "Acacia auriculiformis"),
        ("Acacia mangium A. cunn ex Benth.", "Acacia mangium"),
        ("Limonia acidissima (Linn.) swingle", "Limonia acidissima"),
        ("Syzygium cumini (linn)Skeels.", "Syzygium cumini"),
        ("Terminalia arjuna (roxb.) wight & arn.", "Terminalia arjuna"),
        ("TECTONA GRANDIS L.F.", "Tectona grandis"),
        ("Spiraea alba Du Roi", "Spiraea alba"),
        ("Morus alba var.indica", "Morus alba var. indica"),
        ("Cassia fistula linn. Var. Alba", "Cassia fistula var. alba"),
        ("Salix glauca L. ssp. glauca var. villosa Andersson", "Salix glauca subsp. glauca var. villosa"),
        ("Populus ×jackii Sarg. [balsamifera × deltoides]", "Populus × jackii"),
        ("Acer rubrum cv. October Glory", "Acer rubrum 'October Glory'"),
    ],
)
def test_authors_are_dropped_however_they_are_typed(text, name):
    assert read_name(text) == name


@pytest.mark.parametrize(
    "text",
    ["Acer rubrum drummondii", "Acer rubrum drummondii.", "Acer rubrum L. dwarf", "Acer rubrum A. nigrum",
     "Acer rubrum syn. Acer alba", "Acer cf. rubrum", "Acer rubrum?", "Rosa hybrids", "Mimosa Linn."],
)  # fmt: skip
def test_form_second_plant_or_doubt_is_not_taken_for_an_author(text):
    with pytest.raises(ValueError, match="“"):
        read_name(text)


NAME_PARTS = "Acer rubrum Alba alba x × var. f. L. (L.) ex & 'Red' cv. é 1 , - sp."


@given(st.lists(st.sampled_from(NAME_PARTS.split())))
def test_a_name_is_refused_or_is_one_that_the_catalogue_can_hold(parts):
    name = None
    with contextlib.suppress(ValueError):
        name = read_name(" ".join(["Acer", *parts[:6]]))
    assert not name or (read_name(name), entry_problems(entry(botanical_name=name))) == (name, [])


@pytest.mark.parametrize(
    ("cell", "low", "high"), [("50 ft", 9, 15), ("12 m", 9, 15), ("20 m", 9, 20), ("6 m", 6, 15), ("3-4 m", 3, 4)]
)
def test_single_height_is_a_typical_one(cell, low, high):
    after = read("Height", cell, "Arbor exempli").entry
    assert (after.height_min_m, after.height_max_m) == (low, high)


@given(st.integers(1, 390), st.booleans())
def test_no_single_height_is_rejected_or_narrows_ours(feet, fills_gaps_only):
    after = read("Height (ft)", feet, "Arbor exempli", fills_gaps_only=fills_gaps_only).entry
    assert after.height_min_m <= 9 < 15 <= after.height_max_m


@pytest.mark.parametrize(
    ("heading", "cell", "field", "value"),
    [
        ("Habit", "Climbing Shrub", "form", "climber"),
        ("Habit", "Scandent herb", "form", "climber"),
        ("Habit", "Non-climbing shrub", "form", "shrub"),
        ("Avg Height (ft)", "10-20", "height_max_m", 6.1),
        ("Typical width (m)", "2", "spread_max_m", 2),
        ("Common Name(s)", "One, Two", "common_names", ("One", "Two")),
        ("Water", "Medium, Wet", "water_demand", "high"),
        ("Water Req.", "Dry to moist", "water_demand", "moderate"),
        ("Water", "Low (dry)", "water_demand", "low"),
        ("Drought tolerance", "Medium-High", "drought_tolerance", "moderate"),
        ("Family", "Fabaceae.", "family", "Fabaceae"),
        ("Family", "Pea family (FABACEAE)", "family", "Fabaceae"),
        ("Flower colour", "Yellow–green", "flower_colours", ("yellow", "green")),
        ("Flowering", "Febraury-March", "flowering_months", (2, 3)),
        ("Sun", "Shade;Sun", "sun", ("full_sun", "part_shade", "shade")),
        ("Soil texture", "Coarse, Fine", "soils", ("sandy", "clay")),
        ("Duration", "Annual", "lifespan", "annual"),
        ("Propagation", "Seed, Cutting", "propagation", "Seed, Cutting"),
    ],
)
def test_everyday_cells_are_read(heading, cell, field, value):
    outcome = read(heading, cell)
    assert (getattr(outcome.entry, field), outcome.notes) == (value, [])


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("Propagation", "Seed, Container, Bare root"), ("Propagation", "Material: | Seeds | Sow them in the fall."),
     ("Lifespan", "Short"), ("Family", "Mimosaceae"), ("Water", "Low-Medium"), ("Habit", "Vine, Tree")],
)  # fmt: skip
def test_keywords_and_loose_words_replace_nothing(heading, cell):
    assert read(heading, cell, "Arbor exempli").result == "unchanged"


def test_sentence_or_our_own_heading_still_corrects():
    assert read("Propagation", "Root cuttings in June.", "Arbor exempli").entry.propagation == "Root cuttings in June."
    assert read("family", "Meliaceae", "Arbor exempli").entry.family == "Meliaceae"
    assert read("lifespan", "short", "Arbor exempli").entry.lifespan == "short"
    assert read("Lifespan", "Short", "Arbor exempli", answers={"Lifespan": "lifespan"}).entry.lifespan == "short"


@pytest.mark.parametrize(
    ("heading", "cells"),
    [("Local Names", ["Hill Nursery"]), ("Soil pH", ["acid", "6-7", "limy", "acid"]), ("Habit", ["Bunch"] * 3)],
)
def test_column_that_mostly_fails_is_asked_about_and_rejects_no_row(heading, cells):
    found = plan(column_of(heading, *cells))
    assert [(column.heading, cells[0] in english(column.question)) for column in found.questions] == [(heading, True)]
    assert {each.result for each in found.outcomes} == {"new"}


def test_answer_is_not_asked_about_again():
    found = plan(column_of("Soil pH", "acid", "6-7", "limy", "acid"), answers={"Soil pH": "ph"})
    assert (found.questions, english(found.summary)) == ([], "1 new, 0 changed, 0 unchanged, 3 rejected")


def test_failing_column_gives_way_to_a_sound_one_unless_it_is_about_poison():
    forms = plan(column_of("Growth form,Plant type", *["Single stem,Tree"] * 3))
    assert (forms.questions, forms.outcomes[0].entry.form) == ([], "tree")
    poisons = plan(column_of("Cat toxicity,Toxic to cats", *["vomiting,no"] * 3))
    assert [column.heading for column in poisons.questions] == ["Cat toxicity"]


def test_count_of_trees_is_no_name():
    assert read("Trees", "446").entry.common_names == ()


def test_wide_table_is_read_within_a_limit_on_cells():
    others = ",".join(f"Note {number}" for number in range(700))
    assert plan(f"{others},Species\n{',' * 700}Frutex novus\n").outcomes[0].botanical_name == "Frutex novus"
    with pytest.raises(InputError, match="1,000 cells"):
        list(read_table(f"{others}\na\nb\n".encode(), Subject(bool, Limits(megabytes=1, rows=2))).rows)


def test_new_row_shows_what_was_read():
    (new,) = plan("Species,Height (ft),Habit,Price\nFrutex novus,10-20,Bush,4\n").as_json()["new"]
    assert new["values"] == {"form": "shrub", "height_min_m": 3.05, "height_max_m": 6.1}


def undoing(name, *values, wanted):
    """The field has had these values, in this order."""
    history = [(datetime.date(2026, 9, n), {name: [values[n - 1], values[n]]}) for n in reversed(range(1, len(values)))]
    return list(map(english, reversals({name: [values[-1], wanted]}, history)))


def test_old_export_says_every_edit_that_it_undoes():
    assert undoing("spacing_m", 1, 2, 3, wanted=1) == [
        "This undoes the 2 changes made to spacing_m on 01 Sep 2026 and on 02 Sep 2026."
    ]
    assert undoing("spacing_m", 1, 2, 3, wanted=2) == ["This undoes the change made to spacing_m on 02 Sep 2026."]
    assert undoing("spacing_m", 1, 2, 3, wanted=4) == []
    assert len(undoing("soils", ["clay", "sandy"], ["clay"], [], wanted=["sandy", "clay"])) == 1


def test_a_figure_with_a_remark_is_left_unused_and_its_row_is_kept():
    outcome = read("Height (ft)", "20-40 (length of vine)")
    assert (outcome.result, outcome.entry.height_max_m) == (Result.NEW, None)
    assert "was not understood" in english(outcome.notes[0])
