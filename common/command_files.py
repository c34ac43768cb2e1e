"""What commands share: reading and writing a named file, and showing progress."""

import sys
from pathlib import Path

from django.core.management.base import CommandError, CommandParser

from reading.decoding import ENCODING
from reading.inputs import InputError, refusal
from wording.messages import Message, joined, message
from wording.voice import english


def add_encoding_flag(parser: CommandParser) -> None:
    parser.add_argument("--encoding", default="", help="for text that is not in UTF-8, UTF-16 or Windows-1252")


def with_advice(error: InputError) -> Message:
    advice = message("text.name_it", "Use --encoding to name an encoding such as utf-32, mac_roman or cp850.")
    return joined([error.message, advice]) if error.field == ENCODING else error.message


def explained(error: InputError) -> str:
    return english(with_advice(error))


def read_file(path: Path, most_bytes: int) -> bytes:
    """One over the limit is cut just past it, for its reader to refuse."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise refusal(
            "file.unreadable", "Cannot read {path}: {cause}.", path=str(path), cause=str(error.strerror)
        ) from None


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
