import pytest
from django.core.management import CommandError, call_command
from django.db import ProgrammingError

from hosting.backups import restoring, tables, upgrades
from hosting.launcher.prepare import migrate
from hosting.launcher.terminal import LaunchError
from tests.backups.conftest import scratch_database

# In one process, so that the old backup is restored once.
pytestmark = pytest.mark.xdist_group("backups")


def backups(config):
    return {path: path.read_bytes() for path in (config.data_dir / "backups").glob("*")}


def test_start_up_backs_up_first_and_a_failing_migration_never_costs_that_backup(database, config, capsys):
    before = tables.applied_migrations()
    tables.run("CREATE TABLE species_cataloguestamp (in_the_way int)")
    with pytest.raises(ProgrammingError, match="already exists"):
        migrate()
    [(first, content)] = backups(config).items()
    assert str(first) in capsys.readouterr().err
    assert restoring.check(first).migrations == before
    tables.run("DROP TABLE species_cataloguestamp")
    migrate()
    assert len(tables.applied_migrations()) > len(before)
    assert backups(config)[first] == content


def test_retries_keep_the_first_backup_and_the_latest(database, config):
    first = upgrades.back_up()
    assert upgrades.back_up() == first
    for count in range(3, 6):
        tables.run("UPDATE gardens_savedplant SET count = %s", count)
        latest = upgrades.back_up()
    assert backups(config).keys() == {first, latest}


def test_only_an_upgrade_that_worked_drops_old_backups(database, config, monkeypatch, capsys):
    monkeypatch.setattr(upgrades, "KEPT", 1)
    first = upgrades.back_up()
    call_command("backup")
    by_hand = capsys.readouterr().out.strip()
    tables.run("DELETE FROM gardens_savedplant")
    call_command("migrate", "--plan")
    assert len(backups(config)) == 2
    call_command("migrate", "accounts", verbosity=0)
    latest = capsys.readouterr().err.split(" is in ")[1].strip()
    assert (set(map(str, backups(config))), first.exists()) == ({by_hand, latest}, False)


def test_nothing_is_migrated_if_the_backup_fails(database, config):
    before = tables.applied_migrations()
    (config.data_dir / "backups").touch()
    with pytest.raises(LaunchError, match=r"(?s)nothing was migrated.*Cannot write.*--no-backup"):
        migrate()
    assert tables.applied_migrations() == before


def test_new_database_is_not_backed_up(old_database, config, monkeypatch):
    with scratch_database("new"):
        with pytest.raises(CommandError, match="nothing to back up"):
            call_command("backup")
        # The second finds what an interrupted first start would have left.
        monkeypatch.setattr("django.core.management.commands.migrate.emit_post_migrate_signal", lambda *_, **__: None)
        for app in ("contenttypes", "sessions"):
            call_command("migrate", app, verbosity=0)
        assert "django_session" in tables.names()
    assert backups(config) == {}


def test_database_of_a_newer_release_stops_start_up(database):
    tables.run("INSERT INTO django_migrations (app, name, applied) VALUES ('gardens', '9999_later', now())")
    with pytest.raises(LaunchError, match=r"newer release.*gardens.9999_later.*use it to run.*restore --replace"):
        migrate()
    with pytest.raises(CommandError, match="newer release"):
        call_command("migrate", verbosity=0)
