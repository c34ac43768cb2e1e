import errno

import pytest
from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.signals import request_started
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.urls import reverse

from accounts.models import User
from advisor.models import Upload
from gardens.models import SavedPlant
from hosting.backups import archive, locks, saving, signed_ids, tables
from hosting.config import POSTGRES_DATABASE, POSTGRES_ROLE, load_config
from hosting.launcher import programs
from hosting.launcher.postgres import Postgres
from hosting.launcher.services import embedded_services
from species.models import Photo, Species
from tests.backups.conftest import FORMAT_1, as_superuser, connected_to, contents, data_folder, scratch_database
from tests.support.pdfs import pdf
from tests.support.pictures import picture

# In one process, so that the old backup is restored once.
pytestmark = pytest.mark.xdist_group("backups")


def test_restoring_into_an_empty_data_folder_gives_back_every_table(old_database, config, tmp_path, monkeypatch):
    path = tmp_path / "my backup.zip"
    with scratch_database("seeded", template=POSTGRES_DATABASE, user=POSTGRES_ROLE):
        # Places are copied like any other rows, and all of them would take seconds.
        tables.run("TRUNCATE climate_place, climate_placename")
        User.objects.create_user("gardener@example.org")
        left = User.objects.create_user("left@example.org")
        last_id = left.pk
        left.delete()
        pixels = {"large": picture(), "small": picture((40, 30)), "width": 400, "height": 300}
        Photo.objects.create(species=Species.objects.first(), credit="बगीचा\t\\N\n\\.\n", **pixels)
        report = Upload.objects.create(name="report.pdf", content=pdf("Mulch keeps soil moist."))
        call_command("backup", str(path))
        expected = contents()
    assert path.stat().st_mode & 0o777 == 0o600

    installed = programs.ensure_programs(load_config())
    for service in ("postgres", "valkey"):
        monkeypatch.setattr(f"hosting.launcher.{service}.ensure_programs", lambda config: installed)
    with (
        data_folder(tmp_path / "empty") as empty,
        embedded_services(empty),
        connected_to(HOST=str(empty.postgres_socket_dir), NAME=POSTGRES_DATABASE, USER=POSTGRES_ROLE),
    ):
        call_command("restore", path)
        found = contents()
        assert [name for name in expected if found[name] != expected[name]] == []
        assert bytes(Upload.objects.get().content) == report.content
        assert bytes(Photo.objects.get().large) == pixels["large"]
        newcomer = User.objects.create_user("next@example.org")
        assert newcomer.pk > last_id + signed_ids.GAP
        assert EmailAddress.objects.create(user=newcomer, email=newcomer.email).pk > signed_ids.GAP
        Species.objects.filter(pk=0).update(slug="none")
        assert tables.run("SELECT whole::text FROM species_cataloguestamp whole") != expected["species_cataloguestamp"]
    assert empty.secret_key_file.read_text() == settings.SECRET_KEY
    assert empty.secret_key_file.stat().st_mode & 0o777 == 0o600


def test_first_format_restores_and_upgrades_and_can_replace_the_result(database, config):
    old = contents()
    call_command("migrate", "--no-backup", verbosity=0)
    assert SavedPlant.objects.get().note == "नीम\tby the\ngate \\."
    assert bytes(Photo.objects.get().large) == bytes(range(256))
    User.objects.create_user("later@example.org")
    tables.run("CREATE TABLE hosts_own AS SELECT 7 AS value")
    for name in signed_ids.TABLES:
        tables.set_sequences(name, {"id": 10**9})

    with pytest.raises(CommandError, match="--replace"):
        call_command("restore", FORMAT_1)
    call_command("restore", FORMAT_1, "--replace")
    assert contents() == old | {"hosts_own": [("(7)",)]}
    # Links in e-mails may hold any id that was given before the restore.
    assert signed_ids.last_given() == dict.fromkeys(signed_ids.TABLES, 10**9 + signed_ids.GAP)
    # Anything that a migration made and a restore left behind would stop the next upgrade.
    assert tables.run("SELECT proname FROM pg_proc WHERE proowner = current_user::regrole") == []
    [aside] = (config.data_dir / "backups").iterdir()
    with archive.reading(aside) as backup:
        [users] = [table for table in backup.manifest.tables if table.name == "accounts_user"]
        assert b"later@example.org" in b"".join(backup.blocks(users))


