"""These tests commit, so each has a database and a data folder to itself."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.contrib.contenttypes.models import ContentType
from django.db import connections

from hosting.backups import signed_ids, tables
from hosting.backups.restoring import restore
from hosting.config import Config, load_config
from hosting.launcher.folders import prepare_data_dir
from hosting.launcher.postgres import Postgres

# Made by the first release that had backups, from a database with fewer migrations. Never make it again.
FORMAT_1 = Path(__file__).with_name("format-1.zip")
# Owns its database and is no superuser, as with a hosted PostgreSQL.
ROLE = f"plain_{os.environ.get('PYTEST_XDIST_WORKER', 'one')}"


def contents():
    """Every table's rows, whole and as text, and every sequence but those that a restore advances."""
    names = connections["default"].introspection.table_names()
    found = {name: sorted(tables.run(f"SELECT whole::text FROM {name} whole")) for name in names}
    advanced = {f"{name}_id_seq" for name in signed_ids.TABLES}
    sequences = tables.run("SELECT sequencename, last_value FROM pg_sequences")
    return found | {"sequences": sorted(each for each in sequences if each[0] not in advanced)}


def as_superuser(*statements, database="postgres"):
    with Postgres(load_config()).connect(database) as admin:
        for statement in statements:
            admin.execute(statement)


@contextmanager
def connected_to(**address):
    usual = connections["default"]
    connections["default"] = type(usual)(usual.settings_dict | address)
    # Django remembers these by the connection's name, and each database numbers them in its own way.
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connections["default"].close()
        connections["default"] = usual
        ContentType.objects.clear_cache()


@contextmanager
def scratch_database(suffix, template="template0", user=ROLE):
    name = f"{ROLE}_{suffix}"
    as_superuser(f"DROP DATABASE IF EXISTS {name}", f"CREATE DATABASE {name} OWNER {ROLE} TEMPLATE {template}")
    as_superuser("CREATE EXTENSION IF NOT EXISTS vector", database=name)
    try:
        with connected_to(NAME=name, USER=user):
            yield name
    finally:
        as_superuser(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def data_folder(path):
    config = Config(data_dir=path)
    prepare_data_dir(config)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("django.conf.settings.DATA_DIR", path)
        patch.setattr("hosting.backups.restoring.load_config", lambda: config)
        yield config


@pytest.fixture(scope="package")
def old_database(django_db_blocker, tmp_path_factory):
    """The name of a database into which the old backup was restored, to be copied."""
    as_superuser(f"DO $$ BEGIN CREATE ROLE {ROLE} LOGIN; EXCEPTION WHEN duplicate_object THEN NULL; END $$")
    with django_db_blocker.unblock(), scratch_database("old") as name:
        with data_folder(tmp_path_factory.mktemp("old")):
            restore(FORMAT_1, replace=False, progress=print)
        connections["default"].close()
        yield name


@pytest.fixture
def config(tmp_path):
    with data_folder(tmp_path / "data") as config:
        yield config


@pytest.fixture
def database(old_database, config):
    """It holds data, and has migrations still to apply."""
    with scratch_database("copy", template=old_database) as name:
        yield name
