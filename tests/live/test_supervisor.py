"""The launcher's care of its children, which here are a few lines of Python each."""

import logging
import os
import subprocess
import sys
import time

import psutil
import pytest

from hosting.config import CODE_DIR
from hosting.launcher import health, supervisor, web
from hosting.launcher.terminal import LaunchError
from tests.support.server import is_gone, wait_for


@pytest.fixture
def start(monkeypatch, tmp_path):
    monkeypatch.setattr(health, "heartbeat_dir", lambda: tmp_path)
    monkeypatch.setattr(supervisor, "LONGEST_PAUSE_SECONDS", 0)
    children = []

    def make(code):
        children.append(supervisor.Child("worker", ["timeit", "--setup", code]))
        children[-1].tend()
        return children[-1]

    yield make
    for child in children:
        child.end(0)


def test_killed_child_is_started_again_and_its_orphans_are_ended(start):
    child = start("import subprocess; subprocess.call(['sleep', '600'])")
    first = psutil.Process(child.process.pid)
    (orphan,) = wait_for(lambda: [each for each in first.children() if each.name() == "sleep"], "its own child")
    health.heartbeat_file("worker", first.pid).touch()
    first.kill()
    wait_for(lambda: child.tend() or child.process.pid != first.pid, "another")
    wait_for(lambda: is_gone(orphan), "the orphan to end")
    assert (child.has_worked, health.is_healthy("worker")) == (True, False)


@pytest.mark.parametrize(
    ("code", "cause", "starts"),
    [("import os; os._exit(3)", "ended with status 3", 1), ("import os; os.kill(os.getpid(), 9)", "was killed", 3)],
)
def test_child_that_never_starts_ends_the_launcher(start, code, cause, starts):
    child = start(code)
    with pytest.raises(LaunchError, match=f"The worker could not start: it {cause}"):
        wait_for(child.tend, "the launcher to give up")
    assert child.starts == starts


def test_child_starts_no_thread_that_a_fork_could_crash_on_and_ends_with_its_parent(start):
    child = start("import time; time.sleep(600)")
    process = psutil.Process(child.process.pid)
    wait_for(process.children, "its watcher")
    assert process.num_threads() == 1
    # As the kernel does when the launcher dies.
    child.process.stdin.close()
    child.process.stdin = None
    wait_for(lambda: is_gone(process), "it to end")


def test_pauses_grow_and_are_forgiven_after_a_steady_run():
    backoff = supervisor.Backoff()
    assert [backoff.fail() for _ in range(8)] == [0, 1, 2, 4, 8, 16, 30, 30]
    assert not backoff.is_due()
    backoff.due = time.monotonic() - supervisor.STEADY_SECONDS - 1
    assert backoff.fail() == 0


def test_silent_worker_is_not_healthy(monkeypatch, tmp_path):
    monkeypatch.setattr(health, "heartbeat_dir", lambda: tmp_path)
    health.record_heartbeat("worker")
    assert [role for role in health.ROLES if health.is_healthy(role)] == ["worker"]
    os.utime(health.heartbeat_file("worker", os.getpid()), (0, time.time() - health.SILENT_SECONDS - 1))
    with pytest.raises(LaunchError, match="No worker"):
        health.main(["worker"])


def test_health_and_serve_leave_django_unloaded():
    code = "import sys; from hosting.launcher import cli, health, serve; sys.exit('django' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code], cwd=CODE_DIR) == 0


@pytest.mark.parametrize(
    ("message", "arguments"),
    [
        ("Error handling request %s %s", ("GET", "/places/?q=26.28,73.02")),
        ("Invalid request from ip=127.0.0.1: Invalid HTTP request line: 'GET /places/?q=26.28, 73.02'", ()),
    ],
)
def test_gunicorn_logs_no_address(message, arguments):
    record = logging.makeLogRecord({"msg": message, "args": arguments})
    assert web.without_addresses(record)
    assert record.getMessage() in ("Error handling request", "Invalid request")
