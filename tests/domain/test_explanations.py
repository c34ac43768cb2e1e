import datetime

import pytest

from climate.domain.ground import Soil, Sun
from species.domain.replies import judged_plant
from species.domain.stress import stress_test
from species.domain.suitability import judge
from tests.support.builders import OHIO, entry, forecast, site
from wording.messages import joined
from wording.units import METRIC, US
from wording.voice import Voice, english


def explain(verdict):
    return judged_plant(verdict, is_reviewed=False)


def told(notes, units=METRIC):
    return Voice(units).say(joined(notes)).replace("\u00a0", " ")


def cautions(plant, place):
    return told(explain(judge(plant, place)).cautions)


def weather(**values):
    return site(forecast=forecast(**values))


def last_year(rain):
    return site(last_year_rain_mm=rain, normal_year_rain_mm=1000)


HARDY = entry(lowest_winter_low_c=-20)
CHILL = entry(needs_winter_chill=True, lowest_winter_low_c=-20)
HILL = entry(elevation_min_m=1000, elevation_max_m=2000)
MAY, JUNE = datetime.date(2027, 5, 31), datetime.date(2027, 6, 1)

# The caution, the plant, the last site without it, the first site with it, and the numbers that it must give.
THRESHOLDS = [
    ("Drier than it prefers", entry(), site(rain=400), site(rain=399), "399 mm a year against 400–1,200 mm"),
    ("Too dry", entry(), site(rain=281), site(rain=280), "more than 280 mm"),
    ("Wetter than it prefers", entry(), site(rain=1200), site(rain=1201), "1,201 mm"),
    ("Too wet", entry(), site(rain=1479), site(rain=1480), "less than 1,480 mm"),
    ("watering must add", entry(), site(rain=400, irrigated=True), site(rain=399, irrigated=True), "add 1 mm"),
    ("if the watering stopped", entry(), site(rain=281, irrigated=True), site(rain=280, irrigated=True), "add 120 mm"),
    ("Near its cold limit", entry(), site(winter_low_c=3), site(winter_low_c=2.9), "2.9 °C"),
    ("Too cold:", entry(), site(winter_low_c=0.1), site(winter_low_c=0), "dies at 0 °C"),
    ("colder in a pot", entry(), site(winter_low_c=8, in_pots=True), site(winter_low_c=7.9, in_pots=True), "7.9 °C"),
    ("Winters are mild", CHILL, *(site(winter_low_c=low, monthly_mean_c=(14,) * 12) for low in (5, 5.1)), "5.1 °C"),
    ("Too warm in winter", CHILL, site(winter_low_c=10.9), site(winter_low_c=11), "11 °C"),
    ("Hotter than it prefers", entry(), site(summer_high_c=40), site(summer_high_c=40.1), "40.1 °C against 30–40 °C"),
    ("Too hot:", entry(), site(summer_high_c=43.9), site(summer_high_c=44), "fails at 44 °C"),
    ("Cooler than it prefers", entry(), site(summer_high_c=30), site(summer_high_c=29.9), "29.9 °C"),
    ("Too cool in summer", entry(), site(summer_high_c=26.6), site(summer_high_c=26.5), "26.5 °C"),
    ("grows wild at", HILL, site(elevation_m=700), site(elevation_m=699), "1,000–2,000 m"),
    ("grows wild at", HILL, site(elevation_m=700), site(elevation_m=-20), "about -20 m"),
    ("grows wild at", HILL, site(elevation_m=2300), site(elevation_m=2301), "2,301 m"),
    ("not what it wants", entry(), site(sun=Sun.FULL_SUN), site(sun=Sun.PART_SHADE), "full sun"),
    ("not what it wants", entry(), site(soil=Soil.SANDY), site(soil=Soil.CLAY), "clay soil"),
    ("not what it wants", entry(ph_min=6, ph_max=8), site(ph=8), site(ph=8.1), "pH 6–8"),
    ("do not know what soil", entry(soils=[]), site(), site(soil=Soil.CLAY), "clay soil"),
    ("Not known to suit a pot", entry(), site(), site(in_pots=True), ""),
    ("Not native", entry(), site(), site(location=OHIO), "to Ohio"),
    ("Invasive", entry(invasive_in=["US-OH"]), site(), site(location=OHIO), "in Ohio"),
    ("Wait to plant", entry(), site(date=JUNE), site(date=MAY), "June to September"),
    ("Too hot to plant", entry(), weather(highs=[37.9]), weather(highs=[30] * 6 + [38]), "38 °C"),
    ("Too hot to plant", entry(), weather(highs=[30] * 7 + [45]), weather(now=38), "38 °C"),
    ("Too cold to plant", entry(), weather(lows=[5]), weather(lows=[4.9]), "4.9 °C"),
    ("Too cold to plant", HARDY, weather(now=2, lows=[1], highs=[5]), weather(now=2, lows=[1], highs=[4.9]), "1 °C"),
    ("Frost is forecast", entry(), weather(lows=[0.1]), weather(lows=[20] * 15 + [0]), "0 °C on 30 July"),
    ("thirsty", entry(water_demand="high"), weather(rain_30d=25), weather(rain_30d=24.9), "24.9 mm"),
    ("drier than normal", entry(), last_year(700), last_year(699), "699 mm against 1,000 mm"),
    ("wetter than normal", entry(), last_year(1300), last_year(1301), "30% wetter"),
]


