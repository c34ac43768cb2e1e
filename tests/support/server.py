"""Starts the product as a host would, in a process of its own."""

import os
import re
import signal
import subprocess
import sys
import time

from hosting.config import CODE_DIR
from tools.scratch.server import is_gone

__all__ = ["MANAGE", "Server", "is_gone", "manage", "wait_for"]

MANAGE = [sys.executable, str(CODE_DIR / "manage.py")]


def wait_for(condition, what, seconds=120):
    """The limit only stops a broken run from hanging. It is no measure of speed."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.2)
    return result


def manage(environment, *arguments, stdin=""):
    return subprocess.run(
        [*MANAGE, *arguments],
        input=stdin,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


class Server:
    def __init__(self, environment, log, *arguments):
        self.environment, self.log = environment, log
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [*MANAGE, "serve", "--port=0", *arguments], env=os.environ | environment, stdout=output, stderr=output
            )

    def __enter__(self):
        try:
            self.url = wait_for(self._address, "the server", 300)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *args):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(60)

    def _address(self):
        assert self.process.poll() is None, self.log.read_text()
        found = re.search(r"running at (http://\S+)/", self.log.read_text())
        return found and found[1]
