"""Keeps set-up, backups, restores and running servers out of each other's way."""

import fcntl
import hashlib
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import Error, connection

from hosting.backups.archive import BackupError
from hosting.backups.tables import run

# Any number will do, as long as every process that shares the database uses the same one.
SETUP_LOCK = 0x6563_6F65
# A connection that has just been closed stays on PostgreSQL's list for a moment.
LEAVING_SECONDS = 1


@contextmanager
def setup_lock() -> Iterator[None]:
    """Held by whoever changes the schema, on any machine. Its holder may take it again."""
    run("SELECT pg_advisory_lock(%s)", SETUP_LOCK)
    try:
        yield
    finally:
        # A broken connection has lost the lock already, and this must not hide what broke it.
        with suppress(Error):
            run("SELECT pg_advisory_unlock(%s)", SETUP_LOCK)


def _in_use_file() -> Path:
    address = repr([connection.settings_dict[part] for part in ("HOST", "PORT", "NAME")])
    return settings.DATA_DIR / f"database-{hashlib.sha256(address.encode()).hexdigest()[:12]}.lock"


def mark_in_use(**signal: Any) -> None:
    """Until this process ends. A server that has had nothing to do lately holds no connection to be known by."""
    _hold_shared_lock()


@cache
def _hold_shared_lock() -> None:
    # A server with no data folder to write in must still serve.
    with suppress(OSError):
        fcntl.flock(os.open(_in_use_file(), os.O_CREAT | os.O_RDWR, 0o600), fcntl.LOCK_SH)


@contextmanager
def sole_use() -> Iterator[None]:
    """Refuses if the database is in use. A server that starts meanwhile waits."""
    with _in_use_file().open("a") as in_use:
        try:
            fcntl.flock(in_use, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BackupError("EcoEcho is running on this database. Stop it first.") from None
        deadline = time.monotonic() + LEAVING_SECONDS
        while others := _other_connections():
            if time.monotonic() > deadline:
                raise BackupError(
                    f"The database is in use, from {', '.join(others)}. "
                    "Stop every web server, worker, beat and database shell first."
                )
            time.sleep(0.1)
        with setup_lock():
            yield


def _other_connections() -> list[str]:
    found = run(
        "SELECT DISTINCT coalesce(host(client_addr), 'this machine') FROM pg_stat_activity "
        "WHERE datname = current_database() AND usename = current_user AND backend_type = 'client backend' "
        "AND pid <> pg_backend_pid()"
    )
    return [address for (address,) in found]
