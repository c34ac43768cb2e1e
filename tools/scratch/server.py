"""Runs `serve` on the throwaway's data, and finds its processes."""

import os
import re
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import psutil

from hosting.config import load_config
from hosting.launcher.child import running
from hosting.launcher.health import ROLES, heartbeat_file
from hosting.launcher.postgres import Postgres
from hosting.launcher.terminal import LaunchError, end_of_log
from hosting.launcher.valkey import Valkey
from tools.scratch.folders import CLI, MARKER, STOP_SECONDS

START_SECONDS = 300


class Server:
    """Entering it returns once every role works. Several can run at once, on the one database and broker."""

    def __init__(self, environment: Mapping[str, str] | None = None, roles: Sequence[str] = tuple(ROLES)) -> None:
        self.config = load_config()
        if not (self.config.data_dir / MARKER).exists():
            raise LaunchError(f"{self.config.data_dir} is not a throwaway data folder.")
        self.environment, self.roles = {**os.environ, **(environment or {})}, roles
        self.url = ""

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            descriptor, name = tempfile.mkstemp(".log", "serve-", self.config.data_dir / "logs")
            self.log, output = Path(name), stack.enter_context(os.fdopen(descriptor, "a"))
            serve = [CLI, "serve", "--port=0", *(f"--only={role}" for role in self.roles)]
            self.launcher = stack.enter_context(
                running(serve, self.environment, patience=STOP_SECONDS, stdout=output, stderr=output)
            )
            self._wait_until_working()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *args: object) -> None:
        self._stack.close()

    def process(self, name: str) -> psutil.Process | None:
        """The main process of "web", "worker", "beat", "postgres" or "valkey", if that is working."""
        if name not in ROLES:
            return (Postgres(self.config) if name == "postgres" else Valkey(self.config)).process()
        children = psutil.Process(self.launcher.pid).children()
        return next((child for child in children if heartbeat_file(name, child.pid).exists()), None)

    def processes(self) -> dict[str, list[psutil.Process]]:
        """Every process, under the name of what it belongs to."""
        found = {"launcher": [psutil.Process(self.launcher.pid)]}
        for name in (*self.roles, "postgres", "valkey"):
            with suppress(psutil.NoSuchProcess):
                if main := self.process(name):
                    found[name] = [main, *main.children(recursive=True)]
        return found

    def _wait_until_working(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while self.launcher.poll() is None and time.monotonic() < deadline:
            if found := re.search(r"running at (http://\S+)/", self.log.read_text(errors="replace")):
                self.url = found[1]
            if (self.url or "web" not in self.roles) and all(map(self.process, self.roles)):
                return
            time.sleep(0.2)
        raise LaunchError(f"The throwaway server did not start. {end_of_log(self.log)}")


def is_gone(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True
