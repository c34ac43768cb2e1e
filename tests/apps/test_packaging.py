"""Keeps the packages' files true to the code. `./run check_install` installs them for real."""

import re
import runpy
import tomllib
from pkgutil import resolve_name

import pytest
import yaml
from django.core.management import CommandError, call_command

from hosting.config import CODE_DIR, Config, variable_name
from hosting.launcher import cli, health, programs, serve
from hosting.launcher.terminal import LaunchError
from tools.management.commands import check_install

PROJECT = tomllib.loads((CODE_DIR / "pyproject.toml").read_text())
DOCKERFILE = (CODE_DIR / "Dockerfile").read_text()
SERVICES = yaml.safe_load((CODE_DIR / "docker-compose.yml").read_text())["services"]


def test_every_app_and_asset_reaches_the_wheel_the_archive_and_the_image():
    targets = PROJECT["tool"]["hatch"]["build"]["targets"]
    apps = {path.parent.name for path in CODE_DIR.glob("*/__init__.py")} - {"tests"}
    needed = apps | {"fixtures", "static", "templates"}
    assert {*targets["wheel"]["packages"], *targets["wheel"]["force-include"]} == needed
    assert needed <= set(targets["sdist"]["only-include"])
    assert needed <= set(re.findall("^!(.+)", (CODE_DIR / ".dockerignore").read_text(), re.M))
    assert resolve_name(PROJECT["project"]["scripts"]["ecoecho"]) is cli.main


def test_image_and_manual_take_the_torch_that_run_does():
    launcher = runpy.run_path(str(CODE_DIR / "run"))
    step = f"pip install {launcher['TORCH']}+cpu --index-url {launcher['TORCH_CPU_INDEX']}"
    assert step in DOCKERFILE
    assert step in (CODE_DIR / "docs" / "installing.md").read_text()


@pytest.mark.parametrize("role", health.ROLES)
def test_compose_runs_and_checks_each_role_with_real_commands(role, monkeypatch):
    asked = []
    monkeypatch.setattr(serve, "serve", lambda roles, port: asked.append(roles))
    monkeypatch.setattr(health, "is_healthy", lambda role: asked.append(role) or True)
    for program, command, *arguments in (SERVICES[role]["command"], SERVICES[role]["healthcheck"]["test"][1:]):
        assert program in PROJECT["project"]["scripts"]
        resolve_name(f"{cli.OWN_COMMANDS[command]}:main")(arguments)
    assert asked == [[role], role]


def test_compose_sets_real_variables_and_opens_only_the_web_port(monkeypatch):
    variables = {**SERVICES["web"]["environment"]}
    assert variables.pop("PGPASSWORD").startswith("${POSTGRES_PASSWORD:?")
    assert {*variables, *re.findall(r"ECOECHO_\w+", DOCKERFILE)} <= set(map(variable_name, Config.model_fields))
    for name, value in variables.items():
        monkeypatch.setenv(name, re.sub(r"\$\{\w+:-(.*)\}", r"\1", value))
    assert SERVICES["web"]["volumes"] == SERVICES["worker"]["volumes"] == [f"data:{Config().data_dir}"]
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["web"]
    assert re.search("^USER [1-9]", DOCKERFILE, re.M)


def test_without_conda_pip_or_uv_set_up_says_what_to_do(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(programs, "find_spec", lambda name: None)
    with pytest.raises(LaunchError, match="ensurepip"):
        programs._install(tmp_path / "programs", tmp_path / "log")


def test_failed_install_check_names_its_step(monkeypatch, tmp_path):
    monkeypatch.setattr(check_install, "CODE_DIR", tmp_path / "nowhere")
    with pytest.raises(CommandError, match=r"git: .*git .*rev-parse"):
        call_command("check_install", only="git")
