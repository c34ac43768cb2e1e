"""Turns a file's bytes into passages, or says why it cannot. Nothing in a file is ever run, followed or obeyed."""

import json
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from advisor.domain.evidence import limits
from advisor.domain.evidence.chunks import SHORTEST, Chunk, chunks_of
from advisor.domain.evidence.pages import Page, numbered_pages, text_pages
from reading.inputs import InputError, refusal
from reading.tables.table import EMPTY
from wording.messages import marked

PDF_PROCESS = Path(__file__).with_name("pdf_process.py")


@dataclass(frozen=True)
class Report:
    pages: list[Page]
    chunks: list[Chunk]
    # In a PDF, these are pictures or blank.
    pages_without_text: int = 0


def read_report(name: str, content: bytes, encoding: str = "") -> Report:
    limits.check_bytes(len(content))
    if not content:
        raise InputError(EMPTY)
    is_named_pdf = name.lower().endswith(".pdf")
    # Readers allow some rubbish before the mark, but a text may also just mention it.
    if content.lstrip().startswith(b"%PDF-") or (is_named_pdf and b"%PDF-" in content[:1024]):
        return _pdf_report(content)
    if is_named_pdf:
        raise refusal(
            "pdf.misnamed", "The file is named as a PDF, but is not one. Download it again, or correct its name."
        )
    pages = text_pages(content, encoding)
    if not (chunks := chunks_of(pages)):
        raise refusal("report.too_little", "The file has too little text to make a passage.")
    return Report(pages, chunks)


def _pdf_report(content: bytes) -> Report:
    pages = numbered_pages(_pdf_texts(content))
    chunks = chunks_of(pages)
    text = "".join(chunk.text for chunk in chunks)
    blank = sum(sum(map(len, page.lines)) < SHORTEST for page in pages)
    # A scan may have a typed cover, and a font with no character map yields only symbols.
    if blank >= 0.9 * len(pages) or sum(map(str.isalpha, text)) <= len(text) / 4:
        raise refusal(
            "pdf.scanned",
            "The PDF has no text that can be read, so it is probably scanned. "
            "Run it through OCR, and ingest the result.",
        )
    return Report(pages, chunks, blank)


def _pdf_texts(content: bytes) -> list[str]:
    arguments = map(str, (limits.PAGES, limits.CHARACTERS, limits.PDF_SECONDS))
    done = subprocess.run([sys.executable, "-P", PDF_PROCESS, *arguments], input=content, capture_output=True)
    if done.returncode == -signal.SIGALRM:
        template = marked("The PDF was still not read after {seconds} seconds. It may be damaged.")
        raise refusal("pdf.slow", template, seconds=limits.PDF_SECONDS)
    if done.returncode in (-signal.SIGINT, -signal.SIGTERM):
        raise InterruptedError("The PDF reader was told to stop.")
    if done.returncode:
        raise refusal("pdf.broken", "The PDF is damaged or incomplete, so it cannot be read. Download it again.")
    reply = json.loads(done.stdout)
    if reply.get("is_encrypted"):
        raise refusal(
            "pdf.locked", "The PDF is encrypted. Open it with its password, save a copy without one, and ingest that."
        )
    texts: list[str] = reply["texts"]
    limits.check_pages(reply["pages"])
    limits.check_text("".join(texts))
    return texts
