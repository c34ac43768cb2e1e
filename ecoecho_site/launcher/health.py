"""Heartbeats, and the `health` command that reads them. It runs every few seconds, so it imports little.

A heartbeat is a file under /tmp, so a container sees only its own, whatever volumes it shares.
"""

import argparse
import http.client
import os
import time
from contextlib import closing, suppress
from pathlib import Path

from ecoecho_site.config import PROGRAM, load_config
from ecoecho_site.launcher.terminal import LaunchError

ROLES = {"web": "web server", "worker": "worker", "beat": "beat scheduler"}
SILENT_SECONDS = 30
ANSWER_SECONDS = 5


def heartbeat_file(role: str, pid: int) -> Path:
    return load_config().socket_dir / f"{role}-{pid}.alive"


def record_heartbeat(role: str, note: str = "") -> None:
    # Only the launcher makes the folder, and Celery also runs without it.
    with suppress(OSError):
        heartbeat_file(role, os.getpid()).write_text(note)


def is_healthy(role: str) -> bool:
    for file in load_config().socket_dir.glob(f"{role}-*.alive"):
        with suppress(OSError, ValueError, http.client.HTTPException):
            if _answers(file.read_text()) if role == "web" else time.time() - file.stat().st_mtime < SILENT_SECONDS:
                return True
    return False


def _answers(address: str) -> bool:
    host, port = address.split()
    with closing(http.client.HTTPConnection(host, int(port), timeout=ANSWER_SECONDS)) as connection:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == http.client.OK


def main(arguments: list[str]) -> None:
    description = "Exit with 0 if this part of EcoEcho is working on this machine, or in this container, and 1 if not."
    parser = argparse.ArgumentParser(prog=f"{PROGRAM} health", description=description)
    parser.add_argument("role", choices=ROLES)
    role = parser.parse_args(arguments).role
    if not is_healthy(role):
        raise LaunchError(f"No {ROLES[role]} is working here.")
    print(f"The {ROLES[role]} is working.")
