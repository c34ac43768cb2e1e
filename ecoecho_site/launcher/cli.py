"""The one entry point behind ./run and manage.py."""

import argparse
import os
import signal
import sys

import django
from django.core.management import execute_from_command_line, get_commands

from ecoecho_site.config import Config, load_config
from ecoecho_site.launcher import serve, testing
from ecoecho_site.launcher.folders import locked, prepare_data_dir
from ecoecho_site.launcher.services import embedded_services
from ecoecho_site.launcher.terminal import LaunchError
from language_models.encoder import EncoderError

USAGE = """\
./run                       set everything up and serve it
./run serve --port N        the same, on another port
./run test [PYTEST ARGS]    run the tests, apart from your data
./run COMMAND [ARGS]        run one of the commands below; add --help for its options
"""
HELP_FLAGS = {"-h", "--help"}
NEED_NO_SERVICES = {"help", "version", "check", "diffsettings", "findstatic", "benchmark", "drills", "check_install"}
# These look at, or change, the database as it stands, so set-up must not get there first.
NEED_NO_SETUP = {"backup", "dbshell", "makemigrations", "migrate", "restore", "showmigrations", "sqlmigrate"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "ecoecho_site.settings"
    # A closed terminal or a `kill` unwinds as Ctrl-C does, and so stops the services.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)

    arguments = sys.argv[1:]
    if arguments[:1] and arguments[0] in HELP_FLAGS:
        arguments = ["help"]
    elif not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    command, *rest = arguments
    try:
        if command == "serve":
            _serve(rest)
        elif command == "test":
            _test(rest)
        else:
            _manage(command, rest)
    except (LaunchError, EncoderError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would otherwise complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)


def _boot() -> Config:
    config = load_config()
    # Child processes start in another folder, where a relative path would mean something else.
    os.environ["ECOECHO_DATA_DIR"] = str(config.data_dir)
    prepare_data_dir(config)
    django.setup()
    return config


def _prepare(*, seed: bool = True, zones: bool = True) -> None:
    # It imports models, which needs Django to be set up.
    from ecoecho_site.launcher.prepare import prepare

    prepare(seed=seed, zones=zones)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def _serve(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./run serve", description="Set everything up and serve it.")
    parser.add_argument("--port", type=_port, default=load_config().port, help="0 takes any free port")
    port = parser.parse_args(arguments).port
    config = _boot()
    with serve.listen(config.host, port) as listener, embedded_services(config):
        _prepare()
        serve.serve(config, listener)


def _test(arguments: list[str]) -> None:
    testing.isolate_environment()
    config = _boot()
    testing.claim_test_dir(config)
    with locked(config.data_dir / "tests.lock"), embedded_services(config):
        testing.drop_outdated_template(config)
        _prepare()
        status = testing.run_pytest(arguments)
    sys.exit(status)


def _manage(command: str, arguments: list[str]) -> None:
    config = _boot()
    argv = ["./run", command, *arguments]
    if command == "help" and not arguments:
        print(USAGE, end="")
    if (
        command in NEED_NO_SERVICES
        or command not in get_commands()
        or HELP_FLAGS.intersection(arguments)
        or (command == "seed_species" and "--dry-run" in arguments)
    ):
        execute_from_command_line(argv)
        return
    with embedded_services(config):
        if command not in NEED_NO_SETUP:
            _prepare(seed=command != "seed_species", zones=command != "load_zones")
        execute_from_command_line(argv)
