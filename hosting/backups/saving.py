"""Makes a backup: every table as it stood at one moment, while the server goes on working."""

import itertools
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import Error, transaction
from django.utils import timezone
from psycopg.sql import SQL

from hosting.backups import archive, tables
from hosting.backups.archive import BackupError, Manifest
from hosting.backups.locks import setup_lock
from hosting.config import load_config


def default_folder() -> Path:
    return settings.DATA_DIR / "backups"


def dated_path(folder: Path, label: str) -> Path:
    stem = f"{label}-{timezone.now():%Y%m%d-%H%M%S}"
    paths = (folder / (f"{stem}-{number}.zip" if number > 1 else f"{stem}.zip") for number in itertools.count(1))
    return next(path for path in paths if not path.exists())


def save(path: Path) -> Manifest:
    try:
        if not tables.applied_migrations():
            raise BackupError("There is nothing to back up: EcoEcho has not been set up in this database.")
        # Any other folder must exist, so that a disk that is not mounted is noticed.
        if path.parent == default_folder():
            path.parent.mkdir(mode=0o700, exist_ok=True)
        with archive.writing(path) as writer, _snapshot() as names:
            manifest = Manifest(
                created_at=timezone.now(),
                migrations=tables.applied_migrations(),
                tables=[],
                # A key that the host set is the host's to keep.
                secret_key=None if load_config().secret_key else settings.SECRET_KEY,
            )
            for name in names:
                columns = tables.columns(name)
                with closing(tables.read(name, columns)) as blocks:
                    manifest.tables.append(writer.add_table(name, columns, tables.sequences(name), blocks))
            writer.add_manifest(manifest)
    except OSError as error:
        raise BackupError(f"Cannot write {path}: {error.strerror}.") from None
    except Error as error:
        raise BackupError(f"Cannot read the database: {str(error).strip()}") from None
    return manifest


@contextmanager
def _snapshot() -> Iterator[list[str]]:
    with ExitStack() as until_done:
        with setup_lock():
            names = tables.names()
            until_done.enter_context(transaction.atomic(durable=True))
            tables.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            tables.prepare_to_copy()
            # A snapshot does not hide a later TRUNCATE or ALTER TABLE, so those must wait. Other writes go on.
            tables.run(SQL("LOCK TABLE {} IN ACCESS SHARE MODE").format(tables.listed(names)))
        yield names
