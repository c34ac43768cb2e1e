"""An address that nobody has confirmed opens nothing, and keeps its owner from nothing."""

import re
import runpy

import pytest
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from accounts import emails, tokens
from accounts.models import User
from gardens.services import set_shared
from hosting import config
from tests.support.mail import NEW_PASSWORD, PASSWORD, choose_password, is_signed_in, link_in, mail_server, signs_in

OTHER = "other@example.org"


@pytest.fixture(autouse=True)
def _site_with_a_mail_server(settings):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"


@pytest.fixture
def last_link(mailoutbox):
    return lambda: link_in(mailoutbox[-1])


def sign_up(email, password=PASSWORD, client=None):
    return (client or Client()).post(reverse("account_signup"), {"email": email, "password1": password}, follow=True)


def ask_reset(email):
    return Client().post(reverse("account_reset_password"), {"email": email}, follow=True)


def ask_change(client, email):
    return client.post(reverse("account_email"), {"email": email}, follow=True)


def seen(response, email):
    """All that a browser is told, but for the address itself and the form's random values."""
    text = re.sub(r'value="[^"]{20,}"|hx-headers=\'[^\']*\'', "", response.text.replace(email, "ADDRESS"))
    return response.status_code, response.redirect_chain, sorted(response.client.cookies), text


@pytest.fixture
def every_kind_of_address():
    """Free, confirmed, in use without being confirmed, and signed up with but never used."""
    emails.confirm(User.objects.create_user("confirmed@example.org", "cobalt-cassia-3"))
    User.objects.create_user("unconfirmed@example.org", "cobalt-cassia-3")
    sign_up("waiting@example.org", "cobalt-cassia-3")
    return [f"{kind}@example.org" for kind in ("free", "confirmed", "unconfirmed", "waiting")]


@pytest.mark.parametrize(
    ("variables", "newcomer_gets_in", "older_account_gets_in"),
    [
        ({}, True, True),
        ({"site_url": "https://garden.example.org"}, True, True),
        ({"smtp_host": "localhost"}, False, True),
        ({"smtp_host": "localhost", "email_verification": "optional"}, True, True),
        ({"smtp_host": "localhost", "email_verification": "mandatory"}, False, False),
    ],
)
def test_who_must_confirm_before_signing_in(
    gardener, settings, monkeypatch, variables, newcomer_gets_in, older_account_gets_in
):
    monkeypatch.setattr(config, "load_config", lambda: config.Config(**variables))
    made = runpy.run_path(config.CODE_DIR / "ecoecho_site/settings/accounts.py")
    for name in ("ACCOUNT_EMAIL_VERIFICATION", "EVERYONE_CONFIRMS", *["EMAIL_BACKEND"] * (not made["EMAIL_HOST"])):
        setattr(settings, name, made[name])
    assert is_signed_in(sign_up(OTHER).client) == signs_in(OTHER) == newcomer_gets_in
    assert signs_in(gardener.email) == older_account_gets_in


def test_confirming_signs_in_only_the_browser_that_signed_up(last_link):
    client = sign_up(OTHER).client
    client.post(last_link())
    sign_up("third@example.org")
    (elsewhere := Client()).post(last_link())
    assert (is_signed_in(client), is_signed_in(elsewhere), signs_in("third@example.org")) == (True, False, True)


def test_signing_up_again_sends_the_same_person_another_confirmation(last_link):
    sign_up(OTHER)
    sign_up(OTHER)
    Client().post(last_link())
    assert signs_in(OTHER)


def test_nothing_that_a_stranger_can_do_tells_who_has_an_account(every_kind_of_address, signed_in, mailoutbox):
    def sign_in(email):
        return Client().post(reverse("account_login"), {"login": email, "password": PASSWORD}, follow=True)

    for attempt in (lambda email: ask_change(signed_in, email), ask_reset, sign_up, sign_in):
        mailoutbox.clear()
        first, *others = (seen(attempt(email), email) for email in every_kind_of_address)
        assert others == [first] * 3
        assert [mail.to[0] for mail in mailoutbox] == ([] if attempt is sign_in else every_kind_of_address)


def test_with_mail_down_every_page_says_only_that_nothing_was_sent(every_kind_of_address, signed_in, settings):
    with mail_server(settings, hangs_up_at="MAIL"):
        for attempt in (lambda email: ask_change(signed_in, email), ask_reset, sign_up):
            first, *others = (seen(attempt(email), email) for email in every_kind_of_address)
            assert others == [first] * 3
            assert re.findall(r"not sent|have sent|Check your e-mail", first[-1]) == ["not sent"]
        resent = signed_in.post(reverse("account_email"), {"action_send": ""}, follow=True)
        assert re.findall(r"not sent|have sent", resent.text) == ["not sent"]


def test_an_address_changes_only_on_confirmation_and_the_old_one_stops_working(gardener, signed_in, last_link):
    old = gardener.email
    ask_reset(old)
    old_reset = last_link()
    ask_change(signed_in, "Other@Example.org")
    assert OTHER in signed_in.get(last_link()).text
    assert (signs_in(old), signs_in(OTHER)) == (True, False)
    signed_in.post(last_link())
    assert "has been used" in signed_in.post(last_link(), follow=True).text
    choose_password(old_reset)
    assert (signs_in(old), signs_in(OTHER)) == (False, True)
    assert list(EmailAddress.objects.values_list("email", "verified")) == [(OTHER, True)]


