from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db.models import Count, Q

from advisor.domain.evidence import limits
from advisor.evidence.documents import Details, DoubtError
from advisor.evidence.ingestion import ingest
from advisor.models import Document
from common.command_files import add_encoding_flag, explained, read_file, say
from reading.inputs import InputError, printable
from wording.voice import english


class Command(BaseCommand):
    help = "Cut PDF or text reports into passages, and embed them. Each file is stored whole or not at all."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
        parser.add_argument("--list", action="store_true", help="show the documents, with their keys")
        parser.add_argument("--document", default="", metavar="KEY", help="the document that this file is the text of")
        parser.add_argument("--replace", action="store_true", help="store it even if it is unlike the document's text")
        parser.add_argument("--short-name", default="", help="for a new document, as in “Thapa et al. 2023”")
        parser.add_argument("--citation", default="", help="for a new document; the file's name by default")
        parser.add_argument("--url", default="", help="for a new document")
        parser.add_argument("--licence", "--license", default="", help="for a new document; “not stated” by default")
        add_encoding_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        paths: list[Path] = options["files"]
        details = Details(*(options[name] for name in ("document", "short_name", "citation", "url", "licence")))
        if options["list"] == bool(paths):
            raise CommandError("Name the PDF or text files to ingest, or give --list alone.")
        if len(paths) > 1 and (details.document or details.short_name or details.citation or details.url):
            raise CommandError("--document, --short-name, --citation and --url describe one file. Name only one.")
        if options["list"]:
            self._list()
        supplied: set[str] = set()
        failures = 0
        for path in paths:
            name = printable(path.name, 200)
            try:
                content, progress = read_file(path, limits.BYTES), partial(_show, name)
                choices = {"replaces": options["replace"], "encoding": options["encoding"]}
                outcome = ingest(path.name, content, details, progress, supplied, **choices)
            except InputError as error:
                failures += 1
                advice = " If you mean that, add --replace." if isinstance(error, DoubtError) else ""
                self.stderr.write(f"{name}: {explained(error)}{advice}")
            else:
                supplied.add(outcome.document.key)
                self.stdout.write(f"{name}: {english(outcome.summary)}")
                self.stdout.flush()
        if failures:
            several = f"{failures} of {len(paths)} files could not be ingested."
            raise CommandError(several if paths[1:] else "Nothing was ingested.")

    def _list(self) -> None:
        counted = Document.objects.annotate(ingested=Count("passages", filter=Q(passages__key=None)))
        for each in counted.order_by("key"):
            state = f"{each.ingested:,} passages" if each.ingested else "not ingested"
            self.stdout.write(f"{each.key}: {each.short_name}, {state}")


def _show(name: str, embedded: int, total: int) -> None:
    say(f"{name}: {embedded:,} of {total:,} passages embedded")
