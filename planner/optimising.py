"""Runs the optimiser for a web process, in a process of its own: it would otherwise hold the interpreter for seconds.

Unlike those of a `ProcessPoolExecutor`, that process ends when it is idle or orphaned, and so gives its memory back.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path

from planner.domain.layouts import Layout
from reading.inputs import InputError

# A page gets three times its share of a core. With a smaller share, layouts time out on a busy machine.
NICENESS = 5
IDLE_SECONDS = 120


class Optimiser:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.process: subprocess.Popen[bytes] | None = None

    def lay_out(self, problem: Callable[[], Layout]) -> Layout:
        """Calls a `partial` of `layouts.lay_out` there, one at a time."""
        with self.lock:
            if self.process:
                # It may have ended, for being idle or otherwise.
                with suppress(EOFError, OSError):
                    return self._ask(problem)
            self._start()
            return self._ask(problem)

    def _ask(self, problem: Callable[[], Layout]) -> Layout:
        self.pipe.send(problem)
        outcome: Layout | InputError = self.pipe.recv()
        if isinstance(outcome, InputError):
            raise outcome
        return outcome

    def _start(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
        self.pipe, theirs = Pipe()
        with theirs:
            command, code = [sys.executable, "-m", __name__], Path(__file__).parent.parent
            self.process = subprocess.Popen(command, stdin=theirs.fileno(), cwd=code)
        os.setpriority(os.PRIO_PROCESS, self.process.pid, os.nice(0) + NICENESS)


optimiser = Optimiser()


def _answer(pipe: Connection) -> None:
    while pipe.poll(IDLE_SECONDS):
        problem = pipe.recv()
        try:
            pipe.send(problem())
        except InputError as error:
            pipe.send(error)


if __name__ == "__main__":
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        _answer(Connection(sys.stdin.fileno()))
