"""The site as docs/hosting.md sets it up: HTTPS, a proxy in front, and a log that others may read."""

import logging
import re
import runpy

import pytest
from django.core import checks, mail
from django.core.management import call_command
from django.db import IntegrityError, OperationalError, transaction
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from accounts import tokens
from ecoecho_site.web.proxies import read_address
from gardens.alerts import stop_token
from gardens.models import Garden
from hosting import config

SITE = "garden.example.org"
VIA_PROXY = {"Host": SITE, "X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.9"}


@pytest.fixture
def host(settings, monkeypatch):
    """Applies the settings that these variables give."""

    def apply(*modules, **variables):
        with monkeypatch.context() as patch:
            for name, value in {"site_url": f"https://{SITE}", **variables}.items():
                patch.setenv(config.variable_name(name), value)
            patch.setattr(config, "load_config", config.load_config.__wrapped__)
            for module in ("security", *modules):
                for name, value in runpy.run_path(config.CODE_DIR / f"ecoecho_site/settings/{module}.py").items():
                    if name.isupper() and getattr(settings, name, None) != value:
                        setattr(settings, name, value)

    return apply


@pytest.fixture
def logged():
    """What the real handler would write."""
    handler = next(each for each in logging.getLogger().handlers if each.name == "console")

    def line(message, error=None):
        exc_info = error and (type(error), error, error.__traceback__)
        return handler.format(logging.LogRecord("any", logging.ERROR, "", 0, message, (), exc_info))

    return line


@pytest.mark.parametrize(
    ("scope", "ending", "silenced"),
    [("host", "", 2), ("subdomains", "; includeSubDomains", 1), ("preload", "; includeSubDomains; preload", 0)],
)
def test_deploy_check_is_clean(host, client, scope, ending, silenced):
    host(hsts_scope=scope)
    faults = checks.run_checks(tags=[checks.Tags.security], include_deployment_checks=True)
    assert [fault.is_silenced() for fault in faults] == [True] * silenced
    assert client.get("/", headers=VIA_PROXY)["Strict-Transport-Security"] == f"max-age=31536000{ending}"


def test_https_site_redirects_and_keeps_its_cookies_secure(host, client):
    host(site_url=f"https://{SITE.title()}:443/")
    call_command("check", "--deploy", "--fail-level", "WARNING")
    assert client.get("/plants/", headers=VIA_PROXY | {"X-Forwarded-Proto": "http"}).url == f"https://{SITE}/plants/"
    assert client.get("/", headers=VIA_PROXY).cookies["csrftoken"]["secure"]
    assert client.get("/", headers=VIA_PROXY | {"Host": "other.example.org"}).status_code == 400


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("10.0.0.5", "203.0.113.9", "203.0.113.9"),
        ("10.0.0.5", "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        ("10.0.0.5", "10.0.0.7, 203.0.113.9,10.0.0.6", "203.0.113.9"),
        ("::ffff:10.0.0.5", "203.0.113.9:4711", "203.0.113.9"),
        ("10.0.0.5", "[2001:db8::1]:4711", "2001:db8::1"),
        ("10.0.0.5", "198.51.100.1, unknown", "10.0.0.5"),
        ("10.0.0.5", "", "10.0.0.5"),
        ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
        ("127.0.0.1", "198.51.100.1", "127.0.0.1"),
    ],
)
def test_only_named_proxies_say_who_is_calling(host, client, peer, forwarded, expected):
    host(trusted_proxies="192.0.2.1, 10.0.0.1/24")
    response = client.get("/", headers={"Host": SITE, "X-Forwarded-For": forwarded}, REMOTE_ADDR=peer)
    assert response.wsgi_request.META["REMOTE_ADDR"] == expected


@given(st.ip_addresses(), st.text())
def test_any_forwarded_address_is_read_or_passed_over(address, text):
    assert read_address(f" {address} ") == (getattr(address, "ipv4_mapped", None) or address)
    assert (found := read_address(text)) is None or read_address(str(found)) == found


def test_nobody_is_believed_by_default(client):
    request = client.get("/", headers=VIA_PROXY | {"Host": "localhost"}).wsgi_request
    assert (request.META["REMOTE_ADDR"], request.is_secure()) == ("127.0.0.1", False)


