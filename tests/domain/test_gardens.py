import csv
import datetime
import io
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icalendar import Calendar

from gardens.domain import exports, year
from gardens.domain.corrections import corrections, watched_facts
from gardens.domain.plants import Batch, GardenPlant
from gardens.domain.reminders import reminders
from gardens.domain.windows import windows
from species.domain.conditions import Condition
from tests.support.builders import JULY, entry, forecast, site
from wording.voice import Voice, english

JANUARY = datetime.date(2027, 1, 15)


def plant(*batches, count=3, note="", **changes):
    return GardenPlant("Test tree", "Arbor exempli", entry(**changes), count, note, batches)


def young(alive=3, days_old=100):
    return plant(Batch(JANUARY - datetime.timedelta(days_old), 3, alive))


def kinds(plants, **weather):
    place = site(date=JANUARY, degraded=False, forecast=forecast(start=JANUARY, **weather))
    return [reminder.kind for reminder in reminders(place, plants)]


@given(st.sets(st.integers(1, 12), min_size=1), st.dates(datetime.date(2026, 1, 1), datetime.date(2030, 1, 1)))
def test_windows_cover_just_their_months_and_are_not_over(months, today):
    found = list(windows(months, today))
    days = [w.opens + datetime.timedelta(n) for w in found for n in range((w.closes - w.opens).days + 1)]
    assert {day.month for day in days} == months
    assert all(today <= window.closes < today + datetime.timedelta(367) for window in found)


@pytest.mark.parametrize(
    ("today", "titles"),
    [("05-17", []), ("05-18", ["Planting opens on 1 June"]), ("07-15", ["Time to plant, until 30 September"])],
)
def test_planting_window_is_announced_two_weeks_ahead(today, titles):
    place = site(date=datetime.date.fromisoformat(f"2027-{today}"))
    assert [english(reminder.title) for reminder in reminders(place, [plant()])] == titles


def test_nobody_is_told_to_plant_what_is_planted_or_would_die():
    assert reminders(site(), [plant(Batch(JULY, 3, 3)), plant(rain_max_mm=500)]) == []
    assert len(reminders(site(), [plant(Batch(JULY, 3, 2))])) == 1


def test_windows_that_open_together_make_one_reminder_that_names_every_plant():
    early = replace(plant(planting_months=[6, 7]), name="Early tree")
    (reminder,) = reminders(site(), [early, plant()])
    assert english(reminder.text) == "Still to go in: Test tree; Early tree (by 31 July)."


def test_reminder_and_calendar_warn_of_a_plant_that_poisons_the_gardens_users():
    plants, cats = [plant(toxicity_cats="toxic")], [Condition("toxicity", ("cats",))]
    assert english(reminders(site(), plants, cats)[0].text).endswith("Take care with Test tree: It is toxic to cats.")
    content = exports.as_icalendar("Yard", "key", plants, site(), cats, datetime.datetime.now(datetime.UTC), Voice())
    assert "toxic to cats" in Calendar.from_ical(content).events[0]["description"]


def test_open_window_waits_for_a_frost():
    frosty = site(degraded=False, forecast=forecast(start=JULY, lows=(-1,)))
    assert english(reminders(frosty, [plant()])[-1].text).endswith("Wait for the frost to pass.")


def test_frost_is_a_night_at_or_below_zero_in_the_coming_week():
    assert kinds([young()], lows=(5, 0, 5)) == ["frost"]
    assert kinds([young()], lows=(0.1,)) == kinds([young()], lows=(*[5] * 7, -3)) == []


def test_heat_wave_takes_two_days_running():
    assert kinds([young()], highs=(30, 39, 39, 30)) == ["heat"]
    assert kinds([young()], highs=(39, 30, 39, 30)) == kinds([young()], highs=(38.9,)) == []


def test_only_living_young_plants_are_watered_and_only_in_a_dry_spell():
    assert kinds([young()], rain_30d=5) == kinds([young(days_old=3)], rain_30d=80) == ["water"]
    assert kinds([young()], rain_30d=80) == kinds([young(alive=0), young(days_old=800), plant()], rain_30d=5) == []


def test_estimated_weather_makes_no_alert():
    bitter_and_dry = site(rain=50, date=JANUARY, winter_low_c=-30, summer_high_c=48)
    assert reminders(bitter_and_dry, [young()]) == []


