"""The embedded Valkey: broker and cache, on a private socket.

It keeps nothing on disk. Whatever a lost task would have done, a periodic sweep does later.
"""

import errno
import re
import socket
import subprocess
import time

import psutil

from hosting.config import Config
from hosting.launcher.folders import link_socket
from hosting.launcher.programs import ensure_programs
from hosting.launcher.terminal import LaunchError, end_of_log

START_SECONDS = 15


class Valkey:
    name = "Valkey"

    def __init__(self, config: Config) -> None:
        self.config = config
        self.log = config.data_dir / "logs" / "valkey.log"

    def start(self) -> None:
        self.link()
        if self.is_running():
            return
        self.config.valkey_socket.unlink(missing_ok=True)
        self.link()
        program = ensure_programs(self.config).valkey_server
        address = ["--port", "0", "--unixsocket", self.config.valkey_socket.name, "--unixsocketperm", "600"]
        with self.log.open("a") as output:
            server = subprocess.Popen(
                [program, *address, "--save", "", "--loglevel", "warning", "--locale-collate", "C"],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=self.config.data_dir,
                start_new_session=True,
            )
        deadline = time.monotonic() + START_SECONDS
        while not self._answers():
            if server.poll() is not None or time.monotonic() > deadline:
                raise LaunchError(f"Valkey did not start. {end_of_log(self.log)}")
            time.sleep(0.02)

    def is_running(self) -> bool:
        """True also while it is too busy to answer: a second server would take its socket and leave it running."""
        with socket.socket(socket.AF_UNIX) as connection:
            connection.setblocking(False)
            return connection.connect_ex(str(self.config.valkey_socket)) in (0, errno.EAGAIN)

    def link(self) -> None:
        link_socket(self.config, self.config.valkey_socket)

    def process(self) -> psutil.Process | None:
        found = re.search(rb"process_id:(\d+)", self._send(b"INFO server"))
        return psutil.Process(int(found[1])) if found else None

    def stop(self) -> None:
        self.link()
        self._send(b"SHUTDOWN NOSAVE")

    def _answers(self) -> bool:
        return self._send(b"PING").startswith(b"+PONG")

    def _send(self, command: bytes) -> bytes:
        # A bare socket, since the client library retries for seconds when the answer is simply "not running".
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.settimeout(5)
                connection.connect(str(self.config.valkey_socket))
                connection.sendall(command + b"\r\n")
                return connection.recv(4096)
        except OSError:
            return b""
