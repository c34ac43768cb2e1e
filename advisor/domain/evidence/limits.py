"""How large a report may be. Each limit is several times what the longest report that we cite needs."""

from reading.inputs import InputError
from wording.messages import Message, joined, marked, message

MEGABYTES = 50
BYTES = MEGABYTES * 2**20
PAGES = 2_000
CHARACTERS = 8_000_000
LINES = 300_000
PASSAGES = 10_000
PDF_SECONDS = 120


def check_bytes(count: int) -> None:
    _check(count > BYTES, message("report.size", "The file is larger than the limit of {most} MB.", most=MEGABYTES))


def check_pages(count: int) -> None:
    template = marked("The file has {count} pages, and the limit is {most}.")
    _check(count > PAGES, message("report.pages", template, count=count, most=PAGES))


def check_text(text: str) -> None:
    template = marked("The file holds more than the limit of {most} characters.")
    _check(len(text) > CHARACTERS, message("report.characters", template, most=CHARACTERS))
    lines = max(text.count("\n"), text.count("\r"))
    _check(lines > LINES, message("report.lines", "The file holds more than the limit of {most} lines.", most=LINES))


def check_passages(count: int) -> None:
    template = marked("The file would make more than the limit of {most} passages.")
    _check(count > PASSAGES, message("report.passages", template, most=PASSAGES))


def _check(is_over: bool, why: Message) -> None:
    if is_over:
        raise InputError(joined([why, message("report.split", "Split it into chapters, and ingest those.")]))