@pytest.mark.parametrize(("words", "plant", "before", "after", "numbers"), THRESHOLDS, ids=[t[0] for t in THRESHOLDS])
def test_caution_starts_at_its_threshold_and_gives_its_numbers(words, plant, before, after, numbers):
    assert words not in cautions(plant, before)
    assert words in cautions(plant, after)
    assert numbers in cautions(plant, after)


def test_dry_month_is_no_caution_for_a_plant_that_is_not_thirsty():
    assert "thirsty" not in cautions(entry(water_demand="low"), weather(rain_30d=0))


def test_reasons_give_the_sites_numbers_and_the_plants():
    reasons = told(explain(judge(entry(), site())).reasons)
    for words in ("Native to Maharashtra", "800 mm", "400–1,200 mm", "winter low of 10 °C", "36 °C", "30–40 °C"):
        assert words in reasons


def test_plant_that_will_die_gets_no_planting_date():
    explanation = explain(judge(entry(), site(rain=50)))
    assert "planting season" not in told(explanation.reasons)


@pytest.mark.parametrize(
    ("fact", "words"),
    [("thorns", "thorns"), ("aggressive_roots", "roots are aggressive"), ("spreading", "spreads"), ("messy", "messy")],
)
def test_hazard_is_stated_unasked(fact, words):
    assert words in cautions(entry(**{fact: True}), site())
    assert words not in cautions(entry(**{fact: False}), site())


def test_unknown_toxicity_is_said_and_never_passed_over():
    plant = entry(toxicity_dogs="toxic", toxic_parts="seeds", toxicity_severity="severe", toxicity_cats="none reported")
    assert "Toxic to dogs: seeds (severe). Toxicity to people, horses and livestock is unknown." in cautions(
        plant, site()
    )


def test_invasive_plant_gets_no_advice_on_when_to_plant():
    notes = explain(judge(entry(native_regions=[], invasive_in=["IN"]), site()))
    assert [note for note in map(english, notes.reasons + notes.cautions) if "plant" in note] == [
        "Invasive in Maharashtra: do not plant it there."
    ]


def test_a_difference_in_temperature_converts_without_the_32():
    verdict = judge(entry(min_pot_litres=20, lifespan="long"), site(winter_low_c=10, in_pots=True))
    assert "winter low of 50 °F (taken as 9 °F colder in a pot)" in told(explain(verdict).reasons, US)
    assert told([stress_test(verdict).text], US).startswith("With 3.6 °F more heat")


def test_a_curators_note_keeps_its_braces_and_converts_its_figures():
    hazards = explain(judge(entry(care_note="Keep {it} 3 m from walls."), site())).hazards
    assert told(hazards[-1:], US) == "Keep {it} 10 ft from walls."
