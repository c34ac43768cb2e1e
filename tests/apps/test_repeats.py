"""Every form, sent twice. A route that takes a post and is not listed here fails the sweep."""

import re
import threading

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth.models import Group
from django.core import mail
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts import emails, tokens
from accounts.models import Token, User
from advisor.models import Conversation, Document, Upload
from common import repeats
from gardens.alerts import stop_token
from gardens.models import Garden, Planting, SavedPlant
from recommendations.models import Search
from species.models import LimitProposal, PendingImport, Species
from tests.apps.test_route_sweep import API, OWNED, filled_in, private  # noqa: F401
from tests.support.pages import form_values
from tests.support.pictures import picture
from tests.support.routes import routes
from tests.support.stored import neem

HTMX = {"HX-Request": "true"}
PASSWORD = "monsoon-mango-7"
NEW_PASSWORDS = {"password1": "winter-guava-9", "password2": "winter-guava-9"}
LIST = b"Latin name,Height (m)\nAzadirachta indica,12-19\n"
GARDENERS_FORMS = {
    "finder": {"query": "a tree", "place": "Jodhpur"},
    "garden-new": {"name": "Roof", "place": "Pune", "kind": "bed"},
    "advisor": {"message": "My field is tired"},
    "advisor-form": {"soil_ph": "8"},
    "tokens": {"name": "Stock list"},
    "preferences": {"units": "us"},
    "own-data-delete": {"password": PASSWORD},
    "account_logout": {},
    "account_email": {"email": "moved@example.org", "action_add": ""},
    "account_change_password": {"oldpassword": PASSWORD, **NEW_PASSWORDS},
    "account_reauthenticate": {"password": PASSWORD},
}
VISITORS_FORMS = {
    "finder": GARDENERS_FORMS["finder"],
    "account_signup": {"email": "new@example.org", "password1": PASSWORD},
    "account_login": {"login": "gardener@example.org", "password": PASSWORD},
    "account_reset_password": {"email": "gardener@example.org"},
}
TESTED_ONE_BY_ONE = {
    *(
        "save-plant",
        "confirm-new-email",
        "alerts-stop",
        "account_confirm_email",
        "account_reset_password_from_key",
        "account_set_password",
    )
}
# They store nothing of the sender's. The codes are allauth's, and are switched off.
ONLY_ANSWER = {"species", "place-suggestions", "own-data-export", "try-query", "account_confirm_login_code"}
ONLY_ANSWER |= {"account_request_reauthentication_code", "account_confirm_reauthentication_code"}


class Browser(Client):
    def __init__(self, user=None):
        super().__init__(enforce_csrf_checks=True)
        if user:
            self.force_login(user)

    def opened(self, data):
        """The fields as a page that has just been drawn would send them."""
        request = HttpRequest()
        if "csrftoken" in self.cookies:
            request.META["CSRF_COOKIE"] = self.cookies["csrftoken"].value
        token = get_token(request)
        self.cookies["csrftoken"] = request.META["CSRF_COOKIE"]
        return {**data, "csrfmiddlewaretoken": token}


def send(browser, url, data, **options):
    """The answer, and how many writes and e-mails it took."""
    files = {name: SimpleUploadedFile(*value) for name, value in data.items() if isinstance(value, tuple)}
    mail.outbox.clear()
    with CaptureQueriesContext(connection) as queries:
        response = browser.post(url, data | files, **options)
    return response, len(mail.outbox) + sum(bool(re.match("INSERT|UPDATE|DELETE", each["sql"])) for each in queries)


def seen(response):
    return response.status_code, response.get("Location"), response.content, response.cookies.output()


def assert_done_once(browser, url, data, **options):
    """The second tap may come before the first one's cookies have arrived, or after."""
    data, before = browser.opened(data), browser.cookies.output(header="", attrs=[], sep=";")
    first, work = send(browser, url, data, **options)
    assert first.status_code in (200, 302)
    assert work
    for sender in (Client(enforce_csrf_checks=True, HTTP_COOKIE=before), browser):
        second, more_work = send(sender, url, data, **options)
        assert (seen(second), more_work) == (seen(first), 0)


@pytest.fixture
def root():
    return Browser(User.objects.create_superuser("root@example.org"))


def test_every_route_that_takes_a_post_is_in_the_sweep(private, signed_in):  # noqa: F811
    swept = {*GARDENERS_FORMS, *VISITORS_FORMS, *TESTED_ONE_BY_ONE, *ONLY_ANSWER}
    swept |= {name for name, (_, methods) in OWNED.items() if "post" in methods}
    for path, pattern in routes():
        if pattern.name not in swept and not path.startswith(("admin/", API)):
            url = "/" + re.sub("<.*?>", "1", re.sub("<uuid:.*?>", str(private[Garden].pk), path))
            if pattern.name in OWNED:
                url = reverse(pattern.name, args=[private[OWNED[pattern.name][0]].pk])
            assert signed_in.post(url).status_code == 405, pattern.name


