"""Every date that a gardener is given can still be kept, and is the same wherever it is given."""

import csv
import datetime
import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icalendar import Calendar

from gardens.domain.plants import GardenPlant
from gardens.domain.reminders import reminders
from gardens.domain.windows import plants_by_window
from planner.domain import exports, prompts
from planner.domain.answers import answer
from planner.domain.layouts import Layout, lay_out
from planner.domain.periods import Period, Season, seasons_at
from planner.domain.questions import read_question
from planner.domain.replies import layout_reply
from planner.domain.schedule import lines_of, successions
from planner.goals import staples
from species.domain.crops import judge_crop
from tests.support.beds import BRINJAL, CHILLI, GARLIC, ONION, RADISH, TOMATO, goal, plants, put, setting
from wording.voice import Voice, english

Date = datetime.date
WARM = {"monthly_mean_c": (21, 23, 26, 29, 30, 27, 25, 25, 25, 25, 23, 21)}


def zaid(today):
    return setting(india=True, season=Season.ZAID, date=today, **WARM)


@st.composite
def beds(draw):
    """In either country, colder or warmer, on any day, for any season from last year's to next year's."""
    india, warmer = draw(st.booleans()), draw(st.integers(-12, 8))
    climate, today = setting(india=india).site.climate, draw(st.dates(Date(2027, 1, 1), Date(2028, 12, 31)))
    bed = setting(
        8,
        8,
        india=india,
        date=today,
        monthly_mean_c=tuple(each + warmer for each in climate.monthly_mean_c),
        winter_low_c=climate.winter_low_c + warmer,
        summer_high_c=climate.summer_high_c + warmer,
    )
    season = draw(st.sampled_from(seasons_at(bed.site)))
    return replace(bed, period=Period(today.year + draw(st.integers(-1, 1)), season))


@settings(max_examples=80)
@given(beds(), st.data())
def test_every_date_can_be_kept_and_all_agree(bed, data):
    crops = [slug for slug, plant in plants().items() if plant.entry.crop_kind]
    slug = data.draw(st.sampled_from([TOMATO, CHILLI, ONION]) | st.sampled_from(crops) | st.sampled_from([*plants()]))
    plant, placed, today = plants()[slug], [put(slug, 0, 0)], bed.site.date
    if not (sowing := bed.sowing(plant)):
        return
    assert today <= (sowing.raise_from or sowing.opens) <= sowing.opens <= sowing.closes
    assert today <= sowing.soonest <= sowing.opens < (sowing.harvest_from or Date.max)
    assert not sowing.raise_from or (sowing.opens - sowing.raise_from).days >= 28

    lines, dates = lines_of(placed, bed), [str(day or "") for day in (sowing.raise_from, sowing.opens, sowing.closes)]
    (row,) = csv.DictReader(io.StringIO(exports.as_csv(lines, placed, Voice()).decode("utf-8-sig")))
    assert [row["Start seedlings"], row["Into the bed from"], row["Into the bed until"]] == dates
    told = layout_reply(Layout(tuple(placed)), bed).as_json()["placements"][0]["sowing"]
    assert [told["raise_from"] or "", told["opens"], told["closes"]] == dates
    file = exports.as_icalendar(
        "Bed", "key", lines, bed.almanac.basis, bed.period, datetime.datetime.now(datetime.UTC), Voice()
    )
    starts = {event["dtstart"].dt for event in Calendar.from_ical(file).events}
    assert starts == {sowing.raise_from, sowing.opens, sowing.harvest_from} - {None}
    assert english(sowing.in_words) in english(answer(read_question("when do I sow?", placed, bed)))
    assert english(sowing.dates) in next(prompts.chat_talks("", [], placed, bed))[0][1]

    for each in successions(lines, placed, bed):
        assert all(day >= max(today, each.free_from) for _, day in each.followers)
    if plant.entry.crop_kind and (next_one := judge_crop(plant.entry, bed.site).sowing):
        assert today <= (next_one.raise_from or next_one.opens)
        assert next_one == sowing or next_one.closes < sowing.closes
        window = next(iter(plants_by_window([GardenPlant(plant.name, "", plant.entry, 1)], bed.site)))
        assert (max(window.opens, today), window.closes) == (next_one.soonest, next_one.closes)


def test_seedlings_whose_day_has_passed_start_today_or_are_bought():
    late = zaid(Date(2026, 12, 31)).sowing(plants()[CHILLI])
    assert english(late.in_words) == (
        "Start seedlings from 31 Dec, and plant out from 11 Feb to 22 Mar 2027. "
        "Seedlings that you have or buy can go in from 1 Feb."
    )
    later = zaid(Date(2027, 3, 1)).sowing(plants()[CHILLI])
    assert (later.raise_from, later.opens, later.closes) == (None, Date(2027, 3, 1), Date(2027, 3, 22))
    assert "too late to raise it from seed" in english(later.in_words)
    assert later.harvest_from - later.opens == late.harvest_from - late.opens


@pytest.mark.parametrize(("slug", "warm", "cold"), [(CHILLI, 6, 10), (TOMATO, 4, 7), (BRINJAL, 5, 9), (ONION, 9, 9)])
def test_tender_seedlings_need_fewer_weeks_in_a_warm_climate(slug, warm, cold):
    sowings = [bed.sowing(plants()[slug]) for bed in (zaid(Date(2026, 9, 1)), setting(date=Date(2026, 9, 1)))]
    assert [(each.opens - each.raise_from).days / 7 for each in sowings] == [warm, cold]


def test_a_crop_whose_window_has_closed_keeps_its_harvest_and_is_not_added_unasked():
    bed, radish = setting(date=Date(2027, 6, 1)), plants()[RADISH]
    (line,) = lines_of([put(RADISH, 0, 0)], bed)
    assert line.missed.harvest_to == setting().sowing(radish).harvest_to
    assert "has passed" in english(line.lateness)
    assert (bed.suits(radish), setting().suits(radish)) == (False, True)


@pytest.mark.parametrize(
    ("india", "today", "period"),
    [
        (False, Date(2027, 7, 20), Period(2027, Season.AUTUMN)),
        (False, Date(2027, 10, 10), Period(2028, Season.SPRING)),
        (True, Date(2027, 3, 28), Period(2027, Season.KHARIF)),
    ],
)
def test_a_new_bed_starts_in_a_season_that_can_still_be_sown(india, today, period):
    bed = setting(india=india, date=today)
    assert bed.next_period(staples(bed.site.location)) == period


def test_a_layouts_stored_notes_hold_no_date_to_go_stale():
    layout = lay_out(goal("tomatoes and garlic"), setting(date=Date(2027, 4, 20)))
    assert any("Garlic" in english(note) for note in layout.notes)
    assert not any("2027" in english(note) for note in layout.notes)


def test_a_saved_crop_is_judged_and_reminded_of_as_in_a_watered_bed():
    tomato, garlic = (GardenPlant("Crop", "", plants()[slug].entry, 1) for slug in (TOMATO, GARLIC))
    desert = setting(india=True, rain=300, irrigated=False).site
    assert (tomato.warnings(desert, ()), bool(tomato.planting_months(desert))) == ([], True)
    assert garlic.planting_months(setting().site) == (10, 11)
    sown = setting(season=Season.AUTUMN).sowing(plants()[GARLIC])
    (due,) = reminders(setting(date=sown.opens).site, [garlic])
    assert (due.starts, due.ends) == (sown.opens, sown.closes)
