"""Keeps `./run test` apart from the user's data: it has a data folder, services and settings of its own."""

import hashlib
import os
import subprocess
import sys

from hosting.config import CODE_DIR, POSTGRES_DATABASE, Config, load_config
from hosting.launcher.postgres import Postgres
from hosting.launcher.terminal import LaunchError

MOST_PROCESSES = 4
TEMPLATE_SOURCES = (
    "*/migrations/*.py",
    "reading/folding.py",
    "*/domain/names.py",
    "climate/gazetteer.py",
    "climate/districts.py",
    "*/domain/postal_positions.py",
)


def is_setting(variable: str) -> bool:
    return variable.upper().startswith("ECOECHO_") or variable.upper() in ("DATABASE_URL", "REDIS_URL")


def isolate_environment() -> None:
    config = load_config()
    if config.test_dir == config.data_dir:
        raise LaunchError("ECOECHO_TEST_DIR must differ from ECOECHO_DATA_DIR, because the tests erase its database.")
    for name in list(os.environ):
        if is_setting(name):
            del os.environ[name]
    os.environ.update(ECOECHO_DATA_DIR=str(config.test_dir), ECOECHO_ENV_FILE=os.devnull, ECOECHO_OFFLINE="1")
    load_config.cache_clear()


def drop_outdated_template(config: Config) -> None:
    """The tests copy the prepared database, which is kept between runs until the code that filled it changes.

    A new migration is no such change, since set-up applies it.
    """
    paths = sorted(path for pattern in TEMPLATE_SOURCES for path in CODE_DIR.glob(pattern))
    digests = [hashlib.sha256(path.read_bytes()).hexdigest() for path in paths]
    stamp = config.data_dir / "test-template.sha256"
    if not stamp.exists() or not set(stamp.read_text().split()) <= set(digests):
        with Postgres(config).connect("postgres") as connection:
            connection.execute(f"DROP DATABASE {POSTGRES_DATABASE} WITH (FORCE)")
            connection.execute(f"CREATE DATABASE {POSTGRES_DATABASE}")
    stamp.write_text("\n".join(digests))


def claim_test_dir(config: Config) -> None:
    marker = config.data_dir / "for-tests"
    if (config.data_dir / "postgres").exists() and not marker.exists():
        raise LaunchError(f"{config.data_dir} holds a database that the tests did not make. Set ECOECHO_TEST_DIR.")
    marker.touch()


def run_pytest(arguments: list[str]) -> int:
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": "tests.settings"}
    # A few tests start sooner in one process, and can be debugged there.
    arguments = arguments or ["--numprocesses", "auto", "--maxprocesses", str(MOST_PROCESSES)]
    return subprocess.call([sys.executable, "-m", "pytest", *arguments], cwd=CODE_DIR, env=environment)