def test_only_questions_and_the_link_that_stops_reminders_are_outside_the_mechanism(gardener, client):
    pages = [pattern for path, pattern in routes() if not path.startswith(API)]
    assert [page.name for page in pages if getattr(page.callback, "csrf_exempt", False)] == ["alerts-stop"]
    assert {page.name for page in pages if hasattr(page.callback, "changes_nothing")} == {
        "place-suggestions",
        "try-query",
    }
    for _ in range(2):
        assert client.post(reverse("alerts-stop", args=[stop_token(gardener)])).status_code == 200
        assert not User.objects.get().wants_alerts


@pytest.mark.parametrize("name", [name for name, (_, methods) in OWNED.items() if "post" in methods])
def test_form_on_an_owned_row_is_done_once(name, private, signed_in, gardener):  # noqa: F811
    assert_done_once(Browser(gardener), *filled_in(name, private, signed_in))


@pytest.mark.parametrize("name", GARDENERS_FORMS)
def test_gardeners_form_is_done_once(name, gardener):
    assert_done_once(Browser(gardener), reverse(name), GARDENERS_FORMS[name])


@pytest.mark.parametrize("name", VISITORS_FORMS)
def test_visitors_form_is_done_once(name, gardener):
    assert_done_once(Browser(), reverse(name), VISITORS_FORMS[name])


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_plant_is_saved_once(gardener, make_garden, headers):
    data = {"garden": make_garden().pk, "count": 2}
    assert_done_once(Browser(gardener), reverse("save-plant", args=[neem().slug]), data, headers=headers)


def test_address_is_confirmed_once(gardener):
    address, _ = EmailAddress.objects.update_or_create(
        user=gardener, email=gardener.email, defaults={"verified": False}
    )
    assert_done_once(Browser(gardener), reverse("account_confirm_email", args=[EmailConfirmationHMAC(address).key]), {})


def test_address_is_changed_once(gardener):
    key = emails.change_key(gardener, "moved@example.org")
    assert_done_once(Browser(gardener), reverse("confirm-new-email", args=[key]), {})


def test_password_is_reset_once(gardener):
    keys, browser = [user_pk_to_url_str(gardener), default_token_generator.make_token(gardener)], Browser()
    assert_done_once(browser, browser.get(reverse("account_reset_password_from_key", args=keys)).url, NEW_PASSWORDS)


def test_first_password_is_set_once():
    assert_done_once(Browser(User.objects.create_user("a@example.org")), reverse("account_set_password"), NEW_PASSWORDS)


def curators_form(name):
    """Its address's keys, and what is typed in it. The admin's own add, change and delete pages share their code."""
    species, document = neem(), Document.objects.create(key="notes", short_name="Notes", citation="Notes")
    revision = species.revisions.create(origin="edit", changes={"height_max_m": [19, species.height_max_m]})
    proposal = LimitProposal.objects.create(species=species, source="Notes", sites=9, refused=3, limits={})
    pending = PendingImport.objects.create(owner=User.objects.get(), name="list.csv", content=LIST)
    upload = Upload.objects.create(name="notes.txt", content=b"Notes", state="asking")
    return {
        "species_species_import": ([], {"file": ("list.csv", LIST)}),
        "species_species_preview": ([pending.pk], {}),
        "species_species_photo": (
            [species.pk],
            {"upload": ("a.jpg", picture()), "credit": "A", "licence": "CC-BY-4.0"},
        ),
        "species_species_revert": ([revision.pk], {}),
        "species_species_change": ([species.pk], {"height_max_m": 21}),
        "species_species_changelist": ([], {"action": "retire", "_selected_action": species.pk, "index": 0}),
        "species_limitproposal_changelist": ([], {"action": "accept", "_selected_action": proposal.pk, "index": 0}),
        "advisor_upload_add": ([], {"file": ("notes.txt", b"Notes")}),
        "advisor_upload_change": ([upload.pk], {"replace": "yes"}),
        "advisor_document_add": ([], {"key": "more", "short_name": "More", "citation": "More"}),
        "advisor_document_delete": ([document.pk], {}),
        "auth_group_delete": ([Group.objects.create(name="Helpers").pk], {}),
    }[name]


CURATORS_FORMS = [
    *(f"species_species_{page}" for page in ("import", "preview", "photo", "revert", "change", "changelist")),
    *("species_limitproposal_changelist", "advisor_upload_add", "advisor_upload_change", "advisor_document_add"),
    *("advisor_document_delete", "auth_group_delete"),
]
# Our own pages in the admin that only show or download.
CURATORS_PAGES = {f"species_species_{page}" for page in ("work", "embedding", "regions", "csv", "xlsx", "fixtures")}
CURATORS_PAGES |= {"species_species_history", "survival"}


