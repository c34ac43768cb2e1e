"""Installs EcoEcho as docs/installing.md says, far from the checkout, and uses it as a newcomer would."""

import json
import os
import re
import runpy
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urljoin

import requests
from django.core.management.base import BaseCommand, CommandError, CommandParser

from hosting.config import CODE_DIR, IS_INSTALLED
from hosting.launcher.testing import is_setting
from tools.scratch.server import address_in, comes_true

STEP_SECONDS = 1800
QUESTION = ("recommend", "--place", "Jodhpur", "a shade tree")
SOURCES = ("wheel", "git")


class Command(BaseCommand):
    help = "Install the wheel, and the last commit, each in a new environment, and use them. See docs/installing.md."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--only", choices=SOURCES, help="check just this way of installing")

    def handle(self, *args: Any, **options: Any) -> None:
        if IS_INSTALLED:
            raise CommandError("This needs a checkout of EcoEcho, where ./run check_install runs it.")
        for source in [options["only"]] if options["only"] else SOURCES:
            with TemporaryDirectory(prefix="ecoecho-install-") as name:
                try:
                    self._check(source, Path(name))
                except CommandError as error:
                    raise CommandError(f"{source}: {error}") from None

    def _check(self, source: str, folder: Path) -> None:
        # Under root, PostgreSQL's user must pass through, or set-up would borrow programs from an earlier run.
        folder.chmod(0o711)
        self.stderr.write(f"{source}: installing, which takes some minutes", style_func=str)
        began = time.monotonic()
        package = _build_wheel(folder) if source == "wheel" else _git_address()
        _install(package, folder / "environment")
        installed = time.monotonic()
        plant = _use(folder / "environment", folder)
        self.stdout.write(
            f"{source}: installed in {installed - began:.0f} s; "
            f"set up, recommended {plant} and served a page with its styles in {time.monotonic() - installed:.0f} s"
        )


def _build_wheel(folder: Path) -> Path:
    """By way of the source archive, which proves that whole too."""
    python = _new_environment(folder / "builder")
    _run(python, "-m", "pip", "install", "build")
    _run(python, "-m", "build", "--outdir", folder / "dist", CODE_DIR)
    return next((folder / "dist").glob("*.whl"))


def _git_address() -> str:
    return f"git+{CODE_DIR.as_uri()}@{_run('git', '-C', CODE_DIR, 'rev-parse', 'HEAD').strip()}"


def _install(source: Path | str, environment: Path) -> None:
    pip = (_new_environment(environment), "-m", "pip", "install", "--no-compile")
    if sys.platform == "linux":
        launcher = runpy.run_path(str(CODE_DIR / "run"))
        try:
            _run(*pip, f"{launcher['TORCH']}+cpu")
        except CommandError:
            _run(*pip, f"{launcher['TORCH']}+cpu", "--index-url", launcher["TORCH_CPU_INDEX"], "--no-deps")
    _run(*pip, source)
    if any(environment.glob("lib/*/site-packages/nvidia*")):
        raise CommandError("The install replaced the CPU build of PyTorch with the CUDA one.")


def _use(environment: Path, folder: Path) -> str:
    """From an empty folder, with an empty data folder. Returns the name of the first plant."""
    elsewhere, program = folder / "elsewhere", environment / "bin" / "ecoecho"
    elsewhere.mkdir()
    variables = _plain_variables() | {
        "ECOECHO_DATA_DIR": str(folder / "data"),
        "ECOECHO_ENV_FILE": os.devnull,
        "ECOECHO_OFFLINE": "1",
    }
    before = _files(environment)
    reply = _run(program, *QUESTION, "--json", folder=elsewhere, variables=variables)
    if not (plants := json.loads(reply).get("results")):
        raise CommandError(f"No plant was recommended:\n{reply}")
    _serve_a_page(program, elsewhere, variables, folder / "serve.log")
    if written := (_files(environment) - before) | _files(elsewhere):
        raise CommandError(f"{min(written)} was written outside the data folder.")
    return str(plants[0]["botanical_name"])


def _serve_a_page(program: Path, folder: Path, variables: dict[str, str], log: Path) -> None:
    with log.open("w") as output:
        server = subprocess.Popen(
            [program, "serve", "--port", "0"], cwd=folder, env=variables, stdout=output, stderr=output
        )
    try:
        comes_true(lambda: address_in(log) or server.poll() is not None, STEP_SECONDS)
        if not (address := address_in(log)):
            raise CommandError(f"The server did not start:\n{log.read_text()}")
        if not (sheets := re.findall(r'<link rel="stylesheet" href="([^"]+)"', _fetch(address, "text/html"))):
            raise CommandError("The first page has no style sheet.")
        for sheet in sheets:
            _fetch(urljoin(address, sheet), "text/css")
    finally:
        server.terminate()
        server.wait()


def _fetch(url: str, kind: str) -> str:
    try:
        with requests.Session() as session:
            # A proxy named in the environment could not reach this machine's loopback.
            session.trust_env = False
            response = session.get(url, timeout=60)
    except requests.RequestException as error:
        raise CommandError(f"{url} did not answer: {error}") from None
    if not response.ok or not response.headers.get("Content-Type", "").startswith(kind):
        raise CommandError(f"{url} gave status {response.status_code}, and not {kind}.")
    return response.text


def _files(folder: Path) -> set[Path]:
    return {path for path in folder.rglob("*") if "__pycache__" not in path.parts}


def _plain_variables() -> dict[str, str]:
    """Nothing that could lead the installed copy to the user's data, or back to the checkout."""
    leads_back = ("PYTHONPATH", "DJANGO_SETTINGS_MODULE")
    return {name: value for name, value in os.environ.items() if not is_setting(name) and name not in leads_back}


def _new_environment(folder: Path) -> Path:
    _run(sys.executable, "-m", "venv", folder)
    return folder / "bin" / "python"


def _run(*command: str | Path, folder: Path = Path("/"), variables: dict[str, str] | None = None) -> str:
    words = " ".join(map(str, command))
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=variables or _plain_variables(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=STEP_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise CommandError(f"Could not run {words}: {error}") from None
    if done.returncode:
        raise CommandError("\n".join([f"{words} failed:", *(done.stdout + done.stderr).splitlines()[-20:]]))
    return done.stdout
