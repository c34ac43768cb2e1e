"""How large a report may be. Each limit is several times what the longest report that we cite needs."""

from reading.inputs import InputError

MEGABYTES = 50
BYTES = MEGABYTES * 2**20
PAGES = 2_000
CHARACTERS = 8_000_000
LINES = 300_000
PASSAGES = 10_000
PDF_SECONDS = 120
_SPLIT = "Split it into chapters, and ingest those."


def check_bytes(count: int) -> None:
    if count > BYTES:
        raise InputError(f"The file is larger than the limit of {MEGABYTES} MB. {_SPLIT}")


def check_pages(count: int) -> None:
    if count > PAGES:
        raise InputError(f"The file has {count:,} pages, and the limit is {PAGES:,}. {_SPLIT}")


def check_text(text: str) -> None:
    if len(text) > CHARACTERS:
        raise InputError(f"The file holds more than the limit of {CHARACTERS:,} characters. {_SPLIT}")
    if max(text.count("\n"), text.count("\r")) > LINES:
        raise InputError(f"The file holds more than the limit of {LINES:,} lines. {_SPLIT}")


def check_passages(count: int) -> None:
    if count > PASSAGES:
        raise InputError(f"The file would make more than the limit of {PASSAGES:,} passages. {_SPLIT}")
