"""The embedded PostgreSQL: one cluster in the data folder, on a private socket and no TCP."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
import psycopg

from hosting.config import POSTGRES_DATABASE, POSTGRES_PORT, POSTGRES_ROLE, Config
from hosting.launcher.folders import as_database_user, database_user_can_reach, link_socket, make_database_folder
from hosting.launcher.programs import ensure_programs
from hosting.launcher.terminal import LaunchError, end_of_log, say

RECOVERY_SECONDS = 120
# After a kill, the old server's children hold its memory for a moment, and a new one refuses to start.
RETRY_SECONDS = 15
STOP_SECONDS = 30
# One for each thread that makes pages, or has stepped aside.
WEB_CONNECTIONS = 28
# Beside those of one web server: for workers, commands and further servers.
OTHER_CONNECTIONS = 150
SOCKET = f".s.PGSQL.{POSTGRES_PORT}"


class Postgres:
    name = "PostgreSQL"

    def __init__(self, config: Config) -> None:
        self.config = config
        self.cluster = config.data_dir / "postgres"
        self.log = config.data_dir / "logs" / "postgres.log"

    def connect(self, database: str) -> psycopg.Connection[Any]:
        host = str(self.config.postgres_socket_dir)
        return psycopg.connect(
            host=host, port=POSTGRES_PORT, user=POSTGRES_ROLE, dbname=database, autocommit=True, connect_timeout=5
        )

    def start(self) -> None:
        self.link()
        if not self._answers_in_time():
            if not self.cluster.exists():
                self._create_cluster()
            self._start_server()
        try:
            self._ensure_database()
        except psycopg.OperationalError:
            raise LaunchError(f"PostgreSQL did not stay up. {end_of_log(self.log)}") from None

    def is_running(self) -> bool:
        """True also while it recovers from the crash of one of its own children, which it does unaided."""
        return bool(self.process())

    def link(self) -> None:
        link_socket(self.config, self.config.postgres_socket_dir / SOCKET)

    def stop(self) -> None:
        if server := self.process():
            with suppress(psutil.NoSuchProcess):
                server.send_signal(signal.SIGINT)
                deadline = time.monotonic() + STOP_SECONDS
                while server.status() != psutil.STATUS_ZOMBIE and time.monotonic() < deadline:
                    time.sleep(0.02)

    def process(self) -> psutil.Process | None:
        """The process in the pid file, if it still is this cluster's server: ids are reused after a restart."""
        try:
            pid, _, started = (self.cluster / "postmaster.pid").read_text().splitlines()[:3]
            process = psutil.Process(int(pid))
            if process.name() != "postgres" or process.status() == psutil.STATUS_ZOMBIE:
                return None
            with suppress(psutil.AccessDenied):
                return process if Path(process.cwd()) == self.cluster else None
            return process if abs(process.create_time() - int(started)) < 5 else None
        except (OSError, ValueError, psutil.Error):
            return None

    def _answers_in_time(self) -> bool:
        """False if none is running. A silent one may be busy, recovering or stopping, and is never ours to stop."""
        deadline = time.monotonic() + RECOVERY_SECONDS
        while not self._answers():
            if not (server := self.process()):
                return False
            if time.monotonic() > deadline:
                raise LaunchError(
                    f"PostgreSQL is running, as process {server.pid}, but does not answer. {end_of_log(self.log)}"
                )
            time.sleep(0.2)
        return True

    def _answers(self) -> bool:
        try:
            self.connect("postgres").close()
        except psycopg.OperationalError:
            return False
        return True

    def _spawn(self, program: str, cluster: Path, *arguments: str) -> subprocess.Popen[bytes]:
        binary = ensure_programs(self.config).postgres_bin / program
        # Where root chose a data folder inside a closed one, we hand over the open cluster folder
        # itself rather than loosen the folders above it.
        handle = os.open(cluster, os.O_RDONLY)
        is_reachable = database_user_can_reach(cluster)
        try:
            with self.log.open("a") as output:
                return subprocess.Popen(
                    [binary, "-D", cluster if is_reachable else f"/proc/self/fd/{handle}", *arguments],
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    cwd="/",
                    env={"PATH": os.defpath, "LC_ALL": "C"},
                    pass_fds=() if is_reachable else (handle,),
                    start_new_session=True,
                    **as_database_user(),
                )
        finally:
            os.close(handle)

    def _create_cluster(self) -> None:
        ensure_programs(self.config)
        say("Creating the database")
        # Built under a name of its own, so that neither a half-made cluster nor the initdb of a killed
        # run can pass for, or write into, a finished one.
        for abandoned in self.config.data_dir.glob("postgres.unfinished-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        unfinished = self.config.data_dir / f"postgres.unfinished-{os.getpid()}"
        make_database_folder(unfinished)
        # With the C locale alone, lower() and ILIKE skip everything outside ASCII.
        locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
        if self._spawn("initdb", unfinished, f"--username={POSTGRES_ROLE}", "--auth=trust", *locale).wait():
            raise LaunchError(f"Could not create the database. {end_of_log(self.log)}")
        unfinished.rename(self.cluster)

    def _start_server(self) -> None:
        make_database_folder(self.cluster)
        (self.config.postgres_socket_dir / SOCKET).unlink(missing_ok=True)
        self.link()
        began = time.monotonic()
        while True:
            if not self.process():
                (self.cluster / "postmaster.pid").unlink(missing_ok=True)
                (self.cluster / f"{SOCKET}.lock").unlink(missing_ok=True)
            options = ["--listen_addresses=", f"--port={POSTGRES_PORT}", "--jit=off"]
            # Room for 50,000 species. Memory is taken only as it is used.
            options.append("--shared_buffers=256MB")
            # Failed statements and rows are not logged, because they can hold gardeners' coordinates.
            options += ["--log_min_error_statement=panic", "--log_error_verbosity=terse"]
            options.append(f"--max_connections={self.config.web_workers * WEB_CONNECTIONS + OTHER_CONNECTIONS}")
            server = self._spawn("postgres", self.cluster, "--unix_socket_directories=.", *options)
            while server.poll() is None and time.monotonic() - began < RECOVERY_SECONDS:
                if self._answers():
                    return
                time.sleep(0.05)
            if time.monotonic() - began > RETRY_SECONDS:
                raise LaunchError(f"PostgreSQL did not start. {end_of_log(self.log)}")
            time.sleep(0.5)

    def _ensure_database(self) -> None:
        with self.connect("postgres") as connection:
            if not connection.execute("SELECT FROM pg_database WHERE datname = %s", [POSTGRES_DATABASE]).rowcount:
                connection.execute(f"CREATE DATABASE {POSTGRES_DATABASE}")