def test_every_page_that_we_add_to_the_admin_is_in_the_sweep():
    ours = {
        pattern.name
        for path, pattern in routes()
        if path.startswith("admin/") and not pattern.callback.__module__.startswith("django.")
    }
    assert ours - {*CURATORS_FORMS, *CURATORS_PAGES, *ONLY_ANSWER} == set()


@pytest.mark.parametrize("name", CURATORS_FORMS)
def test_curators_form_is_done_once(name, root):
    keys, typed = curators_form(name)
    url = reverse(f"admin:{name}", args=keys)
    page = root.get(url).text
    if name == "species_species_preview":
        typed = {"confirm": re.search('name="confirm" value="(.+?)"', page)[1]}
    assert_done_once(root, url, form_values(page) | typed)


def test_form_that_is_opened_again_records_a_second_planting(private, gardener):  # noqa: F811
    browser, url = Browser(gardener), reverse("planting-new", args=[private[SavedPlant].pk])
    for _ in range(2):
        fields = form_values(browser.get(url).text)
        browser.post(url, fields)
        browser.post(url, fields)
    assert Planting.objects.count() == 1 + 2


@pytest.mark.parametrize("name", VISITORS_FORMS)
def test_going_back_draws_a_form_again(name, client):
    assert "no-store" in client.get(reverse(name))["Cache-Control"]


def test_the_advisor_can_be_told_the_same_thing_twice(private, gardener):  # noqa: F811
    conversation, browser = private[Conversation], Browser(gardener)
    page = browser.get(conversation.get_absolute_url())
    for _ in range(2):
        token = form_values(page.text.split("message-field")[1])["csrfmiddlewaretoken"][0]
        data = {"message": "yes", "csrfmiddlewaretoken": token}
        page = browser.post(conversation.get_absolute_url(), data, headers=HTMX)
    assert conversation.turns.filter(message="yes").count() == 2


def test_second_tap_still_shows_a_new_tokens_secret(gardener):
    browser = Browser(gardener)
    data = browser.opened({"name": "Stock list"})
    browser.post(reverse("tokens"), data, follow=True)
    secret = re.search('id="secret">(.+?)<', browser.post(reverse("tokens"), data, follow=True).text)[1]
    assert (tokens.user_of(secret), Token.objects.count()) == (gardener, 1)


def test_repeated_search_leads_to_the_first(gardener):
    browser = Browser(gardener)
    data = browser.opened(GARDENERS_FORMS["finder"])
    first, second = (browser.post("/", data, headers=HTMX) for _ in range(2))
    assert first["HX-Push-Url"] == second["HX-Redirect"] == Search.objects.get().get_absolute_url()


def test_answer_is_given_to_nobody_else(gardener):
    browser = Browser(gardener)
    data = browser.opened({"name": "Stock list"})
    browser.post(reverse("tokens"), data)
    for other in (Browser(), Browser(User.objects.create_user("stranger@example.org"))):
        response = other.post(reverse("tokens"), data)
        assert (response.status_code, "new_token" in response.cookies) == (403, False)


def test_refused_form_can_be_sent_again(gardener):
    browser, other = Browser(gardener), Token.objects.create(user=gardener, name="Stock list", digest="0" * 64)
    data = browser.opened({"name": "Stock list"})
    assert browser.post(reverse("tokens"), data).status_code == 400
    other.delete()
    assert browser.post(reverse("tokens"), data).status_code == 302


def test_download_is_made_afresh(root):
    data = root.opened({"action": "export_csv", "_selected_action": neem().pk, "index": 0})
    for height in (21.5, 22.5):
        Species.objects.filter(pk=neem().pk).update(height_max_m=height)
        assert str(height) in root.post(reverse("admin:species_species_changelist"), data).text


def test_repeat_waits_for_the_first_and_says_so_if_that_takes_long(gardener, monkeypatch):
    browser, url = Browser(gardener), reverse("garden-new")
    data = browser.opened(GARDENERS_FORMS["garden-new"])
    first = browser.post(url, data)
    key = first.wsgi_request.META[repeats.CLAIMED]
    answer = cache.get(key)
    cache.set(key, repeats.AT_WORK)
    with monkeypatch.context() as patch:
        patch.setattr(repeats, "MOST_WAIT_SECONDS", 0)
        impatient = browser.post(url, data)
    assert (impatient.status_code, "will not be done twice" in impatient.text) == (409, True)
    threading.Timer(0.2, lambda: cache.set(key, answer)).start()
    assert (browser.post(url, data).url, Garden.objects.count()) == (first.url, 1)
