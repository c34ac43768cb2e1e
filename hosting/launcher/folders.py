"""The launcher's folders, locks and secret key, and who may reach them."""

import fcntl
import os
import pwd
import secrets
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from hosting.config import Config, is_root
from hosting.launcher.terminal import LaunchError

# PostgreSQL refuses to run as root, so under root it runs as this user.
UNPRIVILEGED_USER = "nobody"


def as_database_user() -> dict[str, Any]:
    """Arguments for `subprocess` that drop root's privileges."""
    if not is_root():
        return {}
    account = pwd.getpwnam(UNPRIVILEGED_USER)
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}


def database_user_can_reach(folder: Path) -> bool:
    return subprocess.call(["/bin/sh", "-c", 'test -x "$1"', "sh", folder], **as_database_user()) == 0


def make_database_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    if owner := as_database_user():
        os.chown(folder, owner["user"], owner["group"])


def make_own_folder(folder: Path) -> None:
    """Create a private folder that the database's user may pass through. An existing one is left as it is."""
    if not folder.exists():
        if not folder.parent.exists():
            make_own_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        folder.chmod(0o711 if is_root() else 0o700)


def _refuse_another_users(lock: Path) -> None:
    """We would leave files there that they cannot use, and take over those of their PostgreSQL.

    A file that we make tells who uses the folder. The folder itself may be an empty volume that root owns.
    """
    if not lock.exists() or (owner := lock.stat().st_uid) == os.geteuid():
        return
    try:
        name = pwd.getpwuid(owner).pw_name
    except KeyError:
        name = str(owner)
    raise LaunchError(
        f"{lock.parent} is the data folder of the user {name}. "
        "Run this as that user, or set ECOECHO_DATA_DIR to another folder."
    )


def prepare_data_dir(config: Config) -> None:
    lock = config.data_dir / "secret-key.lock"
    try:
        _refuse_another_users(lock)
        make_own_folder(config.data_dir)
        (config.data_dir / "logs").mkdir(mode=0o700, exist_ok=True)
        with locked(lock):
            if not config.secret_key and not config.secret_key_file.exists():
                unfinished = config.secret_key_file.with_suffix(".new")
                unfinished.touch(mode=0o600)
                unfinished.write_text(secrets.token_urlsafe(50))
                unfinished.replace(config.secret_key_file)
    except OSError as error:
        raise LaunchError(
            f"Cannot use {config.data_dir} as the data folder ({error.strerror}). Set ECOECHO_DATA_DIR to another."
        ) from None


def link_socket(config: Config, link: Path) -> None:
    """A socket is in the data folder, whose path may be too long to connect to, so it is reached by a link in /tmp.

    Anyone who finds the link missing can make it again: after /tmp is cleaned, or in a private /tmp.
    """
    config.socket_dir.mkdir(mode=0o700, exist_ok=True)
    if config.socket_dir.lstat().st_uid != os.geteuid():
        raise LaunchError(f"{config.socket_dir} belongs to another user, so the links to our sockets cannot go there.")
    link.parent.mkdir(exist_ok=True)
    with suppress(FileExistsError):
        link.symlink_to(config.data_dir / link.relative_to(config.socket_dir))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The kernel drops the lock when its holder dies, so a killed run never blocks the next."""
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
