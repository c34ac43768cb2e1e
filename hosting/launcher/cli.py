"""The one entry point behind ./run, manage.py and the installed `ecoecho` command."""

import os
import signal
import sys
from importlib import import_module

from hosting.launcher.terminal import HELP_FLAGS, LaunchError

# Each has a `main`, and is imported only when asked for: `health` runs every few seconds, and `serve` stays in memory.
OWN_COMMANDS = {"serve": "hosting.launcher.serve", "health": "hosting.launcher.health"}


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
    elif len(arguments) == 2 and arguments[0] == "help" and arguments[1] in OWN_COMMANDS:
        arguments = [arguments[1], "--help"]
    command, *rest = arguments
    try:
        if command in OWN_COMMANDS:
            import_module(OWN_COMMANDS[command]).main(rest)
        else:
            from hosting.launcher import commands

            commands.run(command, rest)
    except LaunchError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would otherwise complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)


if __name__ == "__main__":
    main()
