import datetime
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from climate.domain.normals import Climate, Normals
from climate.domain.quotas import open_again_at
from climate.domain.replies import site_reply
from climate.domain.request import SiteRequest
from climate.domain.site import build_site
from climate.domain.weather import UnusableReplyError, Weather, read_archive, read_forecast, read_last_year_rain
from tests.support.builders import JULY, MONSOON, PUNE, WARM, forecast
from tests.support.open_meteo import TOO_MANY, archive_reply, forecast_reply

DECADE = (datetime.date(2016, 1, 1), datetime.date(2025, 12, 31))
LAST_YEAR = (JULY - datetime.timedelta(375), JULY - datetime.timedelta(1))


def test_recent_rain_leaves_out_today_and_the_forecast():
    read = read_forecast(forecast_reply(JULY, past_rain=0.5, future_rain=9))
    assert (read.rain_30d_mm, read.temperature_c, len(read.days), read.days[0].date) == (15, 31.5, 16, JULY)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda reply: reply["current"].update(temperature_2m=None),
        lambda reply: reply["daily"]["precipitation_sum"].__setitem__(3, None),
        lambda reply: reply["daily"].update(temperature_2m_min=[None] * 46),
        lambda reply: reply["daily"]["temperature_2m_max"].pop(),
        lambda reply: reply["daily_units"].update(temperature_2m_max="°F"),
        lambda reply: reply["daily_units"].update(precipitation_sum="inch"),
        lambda reply: reply["current"].update(temperature_2m=float("nan")),
        lambda reply: reply.clear(),
    ],
)
def test_nulls_and_strange_units_are_refused(spoil):
    reply = forecast_reply(JULY)
    spoil(reply)
    with pytest.raises(UnusableReplyError):
        read_forecast(reply)


def test_null_at_the_far_end_of_the_forecast_only_shortens_it():
    reply = forecast_reply(JULY)
    reply["daily"]["temperature_2m_max"][-1] = None
    assert len(read_forecast(reply).days) == 15


def test_archive_averages_whole_years_and_each_years_coldest_night():
    reply = archive_reply(*DECADE, rain=2, low=15, high=35)
    reply["daily"]["temperature_2m_min"][10] = 5
    climate = read_archive(reply)
    assert (climate.annual_rain_mm, climate.winter_low_c, climate.summer_high_c) == (731, 14, 35)


def test_archive_with_too_few_whole_years_is_refused():
    with pytest.raises(UnusableReplyError, match="7 complete years"):
        read_archive(archive_reply(*DECADE, null_tail=800))


def test_last_year_skips_the_null_tail_but_not_a_gap():
    assert read_last_year_rain(archive_reply(*LAST_YEAR, rain=2, null_tail=5)) == 730
    with pytest.raises(UnusableReplyError):
        read_last_year_rain(archive_reply(*LAST_YEAR, null_tail=60))


def built(weather, **fields):
    normals = Normals(18.5, 560, MONSOON, WARM, 560, 50, 0)
    return site_reply(build_site(SiteRequest(place="Pune", **fields), PUNE, normals, weather, JULY)).as_json()


def test_archive_pulls_the_rain_only_so_far_and_the_gardener_overrides_both():
    weather = Weather(archive=Climate((100,) * 12, WARM, 10, 36))
    assert built(Weather())["annual_rain_mm"] == 800
    assert built(Weather(archive=Climate(tuple(1.2 * mm for mm in MONSOON), WARM, 10, 36)))["annual_rain_mm"] == 880
    assert built(Weather(archive=Climate((2000,) * 12, WARM, 10, 36)))["annual_rain_mm"] == 920
    assert built(Weather(archive=Climate((0,) * 12, WARM, 10, 36)))["annual_rain_mm"] == 680
    own = built(weather, annual_rain_mm=500, zone="6b")
    assert (own["annual_rain_mm"], own["rain_source"], own["hardiness_zone"]) == (500, "gardener", "6b")
    assert sum(own["monthly_rain_mm"]) == pytest.approx(500, abs=1)


@given(
    place=st.sampled_from([("IN", 31), ("US", 28), ("US", 42), ("AU", -36)]),
    coldest=st.integers(-12, 20),
    winter_bias=st.integers(-8, 8),
    summer_bias=st.integers(-8, 8),
    zone=st.sampled_from([None, None, "5b", "8a", "9b"]),
)
def test_archive_never_makes_a_site_milder(place, coldest, winter_bias, summer_bias, zone):
    country, lat = place
    months = tuple(coldest + 3 * (6 - abs((month + 6 * (lat < 0)) % 12 - 6)) for month in range(12))

    def site(weather):
        normals, location = Normals(lat, 300, MONSOON, months, 300, 50, 0), replace(PUNE, country=country, lat=lat)
        return build_site(SiteRequest(place="Here", **{"zone": zone} if zone else {}), location, normals, weather, JULY)

    own = site(Weather())
    means = tuple(mean + winter_bias for mean in months)
    archive = Climate(MONSOON, means, own.climate.winter_low_c + winter_bias, own.climate.summer_high_c + summer_bias)
    both = site(Weather(archive=archive))
    assert both.climate.winter_low_c <= own.climate.winter_low_c
    assert both.climate.summer_high_c >= own.climate.summer_high_c
    if own.frost:
        last, first = both.frost.last - own.frost.last, own.frost.first - both.frost.first
        assert max(last.days % 365, first.days % 365) < 180
    if winter_bias < 0 and not zone:
        assert both.climate.winter_low_c == pytest.approx(own.climate.winter_low_c + winter_bias / 2, abs=0.11)


@pytest.mark.parametrize(
    ("reason", "now", "opens"),
    [
        (TOO_MANY["moment"], "01T10:20:30", "01T10:20:30"),
        (TOO_MANY["minute"], "01T10:20:30", "01T10:21:30"),
        (TOO_MANY["hour"], "01T10:20:30", "01T11:01:30"),
        (TOO_MANY["day"], "01T10:20:30", "02T00:01:30"),
        (TOO_MANY["day"], "02T00:00:20", "02T00:01:30"),
        ("Slow down", "01T10:20:30", "01T10:30:30"),
    ],
)
def test_429_pauses_until_the_quota_that_it_names_is_cleared(reason, now, opens):
    now, opens = (datetime.datetime.fromisoformat(f"2027-03-{each}Z") for each in (now, opens))
    assert open_again_at(reason, now) == opens


def test_todays_weather_says_nothing_of_another_day():
    assert built(Weather(forecast()), date=JULY)["weather"]["temperature_c"] == 25
    later = built(Weather(forecast()), date="2027-12-01")
    assert (later["weather"], later["degraded"]) == (None, False)


def test_coarse_elevation_below_the_sea_has_a_hyphen():
    normals = Normals(31.5, -390, MONSOON, WARM, surrounding_elevation_m=100, relief_m=900, sea_share=0)
    reply = site_reply(build_site(SiteRequest(place="Pune"), PUNE, normals, Weather(), JULY)).as_json()
    assert any("elevation as -390 m," in note for note in reply["notes"])