def test_pages_of_the_first_format_open(database, client, config):
    (config.data_dir / "climate").symlink_to(load_config().data_dir / "climate")
    call_command("migrate", "--no-backup", verbosity=0)
    saved = SavedPlant.objects.get()
    client.force_login(saved.garden.owner)
    pages = [("finder",), ("gardens",), ("saved-plant", saved.pk), ("species", saved.species.slug)]
    pages += [(route, saved.garden_id) for route in ("garden", "garden-edit", "garden-list", "garden-csv")]
    answers = {route: client.get(reverse(route, args=keys)) for route, *keys in pages}
    assert {route: answer.status_code for route, answer in answers.items()} == dict.fromkeys(answers, 200)
    assert "नीम" in answers["garden"].text


def test_restore_that_fails_at_the_end_changes_nothing(database, config, tmp_path):
    # The broken link is found only when every table has been loaded.
    as_superuser(
        "SET session_replication_role = replica", "UPDATE gardens_garden SET owner_id = 999", database=database
    )
    call_command("backup", str(tmp_path / "broken.zip"))
    tables.run("UPDATE gardens_garden SET owner_id = (SELECT id FROM accounts_user)")
    before, key = contents(), config.secret_key_file.read_text()
    with pytest.raises(CommandError, match=r"(?s)foreign key.*Nothing was restored"):
        call_command("restore", tmp_path / "broken.zip", "--replace")
    assert (contents(), config.secret_key_file.read_text()) == (before, key)


def test_restore_refuses_while_the_database_is_in_use(database, monkeypatch):
    monkeypatch.setattr(locks, "LEAVING_SECONDS", 0)
    with Postgres(load_config()).connect("postgres") as admin:
        elsewhere = type(admin).connect(admin.info.dsn, dbname=database, user=connection.settings_dict["USER"])
    with elsewhere, pytest.raises(CommandError, match="in use, from this machine"):
        call_command("restore", FORMAT_1, "--replace")

    locks._hold_shared_lock.cache_clear()
    request_started.send(None)
    with pytest.raises(CommandError, match="EcoEcho is running"):
        call_command("restore", FORMAT_1, "--replace")


def test_backup_is_of_one_moment_and_holds_up_no_writer(database, tmp_path, monkeypatch):
    read = tables.read

    def read_after_a_write(name, columns):
        as_superuser("SET lock_timeout = '10s'", "DELETE FROM gardens_savedplant", database=database)
        monkeypatch.setattr(tables, "read", read)
        return read(name, columns)

    monkeypatch.setattr(tables, "read", read_after_a_write)
    rows = {table.name: table.rows for table in saving.save(tmp_path / "backup.zip").tables}
    assert (rows["gardens_savedplant"], SavedPlant.objects.count()) == (1, 0)


def test_backup_overwrites_nothing_and_leaves_no_half_file(database, tmp_path, monkeypatch, capsys):
    (folder := tmp_path / "disk").mkdir()
    for _ in range(2):
        call_command("backup", str(folder))
    made = capsys.readouterr().out.splitlines()
    with pytest.raises(CommandError, match="overwrites nothing"):
        call_command("backup", made[0])
    with pytest.raises(CommandError, match="No such file"):
        call_command("backup", f"{tmp_path}/unmounted/")

    def fill_the_disk(self, name, columns, sequences, blocks):
        next(blocks)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tables, "BLOCK_BYTES", 1)
    monkeypatch.setattr(tables, "names", lambda: ["auth_permission"])
    monkeypatch.setattr(archive.Writer, "add_table", fill_the_disk)
    with pytest.raises(CommandError, match="No space left"):
        call_command("backup", str(folder))
    assert sorted(map(str, folder.iterdir())) == sorted(made)
    assert len(set(made)) == 2


def test_every_migration_can_run_inside_a_restores_transaction():
    assert [key for key, migration in MigrationLoader(None).disk_migrations.items() if not migration.atomic] == []
