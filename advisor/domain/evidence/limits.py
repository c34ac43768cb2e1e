"""How large a report may be. Each limit is several times what the longest report that we cite needs."""

from reading.inputs import InputError
from wording.messages import Message, joined, message

MEGABYTES = 50
BYTES = MEGABYTES * 2**20
PAGES = 2_000
CHARACTERS = 8_000_000
LINES = 300_000
PASSAGES = 10_000
PDF_SECONDS = 120


def check_bytes(count: int) -> None:
    if count > BYTES:
        raise _over(message("report.size", "The file is larger than the limit of {most} MB.", most=MEGABYTES))


def check_pages(count: int) -> None:
    if count > PAGES:
        raise _over(message("report.pages", "The file has {n} pages, and the limit is {most}.", n=count, most=PAGES))


def check_text(text: str) -> None:
    if len(text) > CHARACTERS:
        raise _over(message("report.text", "The file holds more than the limit of {n} characters.", n=CHARACTERS))
    if max(text.count("\n"), text.count("\r")) > LINES:
        raise _over(message("report.lines", "The file holds more than the limit of {n} lines.", n=LINES))


def check_passages(count: int) -> None:
    if count > PASSAGES:
        raise _over(message("report.chunks", "The file would make more than the limit of {n} passages.", n=PASSAGES))


def _over(why: Message) -> InputError:
    return InputError(joined([why, message("report.split", "Split it into chapters, and ingest those.")]))
