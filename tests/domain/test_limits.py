from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reading.inputs import InputError
from species.domain import limits
from species.domain.invariants import entry_problems
from species.domain.occurrences import read_records
from species.domain.suitability import judge
from tests.support.builders import PUNE, entry, site
from tests.support.lists import archive

PLANT = entry(rain_survival_min_mm=300, rain_survival_max_mm=1500, highest_summer_high_c=44, elevation_max_m=900)
HOME = [site(rain) for rain in range(600, 1100, 50)]


def test_records_inside_the_limits_move_nothing():
    assert limits.propose(PLANT, HOME) == {}


def test_wet_records_widen_only_the_wet_limit():
    wet = [replace(site(1500 + 100 * n), location=replace(PUNE, lat=10 + n)) for n in range(7)]
    found = limits.assess(PLANT, wet)
    assert (found.refused, found.limiting_factor, found.refused_after) == (7, "too_wet", 0)
    assert found.proposed == {"rain_survival_max_mm": 2600}
    assert not judge(limits.widened(PLANT, found.proposed), site(4000)).viable


@pytest.mark.parametrize(
    "strays",
    [
        [site(60)],
        [site(6000), site(5900)],
        [site(winter_low_c=-20)] * 2,
        [site(200), site(230), site(260), site(290)],
        [site(100, irrigated=True)] * 20,
        [site(winter_low_c=-6, elevation_m=2500)] * 20,
    ],
    ids=["one", "a far pair", "a cold pair", "a few gardens", "watered", "put up a mountain"],
)
def test_stray_watered_and_mislocated_records_move_nothing(strays):
    assert limits.propose(PLANT, HOME + strays) == {}


def test_a_few_sites_propose_nothing():
    assert limits.propose(PLANT, [site(3000)] * 4) == {}


def test_site_left_out_is_not_judged_by_its_own_record():
    apart = [replace(site(2500), location=replace(PUNE, lat=12))] * 10
    found = limits.assess(PLANT, HOME + apart)
    assert (found.refused_after, found.refused_held_out) == (0, 10)


SITES = st.builds(site, st.integers(0, 12000), winter_low_c=st.integers(-60, 25), summer_high_c=st.integers(5, 50))


@given(st.lists(SITES, max_size=12))
def test_accepted_limits_are_valid_never_narrower_and_cite_their_records(sites):
    proposed = limits.propose(PLANT, sites)
    after = limits.accepted(PLANT, proposed, "a survey")
    assert entry_problems(after) == []
    assert all(judge(after, each).viable for each in [*sites, *HOME] if judge(PLANT, each).viable)
    assert ("a survey" in after.sources["climate"]) == bool(proposed)


GBIF = """\
gbifID|species|scientificName|locality|countryCode|occurrenceStatus|decimalLatitude|decimalLongitude|coordinateUncertaintyInMeters|basisOfRecord|issue
1|Arbor exempli|Vetus exempli L.|"Big rock|IN|PRESENT|18.5|73.8|30|HUMAN_OBSERVATION|COORDINATE_ROUNDED
2|Arbor exempli|x||IN|PRESENT|19.5|73.8||LIVING_SPECIMEN|
3|Arbor exempli|x||IN|ABSENT|18.5|73.8|||
4|Arbor exempli|x||IN|PRESENT|18.5|73.8|50000||
5|Arbor exempli|x||IN|PRESENT|18.5|73.8||FOSSIL_SPECIMEN|
6|Arbor exempli|x||IN|PRESENT|18.5|73.8|||COUNTRY_COORDINATE_MISMATCH
7|Arbor exempli|x||IN|PRESENT|0|0|||
8|Arbor exempli|x||IN|PRESENT|||||
""".replace("|", "\t")


@pytest.mark.parametrize(
    "content",
    [GBIF.encode(), archive({"0001.csv": GBIF}), archive({"verbatim.txt": "x", "occurrence.txt": GBIF})],
    ids=len,
)
def test_gbif_download_is_read_and_sifted(content):
    skipped = Counter()
    found = [(each.name, each.point.lat, each.is_watered) for each in read_records(content, skipped).occurrences]
    assert found == [("Arbor exempli", 18.5, False), ("Arbor exempli", 19.5, True)]
    assert (skipped.total(), skipped["no usable position"], skipped["an absence"]) == (6, 2, 1)


@pytest.mark.parametrize(
    "text", ["Species;Long;Lat\nAa bb;73,5;18,5", "name,latitude,longitude\nAa bb,18°30'N,73°30'E"]
)
def test_plain_records_as_people_keep_them(text):
    (found,) = read_records(text.encode(), Counter()).occurrences
    assert (found.point.lat, found.point.lon) == (18.5, 73.5)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Scientific name,lat,lon,captive_cultivated\nTree,Aa bb,1,2,true",
        "genus,species,lat,lon,irrigation\nAa,bb,1,2,drip",
    ],
)
def test_name_and_watering_are_found_under_other_headings(text):
    (found,) = read_records(text.encode(), Counter()).occurrences
    assert (found.name, found.is_watered) == ("Aa bb", True)


def test_missing_column_is_named():
    with pytest.raises(InputError, match="longitude"):
        read_records(b"species,lat\nAa bb,1\n", Counter())


@pytest.mark.parametrize(
    ("headings", "watered", "unwatered"),
    [
        ("Watering", "yes", "no"),
        ("isIrrigated", "TRUE", "FALSE"),
        ("IS_WATERED", "1.0", "0.0"),
        ("Water source", "Drip", "Rain only"),
        ("Irrigated / Rainfed", "irrigated", "rain-fed"),
        ("Date planted,Irrigated", ",yes", "2019-07-01,no"),
        ("Date planted,Irrigated", "2019-07-01,", ","),
        ("Irrigated,Hand watering", "no,weekly", "no,never"),
        ("Not watered", "no", "yes"),
        ("Rainfed", "N", "Y"),
        ("isWild", "false", "true"),
        ("Watered", "unknown", ""),
    ],
)
def test_watering_is_read_from_every_column_that_speaks_of_it(headings, watered, unwatered):
    text = f"species,lat,lon,{headings}\nAa bb,1,2,{watered}\nAa bb,1,2,{unwatered}\n"
    assert [each.is_watered for each in read_records(text.encode(), Counter()).occurrences] == [True, False]


def test_records_say_which_columns_were_read_and_which_not():
    records = read_records(b"Name,Latin name,lat,lon,Watering,waterBody\nTree,Aa bb,1,2,,Ganga\n", Counter())
    assert records.columns == {"Latin name": "species", "lat": "latitude", "lon": "longitude", "Watering": "watered"}
    assert (records.unused_columns, next(records.occurrences).is_watered) == (["Name", "waterBody"], False)
