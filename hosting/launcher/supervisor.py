"""Starts the launcher's children, and starts again whichever of them, or of the embedded services, dies."""

import signal
import subprocess
import time
from collections.abc import Sequence

from hosting.launcher.child import GRACE_SECONDS, finish, spawn
from hosting.launcher.health import ROLES, heartbeat_file
from hosting.launcher.services import Service, revive
from hosting.launcher.terminal import LaunchError, say

POLL_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 30
# Whatever has run for this long is forgiven its earlier deaths.
STEADY_SECONDS = 60
# A child that is killed before it has ever worked may have met bad luck, or may never fit in memory.
FIRST_START_TRIES = 3


class Backoff:
    """No pause after a first failure, then 1, 2, 4... seconds."""

    def __init__(self) -> None:
        self.failures = 0
        self.due = 0.0

    def is_due(self) -> bool:
        return time.monotonic() >= self.due

    def fail(self) -> int:
        now = time.monotonic()
        if now - self.due > STEADY_SECONDS:
            self.failures = 0
        pause = min((1 << self.failures) // 2, LONGEST_PAUSE_SECONDS)
        self.failures += 1
        self.due = now + pause
        return pause


class Child:
    def __init__(self, role: str, arguments: list[str], *descriptors: int) -> None:
        self.role, self.arguments, self.descriptors = role, arguments, descriptors
        self.process: subprocess.Popen[bytes] | None = None
        self.has_worked = False
        self.starts = 0
        self.backoff = Backoff()

    def tend(self) -> None:
        if self.process:
            status = self.process.poll()
            self.has_worked = self.has_worked or heartbeat_file(self.role, self.process.pid).exists()
            if status is None:
                return
            self.end(0)
            how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
            if not self.has_worked and (status >= 0 or self.starts >= FIRST_START_TRIES):
                raise LaunchError(f"The {ROLES[self.role]} could not start: it {how}, so everything else has stopped.")
            pause = self.backoff.fail()
            say(f"The {ROLES[self.role]} {how}. Starting it again{f' in {pause} s' if pause else ''}")
        if self.backoff.is_due():
            self.process = spawn(self.arguments, pass_fds=self.descriptors)
            self.starts += 1
            # A container that is started again hands out the same ids.
            heartbeat_file(self.role, self.process.pid).unlink(missing_ok=True)

    def end(self, patience: float) -> None:
        if self.process:
            finish(self.process, patience)
            heartbeat_file(self.role, self.process.pid).unlink(missing_ok=True)
            self.process = None


def supervise(children: Sequence[Child], services: Sequence[Service], news: str) -> None:
    """Returns after Ctrl-C. Prints the news once the first child works."""
    backoffs = {service: Backoff() for service in services}
    try:
        while True:
            for child in children:
                child.tend()
            if news and children[0].has_worked:
                print(news, flush=True)
                news = ""
            for service, backoff in backoffs.items():
                _tend_service(service, backoff)
            time.sleep(POLL_SECONDS)
    except KeyboardInterrupt:
        say("Stopping")
    finally:
        _stop(children)


def _tend_service(service: Service, backoff: Backoff) -> None:
    if not backoff.is_due():
        return
    try:
        service.link()
        if not service.is_running() and revive(service):
            backoff.fail()
    except (LaunchError, OSError) as error:
        say(f"{error}\nTrying again in {backoff.fail()} s")


def _stop(children: Sequence[Child]) -> None:
    # A second Ctrl-C must not abandon the shutdown halfway.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    for child in children:
        if child.process:
            child.process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for child in children:
        child.end(max(0, deadline - time.monotonic()))
