"""Runs a module in a process that ends with its parent, even when the parent is killed outright.

The parent holds the other end of the child's standard input, and the kernel closes that however it dies.
"""

import os
import runpy
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from hosting.config import CODE_DIR

GRACE_SECONDS = 8
# Tasks arrive as JSON, so Celery's warning about unpickling as root does not apply.
QUIET_AS_ROOT = {"C_FORCE_ROOT": "1", "PYTHONWARNINGS": "ignore:You're running the worker with superuser"}
# glibc would give each thread a heap of its own, and each heap keeps what it has freed.
FEW_ARENAS = {"MALLOC_ARENA_MAX": "2"}
# A shell and not a thread, because gunicorn forks, and on macOS a fork crashes once a thread has been started.
END_WITH_PARENT = f"read _; kill -TERM $PPID; sleep {GRACE_SECONDS}; kill -KILL 0"


def spawn(arguments: list[str], environment: Mapping[str, str] = os.environ, **options: Any) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-u", "-m", "hosting.launcher.child", *arguments],
        stdin=subprocess.PIPE,
        # Python, gunicorn and Celery all import from the current folder, so it must be ours and not the user's.
        cwd=CODE_DIR,
        env={**FEW_ARENAS, **environment, **QUIET_AS_ROOT},
        start_new_session=True,
        **options,
    )


def finish(process: subprocess.Popen[bytes], patience: float) -> None:
    with suppress(subprocess.TimeoutExpired):
        process.wait(patience)
    # Also ends the web workers that a killed master left behind.
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.communicate()


@contextmanager
def running(
    arguments: list[str],
    environment: Mapping[str, str] = os.environ,
    *,
    patience: float = GRACE_SECONDS,
    **options: Any,
) -> Iterator[subprocess.Popen[bytes]]:
    process = spawn(arguments, environment, **options)
    try:
        yield process
    finally:
        process.terminate()
        finish(process, patience)


if __name__ == "__main__":
    watcher = subprocess.Popen(["/bin/sh", "-c", END_WITH_PARENT], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
