"""Reads a batch of requests, one JSON object a line, however the file was saved."""

import codecs
import io
import json
from collections.abc import Iterator

from reading.inputs import InputError, is_blank

MAX_LINE_CHARACTERS = 100_000


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as-windows-1252", _as_windows_1252)


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Every line that is not blank. One over the limit is cut just past it, and never held whole."""
    start = stream.peek(2)[:2]
    # Windows PowerShell writes UTF-16, and older editors there write Windows-1252.
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        text = io.TextIOWrapper(stream, "utf-16", "replace")
    else:
        text = io.TextIOWrapper(stream, "utf-8", "as-windows-1252")
    while line := text.readline(MAX_LINE_CHARACTERS + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_LINE_CHARACTERS)
        if not is_blank(line.rstrip("\x1a")):
            yield line.removesuffix("\n")


def parse_line(line: str) -> object:
    if len(line) > MAX_LINE_CHARACTERS:
        raise InputError(f"The line is too long: the limit is {MAX_LINE_CHARACTERS:,} characters.")
    if "\0" in line:
        raise InputError("The line contains a NUL byte.")
    try:
        return json.loads(line.lstrip("\ufeff").strip())
    except json.JSONDecodeError as error:
        raise InputError(
            f"The line is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}."
        ) from None
    except (ValueError, RecursionError):
        raise InputError("The line is not usable JSON: it is nested too deeply, or holds a huge number.") from None