@pytest.mark.parametrize("is_confirmed", [True, False])
def test_the_reader_of_a_mistyped_address_gets_nothing_and_can_sign_up(gardener, signed_in, mailoutbox, is_confirmed):
    if is_confirmed:
        emails.confirm(gardener)
    ask_change(signed_in, OTHER)
    ask_reset(OTHER)
    stranger = sign_up(OTHER, NEW_PASSWORD).client
    change, reset, welcome = mailoutbox
    assert gardener.email not in change.body
    assert "/key/" not in reset.body
    assert Client().post(link_in(change)).url.startswith(reverse("account_login"))
    stranger.post(link_in(welcome))
    assert "made for another account" in stranger.post(link_in(change), follow=True).text
    assert f"Another account has {OTHER}" in signed_in.post(link_in(change), follow=True).text
    assert (signs_in(gardener.email), signs_in(OTHER, NEW_PASSWORD), User.objects.count()) == (True, True, 2)


@pytest.mark.parametrize("ask", [sign_up, ask_reset])
def test_the_owner_takes_their_address_and_the_squatter_keeps_nothing(gardener, signed_in, make_garden, last_link, ask):
    set_shared(garden := make_garden(), is_shared=True)
    secret, shared = tokens.issue(gardener, "Back door"), reverse("garden-shared", args=[garden.share_token])
    ask_change(signed_in, OTHER)
    change = last_link()
    ask(gardener.email)
    # Either of these would void an ordinary link.
    assert signs_in(gardener.email)
    again = {"oldpassword": PASSWORD, "password1": "cobalt-cassia-3", "password2": "cobalt-cassia-3"}
    assert signed_in.post(reverse("account_change_password"), again).status_code == 302

    choose_password(last_link(), keeps_links="on")
    assert (is_signed_in(signed_in), tokens.user_of(secret), Client().get(shared).status_code) == (False, None, 404)
    signed_in.force_login(User.objects.get())
    signed_in.post(change)
    assert (signs_in(gardener.email, NEW_PASSWORD), User.objects.get().is_confirmed) == (True, True)
    assert "has been used" in Client().get(last_link()).text


def test_a_sign_up_that_was_never_confirmed_does_not_hold_up_a_change(gardener, signed_in, last_link):
    sign_up(OTHER, "cobalt-cassia-3")
    ask_change(signed_in, OTHER)
    signed_in.post(last_link())
    assert list(User.objects.values_list("pk", "email")) == [(gardener.pk, OTHER)]


def test_an_account_that_was_ever_used_is_never_deleted_for_its_address(signed_in, settings, last_link):
    sign_up(OTHER)
    ask_change(signed_in, OTHER)
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"
    assert signs_in(OTHER)
    assert "reset that account" in signed_in.post(last_link(), follow=True).text
    assert User.objects.count() == 2


@pytest.mark.parametrize(("fields", "status"), [({}, 404), ({"keeps_links": "on"}, 200)])
def test_a_confirmed_gardener_may_keep_their_links_through_a_reset(gardener, make_garden, last_link, fields, status):
    emails.confirm(gardener)
    set_shared(garden := make_garden(), is_shared=True)
    ask_reset(gardener.email)
    choose_password(last_link(), **fields)
    assert Client().get(reverse("garden-shared", args=[garden.share_token])).status_code == status


def test_a_change_of_password_cannot_undo_the_reset_that_overtook_it(gardener, last_link):
    ask_reset(gardener.email)
    choose_password(last_link())
    get_adapter().set_password(gardener, "cobalt-cassia-3")
    assert signs_in(gardener.email, NEW_PASSWORD)


def test_a_new_superuser_signs_in_at_once_and_confirms_when_they_like(client, monkeypatch, last_link):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--no-input", "--email", "Root@example.org", verbosity=0)
    client.post(reverse("account_login"), {"login": "root@example.org", "password": PASSWORD})
    assert (client.get(reverse("admin:index")).status_code, User.objects.get().is_confirmed) == (200, False)
    client.post(reverse("account_email"), {"action_send": ""})
    client.post(last_link())
    assert User.objects.get().is_confirmed


def test_an_address_typed_in_the_admin_replaces_the_old_and_is_unconfirmed_until_vouched_for(client, gardener):
    emails.confirm(gardener)
    client.force_login(User.objects.create_superuser("root@example.org"))
    client.post(reverse("admin:accounts_user_change", args=[gardener.pk]), {"email": OTHER, "is_active": "on"})
    assert (signs_in(gardener.email), signs_in(OTHER), gardener.is_confirmed) == (False, True, False)
    vouch = {"action": "confirm", "_selected_action": [gardener.pk]}
    assert client.post(reverse("admin:accounts_user_changelist"), vouch, follow=True).status_code == 200
    assert gardener.is_confirmed
    assert client.get("/admin/account/emailaddress/add/").status_code == 404


@pytest.mark.parametrize("passwords", [("cobalt-cassia-3", PASSWORD), (PASSWORD, "cobalt-cassia-3")])
def test_confirming_an_address_that_two_signed_up_with_lets_in_only_its_reader(mailoutbox, passwords):
    for password in passwords:
        sign_up(OTHER, password)
    choose_password(Client().post(link_in(mailoutbox[0])).url)
    assert (signs_in(OTHER, "cobalt-cassia-3"), signs_in(OTHER, NEW_PASSWORD)) == (False, True)
