"""Shares the embedded services between the server and commands: the first in starts them, the last out stops them."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hosting.config import Config, load_config
from hosting.launcher.folders import locked, prepare_data_dir
from hosting.launcher.postgres import Postgres
from hosting.launcher.terminal import say
from hosting.launcher.valkey import Valkey

Service = Postgres | Valkey


def open_data_dir() -> Config:
    config = load_config()
    # Child processes start in another folder, where a relative path would mean something else.
    os.environ["ECOECHO_DATA_DIR"] = str(config.data_dir)
    if env_file := os.environ.get("ECOECHO_ENV_FILE"):
        os.environ["ECOECHO_ENV_FILE"] = str(Path(env_file).expanduser().absolute())
    prepare_data_dir(config)
    return config


def control_lock(config: Config) -> Path:
    """Nobody starts or stops a service without holding this."""
    return config.data_dir / "services.lock"


def revive(service: Service) -> bool:
    """Start a service that has died. False if another process is seeing to the services."""
    with control_lock(service.config).open("a") as control:
        try:
            fcntl.flock(control, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        say(f"{service.name} has stopped. Starting it again")
        service.start()
    return True


@contextmanager
def embedded_services(config: Config) -> Iterator[list[Service]]:
    services: list[Service] = []
    if not config.database_url:
        services.append(Postgres(config))
    if not config.redis_url:
        services.append(Valkey(config))
    if not services:
        yield services
        return

    control = control_lock(config)
    # Every user holds a shared lock on this file, so whoever can lock it alone is the last.
    with (config.data_dir / "services-in-use.lock").open("a") as in_use:
        try:
            with locked(control):
                fcntl.flock(in_use, fcntl.LOCK_SH)
                for service in services:
                    service.start()
            yield services
        finally:
            with locked(control):
                try:
                    fcntl.flock(in_use, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    pass
                else:
                    Valkey(config).stop()
                    Postgres(config).stop()
                fcntl.flock(in_use, fcntl.LOCK_UN)
