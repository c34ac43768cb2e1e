"""What the launcher tells the person who started it."""

import sys
from pathlib import Path

HELP_FLAGS = {"-h", "--help"}


class LaunchError(Exception):
    """Start-up cannot go on. The message names the cause and is shown without a traceback."""


def say(message: str) -> None:
    """Progress goes to standard error, which keeps standard output for a command's own replies."""
    print(message, file=sys.stderr, flush=True)


def end_of_log(log: Path) -> str:
    lines = log.read_text(errors="replace").splitlines()[-8:]
    return "\n".join([f"The end of {log}:", *lines])
