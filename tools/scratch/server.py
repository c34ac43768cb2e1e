"""Runs `serve` on the throwaway's data, and finds its processes."""

import os
import re
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import psutil

from hosting.config import Config, load_config
from hosting.launcher.child import running
from hosting.launcher.health import ROLES, heartbeat_file
from hosting.launcher.postgres import Postgres
from hosting.launcher.terminal import LaunchError, end_of_log
from hosting.launcher.valkey import Valkey
from tools.scratch.folders import CLI, MARKER, STOP_SECONDS

START_SECONDS = 300
# Well under the sweeps' five minutes, so that waiting for one does not count as recovery.
PATIENCE_SECONDS = 120


@dataclass
class Server:
    config: Config
    launcher: psutil.Process
    roles: Sequence[str]
    log: Path

    @cached_property
    def url(self) -> str:
        return address_in(self.log)

    def process(self, name: str) -> psutil.Process | None:
        """The main process of "web", "worker", "beat", "postgres" or "valkey", if that is working."""
        if name not in ROLES:
            return (Postgres(self.config) if name == "postgres" else Valkey(self.config)).process()
        return next((child for child in self.launcher.children() if heartbeat_file(name, child.pid).exists()), None)

    def processes(self) -> dict[str, list[psutil.Process]]:
        """Every process, under the name of what it belongs to."""
        found = {"launcher": [self.launcher]}
        for name in (*self.roles, "postgres", "valkey"):
            with suppress(psutil.NoSuchProcess):
                if main := self.process(name):
                    found[name] = [main, *main.children(recursive=True)]
        return found

    def is_working(self) -> bool:
        return ("web" not in self.roles or bool(address_in(self.log))) and all(map(self.process, self.roles))


@contextmanager
def serving(roles: Sequence[str] = tuple(ROLES), **variables: str) -> Iterator[Server]:
    """It yields once every role works. Several can run at once, on the one database and broker."""
    config = load_config()
    if not (config.data_dir / MARKER).exists():
        raise LaunchError(f"{config.data_dir} is not a throwaway data folder.")
    serve = [CLI, "serve", "--port=0", *(f"--only={role}" for role in roles)]
    with (
        tempfile.NamedTemporaryFile("a", suffix=".log", prefix="serve-", dir=config.data_dir / "logs") as log,
        running(serve, {**os.environ, **variables}, patience=STOP_SECONDS, stdout=log, stderr=log) as launcher,
    ):
        server = Server(config, psutil.Process(launcher.pid), roles, Path(log.name))
        is_in_time = comes_true(lambda: launcher.poll() is not None or server.is_working(), START_SECONDS)
        if launcher.poll() is not None or not is_in_time:
            raise LaunchError(f"The throwaway server did not start. {end_of_log(server.log)}")
        yield server


def address_in(log: Path) -> str:
    """Empty until the web server is running."""
    found = re.search(r"running at (http://\S+)/", log.read_text(errors="replace"))
    return found[1] if found else ""


def comes_true(condition: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def is_gone(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True
