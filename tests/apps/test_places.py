import pytest
from django.db.models import Count

from climate import gazetteer, places
from climate.domain.place_text import Point
from climate.domain.regions import REGIONS
from climate.domain.replies import site_reply
from climate.domain.request import SiteRequest
from climate.models import Place
from climate.services import resolve_site
from reading.inputs import InputError


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("jodhpur", "Jodhpur, Rajasthan"),
        ("Bombay", "Mumbai, Maharashtra"),
        ("Bellary", "Ballari, Karnataka"),
        ("Pondicherry", "Puducherry, Puducherry"),
        ("जोधपुर", "Jodhpur, Rajasthan"),
        ("Kochi", "Kochi, Kerala"),
        ("Kochi, Japan", "Kochi, Japan"),
        ("Columbus", "Columbus, Ohio"),
        ("Columbus GA", "Columbus, Georgia"),
        ("Aurangabad, Bihar, India", "Aurangābād, Bihar"),
        ("Saint Louis", "St. Louis, Missouri"),
        ("New York", "New York City, New York"),
        ("12 MG Road, Poona 411001", "Pune, Maharashtra 411001"),
        ("PIN code: 411001", "Pune, Maharashtra 411001"),
        ("411 001", "Pune, Maharashtra 411001"),
        ("Pune, IN", "Pune, Maharashtra"),
        ("Pune, MH, India", "Pune, Maharashtra"),
        ("Pune 411001, IN", "Pune, Maharashtra 411001"),
        ("Gary, IN", "Gary, Indiana"),
        ("Salem, IN", "Salem, Indiana"),
        ("Salem, India", "Salem, Tamil Nadu"),
        ("Austin, TX, US", "Austin, Texas"),
        ("Richmond, CA", "Richmond, California"),
        ("Toronto, CA", "Toronto, Canada"),
        ("बेंगलुरु", "Bengaluru, Karnataka"),
        ("एमजी रोड, ग्वालियर 474001", "Lashkar, Madhya Pradesh 474001"),
        ("ग्वालियर", "Gwalior, Madhya Pradesh"),
        ("छिंदवाड़ा, मध्य प्रदेश", "Chhindwāra, Madhya Pradesh"),
        ("औरंगाबाद, बिहार", "Aurangābād, Bihar"),
        ("திருச்சி", "Tiruchirappalli, Tamil Nadu"),
        ("ଭୁବନେଶ୍ୱର", "Bhubaneswar, Odisha"),
        ("Udaipur, Rajasthan", "Udaipur, Rajasthan"),
        ("Udaipur, Jhunjhunu", "Udaipur, Jhunjhunu district, Rajasthan"),
        ("Udaipur, Rajasthan (27.72, 75.47)", "Udaipur, Jhunjhunu district, Rajasthan"),
        ("Franklin, Venango County, PA", "Franklin, Pennsylvania"),
        ("43215-1234", "Columbus, Ohio 43215"),
    ],
)
def test_place_is_found_offline(text, name):
    assert places.find(text).name == name


@pytest.mark.parametrize("text", ["Aurangabad", "Indapur", "Springfield", "Rampur", "London", "Salem, IN", "उदयपुर"])
def test_namesakes_are_offered_and_each_choice_leads_to_its_own_place(text):
    with pytest.raises(places.UnclearPlaceError) as unclear:
        places.find(text, can_ask=True)
    found = [places.find(choice, can_ask=True) for choice in unclear.value.choices]
    assert len(set(found)) == len(found) > 1


def test_namesakes_in_one_state_are_told_apart_by_district():
    both = ["Udaipur, Udaipur district, Rajasthan", "Udaipur, Jhunjhunu district, Rajasthan"]
    with pytest.raises(places.UnclearPlaceError) as unclear:
        places.find("Udaipur, Rajasthan", can_ask=True)
    assert unclear.value.choices == places.suggest("Udaipur, raj") == both


def test_every_label_and_name_of_a_town_with_a_namesake_leads_back_to_it():
    towns = Place.objects.filter(postal_code="").exclude(region="")
    shared = towns.values_list("name", "region").annotate(count=Count("pk")).filter(count__gt=1).order_by("name")
    for name, region, _ in shared[::40]:
        for label in places.suggest(f"{name}, {REGIONS[region]}"):
            found = places.find(label, can_ask=True)
            assert "(" in label or places.find(found.name) == found


def test_places_of_an_older_release_serve_until_they_are_loaded_again():
    assert gazetteer.is_loaded()
    Place.objects.exclude(district="").update(district="")
    assert not gazetteer.is_loaded()
    assert "Udaipur, Rajasthan (27.72, 75.47)" in places.suggest("Udaipur, raj")


def test_nobody_is_asked_about_an_obvious_place():
    assert places.find("Kochi", can_ask=True).region == "IN-KL"


