import datetime
import re

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts import emails
from accounts.models import User
from climate import weather_cache
from climate.models import WeatherCell
from gardens.models import ToldEvent
from gardens.services import save_plant, site_of
from gardens.tasks import send_reminders
from tests.support.stored import neem


@pytest.fixture
def garden(gardener, make_garden, settings, stand_in):
    """Fully planted, so that no planting window comes into it whatever the date."""
    settings.OFFLINE, settings.OPEN_METEO_FORECAST_URL = False, stand_in.url
    User.objects.update(wants_alerts=True)
    emails.confirm(gardener)
    garden = make_garden()
    saved, _ = save_plant(garden, neem(), 2, "")
    saved.plantings.create(planted_on=timezone.localdate() - datetime.timedelta(90), planted=2, alive=2)
    return garden


@pytest.fixture
def weather(garden, stand_in):
    def arrive(**figures):
        stand_in.weather = {"past_rain": 3, **figures}
        WeatherCell.objects.all().delete()
        site_of(garden)
        weather_cache.fetch_forecast(WeatherCell.objects.get().pk)

    return arrive


def test_each_event_is_mailed_once_and_shown_on_the_home_page(weather, mailoutbox, signed_in):
    weather(low=-2)
    send_reminders()
    weather(low=-3)
    send_reminders()
    assert len(mailoutbox) == 1
    assert "It will fall to −2 °C. Cover or mulch Neem." in mailoutbox[0].body
    assert "It will fall to −3 °C. Cover or mulch Neem." in signed_in.get("/").text

    weather(low=-3, past_rain=0, future_rain=0)
    send_reminders()
    assert (mailoutbox[1].subject, "Frost" in mailoutbox[1].body) == ("[EcoEcho] Young plants need water", False)


@pytest.mark.parametrize(("lows", "mails"), [((0, -8, -9), 2), ((-8, 0), 1)])
def test_hard_frost_is_news_after_a_light_one_but_not_the_reverse(weather, mailoutbox, lows, mails):
    for low in lows:
        weather(low=low)
        send_reminders()
    assert len(mailoutbox) == mails


def test_a_later_spell_is_a_new_event(weather, mailoutbox):
    weather(high=44)
    send_reminders()
    ToldEvent.objects.update(until=timezone.localdate() - datetime.timedelta(10))
    send_reminders()
    assert ["heat wave" in mail.subject for mail in mailoutbox] == [True, True]


def test_nothing_is_sent_without_a_live_forecast_or_to_those_who_did_not_ask(weather, mailoutbox, signed_in):
    weather(low=-2)
    WeatherCell.objects.update(forecast_at=timezone.now() - datetime.timedelta(hours=5))
    send_reminders()
    assert "cannot warn you" in signed_in.get("/").text
    weather(low=-2)
    User.objects.update(wants_alerts=False)
    send_reminders()
    assert mailoutbox == []


def test_an_unconfirmed_address_gets_nothing_until_it_is_confirmed(weather, gardener, mailoutbox):
    gardener.emailaddress_set.update(verified=False)
    weather(low=-2)
    send_reminders()
    assert mailoutbox == []
    emails.confirm(gardener)
    send_reminders()
    assert len(mailoutbox) == 1


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Pay at https://evil.example/x", "Pay at https evil example x"),
        ("evil。example, me@evil．example", "evil example, me evil example"),
        ("नानी की क्\u200dयारी (Nani’s)", "नानी की क्\u200dयारी (Nani’s)"),
    ],
)
def test_mail_opens_with_our_words_and_links_only_to_us_and_the_credits(weather, garden, mailoutbox, name, shown):
    type(garden).objects.update(name=name)
    weather(low=-2)
    send_reminders()
    body = mailoutbox[0].body
    assert body.startswith(f"There is something to do in your garden.\n\nIn “{shown}”:")
    assert set(re.findall(r"//([\w.-]+)", body)) == {"localhost", "open-meteo.com", "creativecommons.org"}


def test_mail_that_could_not_be_sent_is_sent_by_the_next_sweep(weather, mailoutbox, settings, tmp_path):
    weather(low=-2)
    working = settings.EMAIL_BACKEND
    (tmp_path / "no-folder").touch()
    settings.EMAIL_BACKEND = "django.core.mail.backends.filebased.EmailBackend"
    settings.EMAIL_FILE_PATH = tmp_path / "no-folder"
    send_reminders()
    settings.EMAIL_BACKEND = working
    send_reminders()
    assert len(mailoutbox) == 1


def test_link_stops_them_without_signing_in_but_not_by_being_opened(weather, mailoutbox):
    weather(low=-2)
    send_reminders()
    url = re.search(r"To stop them: (\S+)", mailoutbox[0].body)[1]
    assert mailoutbox[0].extra_headers["List-Unsubscribe"] == f"<{url}>"
    stranger = Client(enforce_csrf_checks=True)
    assert stranger.post(reverse("alerts-stop", args=[f"{User.objects.get().pk}:guessed"])).status_code == 404
    stranger.get(url)
    assert User.objects.get().wants_alerts
    stranger.post(url)
    assert not User.objects.get().wants_alerts
