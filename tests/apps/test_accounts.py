import socket
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from accounts.tasks import forget_expired_sessions
from recommendations import tasks
from recommendations.models import Search
from tests.support.mail import NEW_PASSWORD, PASSWORD, choose_password, link_in, signs_in


def search(client, **extra):
    return client.post("/", {"query": "a shade tree", "place": "Jodhpur"}, **extra)


def sign_up(client, email="new@example.org"):
    return client.post(reverse("account_signup"), {"email": email, "password1": PASSWORD}, follow=True)


def test_sign_up_by_email_then_sign_in_whatever_its_case(client, mailoutbox):
    sign_up(client, "New@Example.org")
    assert "Hello from EcoEcho" in mailoutbox[0].body
    assert signs_in(" NEW@example.org", PASSWORD)
    assert not signs_in("new@example.org", "wrong")


def test_password_is_reset_by_mail(client, gardener, mailoutbox):
    client.post(reverse("account_reset_password"), {"email": gardener.email})
    choose_password(link_in(mailoutbox[0]))
    assert signs_in(gardener.email, NEW_PASSWORD)
    assert not signs_in(gardener.email, PASSWORD)


def test_dead_mail_server_does_not_break_sign_up(client, settings):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = not_listening.getsockname()
        page = sign_up(client).text
    assert ("e-mail was not sent" in page, "have sent" in page) == (True, False)
    assert signs_in("new@example.org", PASSWORD)


@pytest.mark.parametrize("verification", ["optional", "mandatory"])
def test_visitor_keeps_their_search_on_signing_up_and_nobody_elses(client, settings, mailoutbox, verification):
    settings.ACCOUNT_EMAIL_VERIFICATION = verification
    url, other_url = search(client).url, search(Client()).url
    assert (client.get(url).status_code, client.get(other_url).status_code) == (200, 302)
    sign_up(client)
    assert client.get(url).status_code == 200
    Client().post(link_in(mailoutbox[0]))
    assert signs_in("new@example.org")
    assert [kept.get_absolute_url() for kept in Search.objects.for_user(User.objects.get())] == [url]


def test_visitor_keeps_their_search_on_signing_in_and_loses_sight_of_it_on_signing_out(client, gardener):
    url = search(client).url
    client.post(reverse("account_login"), {"login": gardener.email, "password": PASSWORD})
    assert Search.objects.for_user(gardener).count() == 1
    client.post(reverse("account_logout"))
    assert client.get(url).status_code == 302


def test_visitors_are_limited_by_address_and_gardeners_are_not(signed_in, settings):
    settings.VISITOR_SEARCHES_PER_HOUR = 2
    assert Client().post("/", {"query": "a tree", "place": "Xqzzyville"}).status_code == 400
    assert [search(Client()).status_code for _ in range(2)] == [302, 302]
    refused = search(Client())
    assert refused.status_code == 429
    assert "2 searches an hour" in refused.text
    assert "a shade tree" in refused.text
    assert search(Client(), REMOTE_ADDR="2001:db8::1").status_code == search(signed_in).status_code == 302


def test_unclaimed_searches_are_forgotten_after_a_week(client, keep_search):
    kept = keep_search()
    search(client)
    Search.objects.update(created_at=timezone.now() - timedelta(days=8))
    recent = search(client).url
    tasks.forget_visitor_searches()
    assert {entry.get_absolute_url() for entry in Search.objects.all()} == {kept.get_absolute_url(), recent}


def test_sweep_forgets_only_expired_sessions():
    for key, days in (("old", -1), ("live", 1)):
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days))
    forget_expired_sessions()
    assert list(Session.objects.values_list("pk", flat=True)) == ["live"]
