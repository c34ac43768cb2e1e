"""Runs set-up, gunicorn or Celery so that it ends with the launcher, even when the launcher is killed outright.

The launcher holds the other end of our standard input, and the kernel closes that however it dies.
"""

import os
import runpy
import signal
import sys
import threading
import time

GRACE_SECONDS = 8


def end_with_launcher() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(GRACE_SECONDS)
    os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    threading.Thread(target=end_with_launcher, daemon=True).start()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
