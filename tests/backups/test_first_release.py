"""A database that release 1.0 made, taken through every later migration.

That release's own pages made its accounts, and its `backup` command saved them, with the catalogue cut down to the
plants in use. Never make the file again.

| Account | Its other addresses |
|---|---|
| confirmed | work (confirmed), typo |
| unconfirmed | squatter (confirmed), spare, and the first account's |
| renamed | before (confirmed), which it had until an administrator changed it |
| host | None. `createsuperuser` made it. |
"""

import json
from pathlib import Path

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.urls import reverse
from psycopg.sql import SQL, Identifier

from accounts import tokens
from accounts.models import User
from advisor.models import Conversation
from gardens.models import Garden, SavedPlant
from hosting.backups import tables
from hosting.backups.restoring import restore
from hosting.own_data.registry import OWN
from planner.models import Plan
from reading.inputs import parse
from recommendations.domain.request import FinderRequest
from recommendations.models import REPLY_FORMAT, Search
from tests.backups.conftest import data_folder, scratch_database
from tests.support.mail import signs_in

pytestmark = pytest.mark.xdist_group("backups")

RELEASE = Path(__file__).with_name("release-1.0.zip")
GARDENERS = ["confirmed", "unconfirmed"]
FORMATS = ("reply_format", "format")
GONE = object()


def rows(columns_by_table):
    query = SQL("SELECT to_jsonb(stored)::text FROM (SELECT {} FROM {} ORDER BY {}) AS stored")
    keys = {
        model._meta.db_table: Identifier(model._meta.pk.column) for model in apps.get_models(include_auto_created=True)
    }
    return {
        table: [
            json.loads(row)
            for (row,) in tables.run(query.format(tables.listed(columns), Identifier(table), keys[table]))
        ]
        for table, columns in columns_by_table.items()
    }


def without_additions(after, before):
    """A migration may add to stored JSON, and raise the number of its format."""
    if isinstance(after, dict) and isinstance(before, dict):
        return {
            key: old if key in FORMATS else without_additions(after.get(key, GONE), old) for key, old in before.items()
        }
    if isinstance(after, list) and isinstance(before, list) and len(after) == len(before):
        return [*map(without_additions, after, before)]
    return after


@pytest.fixture(scope="module")
def upgrade(old_database, tmp_path_factory):
    """Gardeners' rows before and after, in the columns that the release had."""
    with scratch_database("release"):
        with data_folder(tmp_path_factory.mktemp("release")):
            restore(RELEASE, replace=False, progress=print)
        own = {apps.get_model(each.model)._meta.db_table for each in OWN} - {"account_emailaddress"}
        columns = {table: tables.columns(table) for table in own & set(tables.names())}
        before = rows(columns)
        call_command("migrate", "--no-backup", verbosity=0)
        yield before, rows(columns)


@pytest.fixture(autouse=True)
def _upgraded_site_with_a_mail_server(upgrade, settings):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    cache.clear()


def test_every_row_of_every_gardener_comes_through_with_every_value(upgrade):
    before, after = upgrade
    executor = MigrationExecutor(connection)
    assert executor.migration_plan(executor.loader.graph.leaf_nodes()) == []
    assert sum(map(bool, before.values())) >= 12
    assert without_additions(after, before) == before


def test_every_search_is_in_the_present_format():
    searches = Search.objects.all()
    assert {search.reply_format for search in searches} == {REPLY_FORMAT}
    for search in searches:
        assert search.answer.as_json() == search.reply
        assert parse(FinderRequest, search.request).query == search.question


def test_each_account_signs_in_with_its_own_address_and_password():
    assert [name for name in (*GARDENERS, "renamed", "host") if not signs_in(f"{name}@example.org")] == []
    assert [user.email for user in User.objects.confirmed()] == ["confirmed@example.org"]


@pytest.mark.parametrize("name", ["work", "typo", "squatter", "spare", "before"])
def test_no_other_address_signs_in_gets_a_reset_or_is_kept_from_its_owner(name, mailoutbox):
    email = f"{name}@example.org"
    Client().post(reverse("account_reset_password"), {"email": email})
    assert "/key/" not in mailoutbox[0].body
    assert (signs_in(email), EmailAddress.objects.filter(email=email).exists()) == (False, False)


@pytest.mark.parametrize("name", GARDENERS)
def test_what_a_gardener_stored_still_opens(name):
    user, client = tokens.user_of(f"token-of-{name}"), Client()
    client.force_login(user)
    garden = Garden.objects.for_user(user).get()
    pages = {
        "garden": (garden.pk, "नानी’s garden"),
        "garden-shared": (garden.share_token, "नानी’s garden"),
        "saved-plant": (SavedPlant.objects.filter(garden=garden).first().pk, "By the\tgate"),
        "plan": (Plan.objects.get(bed__garden=garden).pk, "Tomato"),
        "search": (Search.objects.for_user(user).get().pk, "flowers for bees"),
        "conversation": (Conversation.objects.get(owner=user).pk, "semi-arid"),
    }
    for route, (key, words) in pages.items():
        assert words in client.get(reverse(route, args=[key])).text, route
    assert garden.used_by == ["dogs"]
    assert b"Long bed" in client.post(reverse("own-data-export")).getvalue()