def test_correction_says_what_changed():
    seen = watched_facts(entry(toxicity_dogs="none reported", sun=["full_sun", "shade"]))
    now = entry(toxicity_dogs="toxic", lowest_winter_low_c=-2, sun=["shade", "full_sun"], first_year_care="Mulch.")
    assert [*map(english, corrections(seen, now))] == [
        "Toxicity to dogs was “none reported”, and is now “toxic”.",
        "Its cold limit was 0 °C, and is now −2 °C.",
    ]


@pytest.mark.parametrize(
    ("before", "now", "said"),
    [
        ({"rain_max_mm": 1270}, {"rain_max_mm": 2540}, "was 50 in, and is now 100 in."),
        ({"min_pot_litres": None}, {"min_pot_litres": 38}, "was not recorded, and is now 10 gallons."),
        ({"ph_min": 5.5}, {"ph_min": 6}, "was 5.5, and is now 6."),
        ({"thorns": False}, {"thorns": True}, "was “no”, and is now “yes”."),
        ({"sun": ["full_sun"]}, {"sun": ["shade", "part_shade"]}, "was “full sun”, and is now “part shade and shade”."),
        ({"invasive_in": []}, {"invasive_in": ["US-HI"]}, "and is now “Hawaii”."),
        ({"care_note": ""}, {"care_note": "Roots {run} 3 m."}, "and is now “Roots {run} 10 ft.”."),
    ],
)
def test_correction_is_said_in_the_readers_units(before, now, said):
    (correction,) = corrections(watched_facts(entry(**before)), entry(**now))
    assert Voice("us").say(correction).endswith(said)


def test_kinds_of_reminder_are_those_that_sent_mail_is_stored_by():
    assert kinds([young()], lows=(-9,), highs=(45,), rain_30d=0) == ["hard-frost", "heat", "water"]
    assert [reminder.kind for reminder in reminders(site(), [plant()])] == ["window-6"]


def test_suggestions_fill_different_gaps_and_keep_the_gardens_conditions():
    def native(slug, months, **changes):
        return entry(slug=slug, flowering_months=months, **{"toxicity_cats": "none reported", **changes})

    natives = [
        native("spring", [2, 3, 4]),
        native("spring-too", [3, 4]),
        native("autumn", [10]),
        native("summer", [6]),
        native("untested", [3, 4, 10], toxicity_cats="unknown"),
        native("drowns", [3, 4, 10], rain_max_mm=500),
    ]
    found = year.suggestions((3, 4, 10), natives, site(), [Condition("toxicity", ("cats",))])
    assert [(each.slug, months) for each, months in found][:2] == [("spring", [3, 4]), ("autumn", [10])]
    assert len(found) == 3


def test_plant_that_died_leaves_its_months_empty():
    plants = [plant(Batch(JULY, 3, 0), flowering_months=[1]), plant(flowering_months=list(range(2, 13)))]
    assert year.months_without("flowering_months", year.growing(plants)) == (1,)


def test_csv_keeps_scripts_and_runs_no_formula():
    neem = plant(note="=1+1", local_names=[{"language": "hi", "name": "नीम", "romanised": "neem"}])
    content = exports.as_csv(exports.nursery_list([neem], site(), []), Voice())
    (row,) = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    assert (row["Local names"], row["To buy"], row["Note"]) == ("नीम neem (Hindi)", "3", "'=1+1")


def test_calendar_has_a_yearly_event_for_each_window():
    late = replace(plant(planting_months=[8, 9]), name="Late, tree;")
    now = datetime.datetime(2027, 1, 15, tzinfo=datetime.UTC)
    content = exports.as_icalendar("Yard\nEND:VEVENT", "key", [plant(), late], site(date=JANUARY), [], now, Voice())
    first, second = Calendar.from_ical(content).events
    assert (str(first.start), str(first.end), first["rrule"]["freq"]) == ("2027-06-01", "2027-10-01", ["YEARLY"])
    assert (str(second.start), second["description"]) == ("2027-08-01", "3 × Late, tree; (Arbor exempli)")
    assert first["uid"] != second["uid"]


def test_calendar_gives_the_rest_of_an_open_window_and_no_day_that_has_passed():
    now = datetime.datetime(2027, 7, 15, tzinfo=datetime.UTC)
    rest, yearly = Calendar.from_ical(
        exports.as_icalendar("Yard", "key", [plant()], site(date=JULY), [], now, Voice())
    ).events
    assert (rest.start, str(rest.end), "rrule" in rest) == (JULY, "2027-10-01", False)
    assert (str(yearly.start), str(yearly.end), "rrule" in yearly) == ("2028-06-01", "2028-10-01", True)
