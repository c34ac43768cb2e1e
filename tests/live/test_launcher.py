"""The embedded services, in a data folder of their own whose path has a space in it and is too long for a socket."""

import os
import pwd
import shutil
import socket

import psutil
import pytest

from hosting.config import Config, load_config
from hosting.launcher import postgres, programs, serve, supervisor
from hosting.launcher.folders import locked, prepare_data_dir
from hosting.launcher.postgres import Postgres
from hosting.launcher.services import control_lock, embedded_services, revive
from hosting.launcher.terminal import LaunchError
from hosting.launcher.testing import claim_test_dir
from tests.support.server import is_gone, wait_for


@pytest.fixture
def config(tmp_path, monkeypatch):
    installed = programs.ensure_programs(load_config())
    for service in ("postgres", "valkey"):
        monkeypatch.setattr(f"hosting.launcher.{service}.ensure_programs", lambda config: installed)
    config = Config(data_dir=tmp_path / f"my garden, {'very ' * 20}long")
    prepare_data_dir(config)
    return config


def postmaster(config):
    return psutil.Process(int((config.data_dir / "postgres" / "postmaster.pid").read_text().split()[0]))


def kill_and_revive(service):
    service.process().kill()
    wait_for(lambda: not service.is_running(), "its death")
    with locked(control_lock(service.config)):
        assert (revive(service), service.is_running()) == (False, False)
    assert (revive(service), service.is_running()) == (True, True)


def test_last_user_out_stops_the_services_whoever_started_them(config):
    first, second = embedded_services(config), embedded_services(config)
    first.__enter__()
    with second:
        first.__exit__(None, None, None)
        server = postmaster(config)
        with Postgres(config).connect("ecoecho") as connection:
            assert connection.execute("SELECT lower('É'), current_setting('listen_addresses')").fetchone() == ("é", "")
    assert is_gone(server)
    wait_for(lambda: not config.valkey_socket.exists(), "Valkey to stop")


def test_half_made_cluster_and_a_killed_server_lose_nothing(config):
    (config.data_dir / "postgres.unfinished-1").mkdir()
    with embedded_services(config) as services:
        with Postgres(config).connect("ecoecho") as connection:
            connection.execute("CREATE TABLE kept AS SELECT 7 AS value")
        for service in services:
            kill_and_revive(service)
        postmaster(config).kill()
        with embedded_services(config), Postgres(config).connect("ecoecho") as connection:
            assert connection.execute("SELECT value FROM kept").fetchone() == (7,)
    assert not (config.data_dir / "postgres.unfinished-1").exists()


def test_cleaning_the_temporary_folder_or_a_silent_database_restarts_nothing(config, monkeypatch):
    with embedded_services(config) as services:
        before = [service.process() for service in services]
        shutil.rmtree(config.socket_dir)
        for service in services:
            supervisor._tend_service(service, supervisor.Backoff())
        assert [service.process() for service in services] == before
        # This is also what a command finds when the server has a private /tmp.
        shutil.rmtree(config.socket_dir)
        with embedded_services(config), Postgres(config).connect("ecoecho") as connection:
            assert connection.execute("SELECT 7").fetchone() == (7,)
        monkeypatch.setattr(postgres, "RECOVERY_SECONDS", 0)
        monkeypatch.setattr(Postgres, "_answers", lambda self: False)
        with pytest.raises(LaunchError, match="is running, as process"), embedded_services(config):
            pass
        assert [service.process() for service in services] == before
        shutil.rmtree(config.socket_dir)
    wait_for(lambda: all(map(is_gone, before)), "both to stop")


def test_stale_pid_file_never_gets_another_process_signalled(config):
    with embedded_services(config):
        pid_file = config.data_dir / "postgres" / "postmaster.pid"
        lines = pid_file.read_text().splitlines()
    bystander = postmaster(load_config())
    pid_file.write_text("\n".join([str(bystander.pid), *lines[1:]]))
    with embedded_services(config):
        assert postmaster(config) != bystander
    assert not is_gone(bystander)


def test_tests_refuse_a_folder_that_holds_someones_database(config):
    (config.data_dir / "postgres").mkdir()
    with pytest.raises(LaunchError, match="did not make"):
        claim_test_dir(config)


def test_busy_port_is_named(monkeypatch):
    monkeypatch.setattr(serve, "PORT_WAIT_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(LaunchError, match="--port"):
        serve.listen(*taken.getsockname())


def test_another_users_data_folder_is_refused_untouched_but_their_empty_volume_is_not(tmp_path, monkeypatch):
    config, owner = Config(data_dir=tmp_path), os.geteuid()
    monkeypatch.setattr(os, "geteuid", lambda: owner + 1)
    prepare_data_dir(config)
    # What it made really belongs to the owner.
    config.secret_key_file.unlink()
    with pytest.raises(LaunchError, match=f"data folder of the user {pwd.getpwuid(owner).pw_name}"):
        prepare_data_dir(config)
    assert not config.secret_key_file.exists()