def test_unnamed_proxy_is_explained_rather_than_redirected_for_ever(host, client):
    host()
    response = client.get("/", headers=VIA_PROXY, REMOTE_ADDR="10.0.0.5")
    assert response.status_code == 400
    assert re.search(r"10\.0\.0\.5 .* ECOECHO_TRUSTED_PROXIES", response.text)


@pytest.mark.parametrize("passed_on", [SITE, f"{SITE}:1234", "127.0.0.1:8000"])
def test_link_in_mail_leads_to_the_site(host, client, gardener, passed_on):
    host(site_url=f"https://{SITE}:8443")
    client.post(reverse("account_reset_password"), {"email": gardener.email}, headers=VIA_PROXY | {"Host": passed_on})
    assert f"https://{SITE}:8443/accounts/password/reset/key/" in mail.outbox[0].body


def test_https_site_without_a_mail_server_prints_no_link(host, client, gardener, capsys, caplog):
    host("accounts")
    response = client.post(reverse("account_reset_password"), {"email": gardener.email}, headers=VIA_PROXY)
    assert response.status_code == 302
    assert "ECOECHO_SMTP_HOST is not set" in caplog.text
    assert "reset/key" not in caplog.text + "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("message", "private"),
    [
        ("Cannot connect to redis://:p@ss1@cache:6379/0", "ss1"),
        ("postgresql://eco:hunter2@db/eco", "hunter2"),
        ("host=db password=hunter2 user=eco", "hunter2"),
        ("{'password1': 'two words'}", "words"),
        ("Max retries exceeded with url: /v1/forecast?latitude=26&apikey=abc", "=26|abc"),
        ("Authorization: Bearer abc.def", "abc"),
        ("No place at (26.2389, -73.0243) or 26.2N,73.1E or 26,2389", "2389|0243|26.2|73.1"),
        ("Cannot read 26°14'20\"N 73° 1′ 27″E", "26°|14'|27″"),
        ("Received unregistered task.\nThe full contents of the message body was:\nb'[[262, 730]]'", "262"),
    ],
)
def test_log_hides_secrets_and_coordinates(logged, message, private):
    assert not re.search(private, logged("Failed", ValueError(message)) + logged(message))


def test_log_hides_every_link_that_is_a_key_and_the_secret_key(logged, settings, gardener):
    keys = {
        "account_reset_password_from_key": ["1", "k3y-k3y"],
        "account_confirm_email": ["MQ:k3y"],
        "garden-shared": ["k3y"],
        "alerts-stop": [stop_token(gardener) + "k3y"],
    }
    for name, arguments in keys.items():
        assert "k3y" not in logged(f"Internal Server Error: {reverse(name, args=arguments)}")
    for secret in (settings.SECRET_KEY, tokens.PREFIX + "0a" * 32):
        assert secret not in logged(f"Signed with {secret}")


def test_log_keeps_what_a_host_needs(logged):
    message = 'File "/lib/python3.11/ecoecho_site/x.py", line 12: 10.0.0.5:6379 is away. Trying again in 2.00 seconds'
    assert re.fullmatch(rf"[\d-]+ [\d:]+ ERROR any: {re.escape(message)}", logged(message))


def test_log_hides_the_row_that_the_database_refused(logged, make_garden):
    make_garden(name="Behind the temple")
    with pytest.raises(IntegrityError, match="Behind the temple") as refusal, transaction.atomic():
        Garden.objects.update(kind=None)
    line = logged("Failed", refusal.value)
    assert ("not-null constraint" in line, "Traceback" in line, "temple" in line) == (True, True, False)


def test_outage_is_logged_without_a_traceback(logged):
    with pytest.raises(OperationalError) as outage:
        raise OperationalError("connection refused\nIs the server running?")
    assert logged("Failed", outage.value).endswith("Failed\nOperationalError: connection refused")


def test_diffsettings_hides_keys_and_passwords(settings):
    settings.EMAIL_HOST_PASSWORD, settings.CHAT_API_KEY, settings.REDIS_URL = "it's pw1", "pw2", "redis://:pw3@cache"
    shown = call_command("diffsettings")
    assert "REDIS_URL = 'redis://:[hidden]@cache'" in shown
    assert not re.search(f"pw[123]|{settings.SECRET_KEY}", shown)


def test_unknown_host_is_logged_in_one_line(client, caplog):
    assert client.get("/", headers={"Host": "other.example.org"}).status_code == 400
    [line] = caplog.text.splitlines()
    assert "other.example.org" in line
