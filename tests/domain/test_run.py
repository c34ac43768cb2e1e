"""`./run`, copied to a scratch folder, with stand-ins for the machine's Pythons and for pip."""

import ast
import json
import os
import platform
import runpy
import sys
from pathlib import Path

import pytest

RUN = Path(__file__).parents[2] / "run"
LINUX = {"python": "3.12", "system": "glibc", "release": "2.36", "machine": "x86_64"}
MAC = {"python": "3.13", "system": "macOS", "release": "14.0", "machine": "arm64"}
# It describes itself, makes an environment that holds a copy of itself, and logs whatever else it is asked.
STAND_IN = """#!/bin/sh
PATH=/usr/bin:/bin
case "$*" in
  "-I -c"*) echo '{facts}'; exit;;
esac
echo "$0 $*" >> "{log}"
case "$*" in
  *{fails_on}*) exit 1;;
  "-m venv"*) mkdir -p "$4/bin" && cp "$0" "$4/bin/python" && touch "$4/pyvenv.cfg";;
  *--no-deps*) mkdir -p "$(dirname "$0")/../lib/python/site-packages/torch-2.13.0+cpu.dist-info";;
esac
"""


@pytest.fixture
def machine(tmp_path, monkeypatch):
    class Machine:
        log = tmp_path / "log"

        def add(self, name, facts, fails_on="nothing-at-all"):
            (path := tmp_path / name).parent.mkdir(exist_ok=True)
            path.write_text(STAND_IN.format(facts=json.dumps(facts), log=self.log, fails_on=fails_on))
            path.chmod(0o755)
            return path

        def set_up(self):
            runpy.run_path(str(tmp_path / "run"))["install"](["requirements.txt"])

        def commands(self):
            return self.log.read_text().splitlines()

    (tmp_path / "run").write_text(RUN.read_text())
    (tmp_path / "requirements.txt").touch()
    monkeypatch.setenv("PATH", f"{tmp_path}/bin{os.pathsep}{tmp_path}/later")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "bin" / "python3"))
    monkeypatch.setattr(sys, "platform", "linux")
    return Machine()


@pytest.mark.parametrize(
    ("own", "other"),
    [
        (LINUX | {"python": "3.15"}, LINUX),
        (LINUX | {"python": "3.6", "release": "2.28"}, LINUX | {"release": "2.28"}),
        (MAC | {"machine": "x86_64"}, MAC | {"release": "26.1"}),
    ],
)
def test_a_python_that_will_not_do_gives_way_to_one_that_will(machine, own, other):
    machine.add("bin/python3", own)
    machine.add("bin/python3.13", own).write_text("#!/bin/sh\nexit 127\n")
    usable = machine.add("later/python3.13", other)
    machine.set_up()
    assert machine.commands()[0].startswith(f"{usable} -m venv")


def test_its_own_python_comes_first_unless_it_cannot_make_an_environment(machine):
    own, other = machine.add("bin/python3", LINUX, fails_on="--clear"), machine.add("bin/python3.11", LINUX)
    machine.set_up()
    assert [command.split()[0] for command in machine.commands()[:2]] == [str(own), str(other)]


@pytest.mark.parametrize(
    ("facts", "named"),
    [
        (LINUX | {"python": "3.15"}, "3.11 to 3.14, and this is 3.15"),
        (LINUX | {"python": "3.14 (free-threaded)"}, "free-threaded"),
        (LINUX | {"release": "2.17"}, "glibc 2.17 on x86_64"),
        (LINUX | {"release": "2.5"}, "glibc 2.5"),
        (LINUX | {"machine": "aarch64 in 32 bits"}, "32 bits"),
        (LINUX | {"system": "Linux without glibc", "release": ""}, "Linux without glibc on x86_64"),
        (MAC | {"machine": "x86_64"}, "macOS 14.0 on x86_64"),
        (MAC | {"release": "13.7.4", "python": "3.9"}, "macOS 13.7.4 on arm64"),
    ],
)
def test_what_cannot_be_used_is_named_before_anything_is_made_or_downloaded(machine, facts, named):
    machine.add("bin/python3", facts)
    with pytest.raises(SystemExit, match=named):
        machine.set_up()
    assert not machine.log.exists()


def test_the_cuda_build_is_left_to_the_user_to_ask_for(machine, tmp_path):
    machine.add("bin/python3", LINUX, fails_on="+cpu")
    with pytest.raises(SystemExit, match="CUDA build"):
        machine.set_up()
    _, *tries = machine.commands()
    assert [" --no-deps torch==2.13.0+cpu" in command for command in tries] == [True, True]
    (tmp_path / ".venv/lib/python/site-packages/torch-2.13.0.dist-info").mkdir(parents=True)
    machine.set_up()
    assert ["requirements.txt" in command for command in machine.commands()[3:]] == [True]


def test_a_finished_set_up_is_not_done_again(machine):
    machine.add("bin/python3", LINUX)
    machine.set_up()
    machine.set_up()
    assert len(machine.commands()) == 3


def test_a_real_python_describes_itself_as_usable():
    launcher = runpy.run_path(str(RUN))
    assert launcher["usable_pythons"]()[0] == sys.executable


def test_a_linux_whose_c_library_does_not_answer_as_glibc_is_taken_for_musl(monkeypatch, capsys):
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(os, "confstr", lambda name: None)
    exec(runpy.run_path(str(RUN))["DESCRIBE"], {})
    assert "musl" in json.loads(capsys.readouterr().out)["system"]


def test_it_is_written_so_that_an_old_python_can_start_it():
    tree = ast.parse(RUN.read_text(), feature_version=(3, 7))
    annotations = [getattr(node, name, None) for node in ast.walk(tree) for name in ("annotation", "returns")]
    assert {type(each) for each in annotations if each} == {ast.Name, ast.Constant}
    assert "__future__" not in RUN.read_text()
