"""Heartbeats, and the `health` command that reads them. It runs every few seconds, so it imports little.

A heartbeat is a file in the data folder, under the machine's name, since containers share that folder.
"""

import argparse
import http.client
import os
import socket
import time
from contextlib import closing, suppress
from pathlib import Path

from hosting.config import PROGRAM, load_config
from hosting.launcher.terminal import LaunchError

ROLES = {"web": "web server", "worker": "worker", "beat": "beat scheduler"}
SILENT_SECONDS = 30
ANSWER_SECONDS = 5


def heartbeat_dir() -> Path:
    return load_config().data_dir / "heartbeats" / socket.gethostname()


def heartbeat_file(role: str, pid: int) -> Path:
    return heartbeat_dir() / f"{role}-{pid}.alive"


def record_heartbeat(role: str, note: str = "") -> None:
    # On a full disk the part is then reported as not working, but goes on.
    with suppress(OSError):
        heartbeat_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
        heartbeat_file(role, os.getpid()).write_text(note)


def is_healthy(role: str) -> bool:
    for file in heartbeat_dir().glob(f"{role}-*.alive"):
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
