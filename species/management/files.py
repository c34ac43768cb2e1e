"""What the catalogue's commands share: reading a named file, and showing progress."""

import sys
from pathlib import Path

from django.core.management.base import CommandError

from reading.inputs import InputError
from species.domain.tables.table import Limits


def read_file(path: Path, limits: Limits) -> bytes:
    try:
        limits.check_size(path.stat().st_size)
        with path.open("rb") as file:
            return file.read(limits.bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def write_file(path: Path, content: bytes) -> None:
    """Whole or not at all."""
    unfinished = path.with_name(f".{path.name}.unfinished")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(content)
        unfinished.replace(path)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from None


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
