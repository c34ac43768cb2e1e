import re

from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse

from accounts import tokens
from accounts.models import Token, User

SECRET = re.compile("ecoecho_[0-9a-f]{64}")


def status_with(secret, scheme="Bearer"):
    return Client().get("/api/v1/gardens", headers={"Authorization": f"{scheme} {secret}"}).status_code


def test_token_is_shown_once_stored_hashed_and_revocable(signed_in):
    made = signed_in.post(reverse("tokens"), {"name": " Stock  <b>list "})
    assert made.cookies["new_token"]["httponly"]
    kept = str([*Token.objects.values(), *(session.get_decoded() for session in Session.objects.all())])
    shown = signed_in.get(made.url)
    [secret] = SECRET.findall(shown.text)
    assert secret[8:] not in kept
    assert "no-store" in shown["Cache-Control"]
    assert "Stock &lt;b&gt;list" in shown.text
    for again in (signed_in.get(made.url), signed_in.post(reverse("tokens"), {"name": "Stock <b>list"})):
        assert not SECRET.search(again.text)
        assert "Never used" in again.text

    assert status_with(secret) == status_with(f" {secret} ", "bearer") == 200
    assert status_with(secret[:-1]) == status_with(Token.objects.get().digest) == status_with("é\0") == 401
    assert "Last used" in signed_in.get(made.url).text
    signed_in.post(reverse("token-revoke", args=[Token.objects.get().pk]))
    assert status_with(secret) == 401


def test_token_of_an_inactive_gardener_is_dead(gardener):
    secret = tokens.issue(gardener, "Script")
    User.objects.update(is_active=False)
    assert status_with(secret) == 401


def test_tokens_are_capped_and_need_a_name(gardener, signed_in):
    for name in ("", " ", "a\0", "x" * 81):
        assert signed_in.post(reverse("tokens"), {"name": name}).status_code == 400
    for number in range(tokens.MAX_TOKENS):
        tokens.issue(gardener, str(number))
    assert "Revoke one first" in signed_in.post(reverse("tokens"), {"name": "More"}).text
    assert Token.objects.count() == tokens.MAX_TOKENS


def test_nobody_else_sees_or_revokes_a_token(gardener, client):
    secret = tokens.issue(gardener, "private script")
    revoke = reverse("token-revoke", args=[Token.objects.get().pk])
    assert client.post(revoke).url.startswith(reverse("account_login"))
    client.force_login(User.objects.create_superuser("b@example.org"))
    client.cookies["new_token"] = secret
    assert not re.search(f"private script|{secret}", client.get(reverse("tokens")).text)
    assert client.post(revoke).status_code == 404
    assert status_with(secret) == 200


def test_resetting_the_password_revokes_that_gardeners_tokens(gardener, client, mailoutbox):
    own, others = tokens.issue(gardener, "Script"), tokens.issue(User.objects.create_user("b@example.org"), "Script")
    client.post(reverse("account_reset_password"), {"email": gardener.email})
    form_url = client.get(re.search(r"http\S+/key/\S+", mailoutbox[0].body)[0]).url
    assert status_with(own) == 200
    client.post(form_url, {"password1": "winter-walnut-9", "password2": "winter-walnut-9"})
    assert (status_with(own), status_with(others)) == (401, 200)