def test_misspelling_is_suggested_and_never_assumed():
    with pytest.raises(places.UnclearPlaceError, match="could not find") as unknown:
        places.find("Jodpur")
    assert unknown.value.choices[0] == "Jodhpur, Rajasthan"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("999999", "PIN code 999999"),
        ("00000", "ZIP code"),
        ("Ohio", "whole state"),
        ("राजस्थान", "whole state"),
        ("ग्वालियर 411001", "does not match"),
        ("टमाटर", "could not find"),
        ("Portland, Washington", "could not find"),
        ("Pune 41101", "Kentucky, which does not match"),
        ("?!", "could not find"),
    ],
)
def test_unknown_place_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        places.find(text)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("बेंगल", "Bengaluru, Karnataka"),
        ("jodh", "Jodhpur, Rajasthan"),
        ("bomb", "Mumbai, Maharashtra"),
        ("Aurangabad, bi", "Aurangābād, Bihar"),
    ],
)
def test_suggestions_put_the_likely_town_first(typed, first):
    assert places.suggest(typed)[0] == first


@pytest.mark.parametrize("point", [Point(15, 65), Point(0, 0), Point(18.9, 72.68), Point(90, 180)])
def test_point_at_sea_is_refused(point):
    with pytest.raises(InputError, match="at sea"):
        places.locate(point)


@pytest.mark.parametrize(
    ("lat", "lon", "country", "region"),
    [
        (26.28, 73.02, "IN", "IN-RJ"),
        (34.16, 77.58, "IN", "IN-LA"),
        (10.57, 72.64, "IN", "IN-LD"),
        (24.55, -81.78, "US", "US-FL"),
        (68.0, -150.0, "US", "US-AK"),
        (27.7, 85.3, "NP", None),
        (-80, 0, "AQ", None),
    ],
)
def test_land_point_gets_its_country_and_state(lat, lon, country, region):
    location = places.locate(Point(lat, lon))
    assert (location.country, location.region) == (country, region)


def test_no_postal_code_is_left_at_latitude_zero_or_at_sea():
    assert not Place.objects.exclude(postal_code="").filter(lat=0).exists()
    # India Post's own figures put this town in northern Gujarat in the Arabian Sea.
    siddhpur = places.find("384151")
    assert (round(siddhpur.lat), siddhpur.is_approximate) == (24, True)


def test_town_listed_twice_resolves_to_its_exact_position():
    assert places.find("Mahabaleshwar").lat == pytest.approx(17.92, abs=0.01)


def climate_at(place, **fields):
    return site_reply(resolve_site(SiteRequest(place=place, **fields))).as_json()


def test_desert_and_coast_get_their_own_climates():
    jodhpur, kochi = climate_at("Jodhpur"), climate_at("Kochi")
    assert 280 < jodhpur["annual_rain_mm"] < 430
    assert 2600 < kochi["annual_rain_mm"] < 3500
    assert 40 < jodhpur["summer_high_c"] < 44
    assert (kochi["last_frost"], kochi["first_frost"], kochi["degraded"]) == (None, None, True)


def test_ohio_gets_its_zone_frost_dates_and_two_planting_seasons():
    columbus = climate_at("43215")
    assert 950 < columbus["annual_rain_mm"] < 1100
    assert columbus["hardiness_zone"] in ("6a", "6b")
    assert "04-10" < columbus["last_frost"] < "05-05"
    assert "10-05" < columbus["first_frost"] < "10-30"
    assert columbus["planting_months"] == [4, 5, 9, 10]


def test_himalayan_frost_ends_with_winter_and_not_in_may():
    assert "02-15" < climate_at("Srinagar")["last_frost"] < "04-10"
    assert climate_at("Kathmandu")["winter_low_c"] > -5


def test_temperate_frost_abroad_ends_in_spring():
    assert "04-10" < climate_at("Toronto, Canada")["last_frost"] < "05-20"


def test_southern_frost_falls_in_the_southern_winter():
    canberra = climate_at("Canberra, Australia")
    assert "03-01" < canberra["first_frost"] < "07-15" < canberra["last_frost"] < "11-15"


def test_planting_follows_each_citys_rains():
    assert 10 in climate_at("Chennai")["planting_months"]
    assert 6 not in climate_at("Chennai")["planting_months"]
    assert {6, 7} <= set(climate_at("Bengaluru")["planting_months"])
    assert 5 not in climate_at("Ballari")["planting_months"]


def test_height_cools_a_site_and_steep_land_is_flagged():
    low, high = climate_at("Shimla", elevation_m=1200), climate_at("Shimla", elevation_m=2200)
    assert low["monthly_mean_c"][0] - high["monthly_mean_c"][0] == pytest.approx(6.5, abs=0.11)
    assert "steep" in " ".join(high["notes"])
    assert "took your elevation" not in " ".join(high["notes"])
    assert "took your elevation" in " ".join(climate_at("Shimla", annual_rain_mm=1400)["notes"])
    assert "steep" not in " ".join(climate_at("Patna")["notes"])
