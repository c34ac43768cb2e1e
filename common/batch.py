"""Reads a batch of requests, one JSON object a line. Each line is read by itself, so it can come through a pipe."""

import codecs
import io
import json
from collections.abc import Iterator

from reading.decoding import ENCODING, decode, wrong_encoding
from reading.inputs import InputError, is_blank, refusal
from wording.messages import message

MAX_LINE_CHARACTERS = 100_000
# UTF-8 takes up to four bytes for a character.
_LONGEST_READ = 4 * MAX_LINE_CHARACTERS + 1
_TOO_LONG = message("batch.long", "The line is too long: the limit is {most} characters.", most=MAX_LINE_CHARACTERS)
_UNREADABLE = message("batch.unreadable", "We cannot tell the line's encoding. Save the file as UTF-8.")


def read_requests(stream: io.BufferedReader, encoding: str = "") -> Iterator[object]:
    """For each line that is not blank, its request, or the InputError that says why it has none."""
    # Windows PowerShell writes UTF-16, whose lines cannot be told apart until it is decoded.
    if not encoding and stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding = "utf-16"
    # Latin-1 hands on each byte as it is.
    for line in _lines(stream, encoding or "latin-1"):
        try:
            if len(line) >= _LONGEST_READ:
                raise InputError(_TOO_LONG)
            text = line if encoding else decode(line.encode("latin-1"), _UNREADABLE)
            if not is_blank(text.rstrip("\x1a")):
                yield _parsed(text)
        except InputError as error:
            yield error


def _lines(stream: io.BufferedReader, encoding: str) -> Iterator[str]:
    """One over the limit is cut just past it, and never held whole."""
    try:
        text = io.TextIOWrapper(stream, encoding, "replace")
        while line := text.readline(_LONGEST_READ):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(_LONGEST_READ)
            yield line.removesuffix("\n")
    except (LookupError, UnicodeError) as error:
        raise wrong_encoding(encoding, error) from None


def _parsed(line: str) -> object:
    if len(line) > MAX_LINE_CHARACTERS:
        raise InputError(_TOO_LONG)
    if nuls := line.count("\0"):
        # UTF-32 is full of them.
        raise refusal("batch.nul", "The line contains a NUL byte.", ENCODING if nuls > len(line) / 3 else None)
    try:
        return json.loads(line.lstrip("\ufeff").strip())
    except json.JSONDecodeError as error:
        where = {"fault": error.msg.removesuffix(" at"), "column": str(error.colno)}
        raise refusal("batch.json", "The line is not valid JSON: {fault} at column {column}.", **where) from None
    except (ValueError, RecursionError):
        raise refusal(
            "batch.unusable", "The line is not usable JSON: it is nested too deeply, or holds a huge number."
        ) from None
