"""Signing in, signing up and mail, at and past their limits."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from common import limits
from tests.support.limits import HERE, assert_refused, leave

PASSWORD, NEW_PASSWORD = "monsoon-mango-7", "winter-walnut-9"
ELSEWHERE = {"REMOTE_ADDR": "192.0.2.7"}


def sign_in(email, password=PASSWORD, **extra):
    return Client().post(reverse("account_login"), {"login": email, "password": password}, **extra)


def sign_up(email, password=PASSWORD, **extra):
    return Client().post(reverse("account_signup"), {"email": email, "password1": password}, **extra)


def ask_reset(email, **extra):
    return Client().post(reverse("account_reset_password"), {"email": email}, **extra)


def ask_change(client, email):
    return client.post(reverse("account_email"), {"email": email})


def test_a_class_of_forty_signs_up_and_in_from_one_address_with_a_slip_each(mailoutbox):
    for email in (f"pupil{number}@example.org" for number in range(40)):
        answers = [sign_up(email, "short"), sign_up(email), sign_in(email, "slip"), sign_in(email)]
        assert [answer.status_code for answer in answers] == [200, 302, 200, 302]
    assert len(mailoutbox) == 40


def test_sign_ins_by_network_whatever_a_header_claims(gardener):
    leave(1, limits.SIGN_IN, HERE)
    assert sign_in(gardener.email).status_code == 302
    assert_refused(sign_in(gardener.email, HTTP_X_FORWARDED_FOR="192.0.2.7"), limits.SIGN_IN, gardener.email)
    assert sign_in(gardener.email, **ELSEWHERE).status_code == 302


def test_only_failures_count_as_failures(gardener):
    leave(1, limits.FAILED_SIGN_IN, HERE)
    assert [sign_in(gardener.email).status_code for _ in range(6)] == [302] * 6
    assert sign_in("nobody@example.org").status_code == 200
    assert_refused(sign_in(gardener.email), limits.FAILED_SIGN_IN)


def test_wrong_passwords_lock_an_account_everywhere_until_it_is_reset(client, gardener, mailoutbox):
    assert [sign_in("GARDENER@example.org", "guess").status_code for _ in range(5)] == [200] * 5
    assert_refused(sign_in(gardener.email, **ELSEWHERE), limits.WRONG_PASSWORD, gardener.email)
    ask_reset(gardener.email)
    form_url = client.get(re.search(r"http\S+/key/\S+", mailoutbox[0].body)[0]).url
    client.post(form_url, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})
    assert sign_in(gardener.email, NEW_PASSWORD).status_code == 302


def test_the_admins_form_and_reauthentication_count_wrong_passwords_too(client, curator, gardener, signed_in):
    leave(1, limits.WRONG_PASSWORD, gardener.email)
    guess = {"username": gardener.email, "password": "guess"}
    assert client.post(reverse("admin:login"), guess).status_code == 200
    assert_refused(client.post(reverse("admin:login"), guess), limits.WRONG_PASSWORD)
    assert_refused(signed_in.post(reverse("account_reauthenticate"), {"password": PASSWORD}), limits.WRONG_PASSWORD)
    curator.set_password(PASSWORD)
    curator.save(update_fields=["password"])
    client.force_login(curator)
    assert client.post(reverse("admin:login"), {"username": curator.email, "password": PASSWORD}).status_code == 302


def test_sign_ups_past_the_limit_do_not_tell_who_has_an_account():
    leave(1, limits.SIGN_UP, HERE)
    assert sign_up("one@example.org").status_code == 302
    assert_refused(sign_up("two@example.org"), limits.SIGN_UP, "two@example.org")
    assert "already registered" in sign_up("one@example.org", **ELSEWHERE).text
    assert "already registered" not in sign_up("one@example.org").text
    assert User.objects.count() == 1


def test_password_changes(gardener, signed_in):
    leave(1, limits.PASSWORD_CHANGE, gardener)
    url, new = reverse("account_change_password"), {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    assert signed_in.post(url, {"oldpassword": "guess", **new}).status_code == 200
    assert_refused(signed_in.post(url, {"oldpassword": PASSWORD, **new}), limits.PASSWORD_CHANGE)
    assert sign_in(gardener.email).status_code == 302


@pytest.mark.parametrize("email", ["gardener@example.org", "nobody@example.org"])
def test_resets_by_recipient_whether_or_not_they_have_an_account(gardener, mailoutbox, email):
    leave(0, limits.CONFIRMATION_MAIL, email)
    assert [ask_reset(email.upper()).status_code for _ in range(5)] == [302] * 5
    assert_refused(ask_reset(email, **ELSEWHERE), limits.RESET_MAIL, f'value="{email}"')
    assert len(mailoutbox) == 5


def test_confirmations_by_recipient(gardener, signed_in, mailoutbox):
    leave(2, limits.CONFIRMATION_MAIL, gardener.email)
    *sent, refused = (signed_in.post(reverse("account_email"), {"action_send": ""}) for _ in range(3))
    assert [answer.status_code for answer in sent] == [302, 302]
    assert_refused(refused, limits.CONFIRMATION_MAIL)
    assert len(mailoutbox) == 2


def test_mail_by_account(gardener, signed_in, mailoutbox):
    leave(1, limits.ACCOUNT_MAIL, gardener)
    assert ask_change(signed_in, "one@example.org").status_code == 302
    assert_refused(ask_change(signed_in, "two@example.org"), limits.ACCOUNT_MAIL, 'value="two@example.org"')
    assert len(mailoutbox) == 1


def test_mail_by_network(mailoutbox):
    leave(1, limits.NETWORK_MAIL, HERE)
    assert ask_reset("one@example.org").status_code == 302
    assert_refused(ask_reset("two@example.org"), limits.NETWORK_MAIL)
    assert_refused(sign_up("two@example.org"), limits.NETWORK_MAIL)
    assert (len(mailoutbox), User.objects.count()) == (1, 0)


def test_an_unconfirmed_gardener_is_told_when_no_more_mail_is_sent(gardener, settings, mailoutbox):
    settings.ACCOUNT_EMAIL_VERIFICATION, settings.EVERYONE_CONFIRMS = "mandatory", True
    leave(1, limits.CONFIRMATION_MAIL, gardener.email)
    said = ["No new e-mail was sent" in sign_in(gardener.email, follow=True).text for _ in range(2)]
    assert (said, len(mailoutbox)) == ([False, True], 1)


def test_lengths_of_addresses_and_passwords():
    email, password = f"{'a' * 242}@example.org", ("monsoon-mango-7 " * 63)[:1000]
    for send in (sign_up, sign_in):
        assert "254 characters for an e-mail address" in send(f"a{email}").text
        assert "1,000 characters for a password" in send(email, f"{password}!").text
        assert send(email, password).status_code == 302
    assert "254 characters for an e-mail address" in ask_reset(f"a{email}").text
