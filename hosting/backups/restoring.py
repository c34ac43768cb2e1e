"""Puts a backup back, in one transaction. Migrations made since the backup are left to set-up."""

from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.db import Error, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from psycopg.sql import SQL, Identifier

from hosting.backups import archive, saving, signed_ids, tables
from hosting.backups.archive import BackupError, Manifest, Reader
from hosting.backups.locks import sole_use
from hosting.backups.upgrades import unknown_migrations
from hosting.config import load_config

Progress = Callable[[str], None]


def check(path: Path) -> Manifest:
    with archive.reading(path) as backup:
        _check(backup)
        return backup.manifest


def restore(path: Path, *, replace: bool, progress: Progress) -> Manifest:
    with archive.reading(path) as backup:
        _check(backup)
        try:
            with sole_use():
                if tables.hold_data():
                    _set_aside(replace=replace, progress=progress)
                with transaction.atomic(durable=True):
                    tables.prepare_to_copy()
                    last_ids = signed_ids.last_given()
                    tables.drop_all()
                    _migrate_to(set(backup.manifest.migrations))
                    _load(backup, progress)
                    signed_ids.skip_past(last_ids, backup.manifest.created_at)
                _restore_key(backup.manifest.secret_key, progress)
        except Error as error:
            raise BackupError(f"The database refused: {str(error).strip()}") from None
        except OSError as error:
            raise BackupError(f"Cannot write in {settings.DATA_DIR}: {error.strerror}.") from None
        return backup.manifest


def _check(backup: Reader) -> None:
    if unknown := unknown_migrations(backup.manifest.migrations):
        raise BackupError(
            f"{backup.path} was made by a newer release of EcoEcho, which has the migration {unknown[0]}. "
            "Upgrade first."
        )
    backup.verify()


def _set_aside(*, replace: bool, progress: Progress) -> None:
    if not replace:
        raise BackupError(
            "This database already holds data, if only the catalogue that a first start loads. "
            "Add --replace to back that data up and then replace it."
        )
    path = saving.dated_path(saving.default_folder(), "before-restore")
    saving.save(path)
    progress(f"Backed up the present data to {path}")


def _restore_key(key: str | None, progress: Progress) -> None:
    """The data is back by now, and is of use without its key, so nothing here is an error."""
    config = load_config()
    loss = "everyone must sign in again, and links in old e-mails will not work"
    if not key:
        progress(f"The backup holds no secret key. Unless ECOECHO_SECRET_KEY is as it was then, {loss}.")
    elif not config.secret_key:
        try:
            with archive.private_file(config.secret_key_file) as file:
                file.write(key.encode())
        except OSError as error:
            progress(f"Could not write {config.secret_key_file} ({error.strerror}), so {loss}.")
    elif config.secret_key != key:
        progress(f"ECOECHO_SECRET_KEY is not the secret_key in the backup's manifest, so {loss}.")


def _migrate_to(applied: set[tuple[str, str]]) -> None:
    # Deferred checks are run after each migration, as its own commit would have run them.
    executor = MigrationExecutor(connection, lambda *step: connection.check_constraints())
    plan = [
        (migration, backwards)
        for migration, backwards in executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
        if applied.issuperset(migration.replaces or [(migration.app_label, migration.name)])
    ]
    executor.migrate([], plan)


def _load(backup: Reader, progress: Progress) -> None:
    made, saved = tables.names(), {table.name: table for table in backup.manifest.tables}
    for name in made:
        if name not in saved or set(saved[name].columns) != set(tables.columns(name)):
            raise BackupError(f"The table {name} in {backup.path} is not as its migrations make it.")
    for name in sorted(saved.keys() - made):
        progress(f"Left out the table {name}, which EcoEcho did not make")

    # Migrations and triggers make rows of their own, and the backup has those already.
    for name in made:
        tables.run(SQL("ALTER TABLE {} DISABLE TRIGGER USER").format(Identifier(name)))
    tables.run(SQL("TRUNCATE {} RESTART IDENTITY").format(tables.listed(made)))
    for name in made:
        tables.write(name, saved[name].columns, backup.blocks(saved[name]))
        tables.set_sequences(name, saved[name].sequences)
    connection.check_constraints()
    for name in made:
        tables.run(SQL("ALTER TABLE {} ENABLE TRIGGER USER").format(Identifier(name)))
    tables.run(SQL("ANALYZE {}").format(tables.listed(made)))
