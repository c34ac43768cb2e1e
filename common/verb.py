"""What the five verbs share: `--json` and `--batch`."""

import io
import json
import logging
import shutil
import textwrap
from collections.abc import Iterable
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from common import batch
from common.command_files import add_encoding_flag, with_advice
from language_models.encoder import EncoderError
from reading.inputs import InputError
from wording.messages import message
from wording.replies import Reply, Text

logger = logging.getLogger(__name__)

Json = dict[str, Any]
_FAILED = message("batch.failed", "EcoEcho failed on this line. The cause is on standard error.")


class Refusal(Reply):
    error: Text


def _refusal(error: InputError) -> Json:
    return Refusal(error=with_advice(error)).as_json()


class VerbCommand(BaseCommand):
    requires_system_checks = []

    def site_from(self, options: Json) -> Json:
        raise NotImplementedError

    def request_from(self, options: Json) -> Json:
        """The fields of the request, other than `site`, as given on the command line."""
        return {}

    def request_of(self, site: Json, fields: Json) -> Json:
        """The whole request, from the site's flags and the other fields."""
        return {"site": site, **fields}

    def answer(self, request: object) -> Json:
        raise NotImplementedError

    def describe(self, reply: Json) -> Iterable[str]:
        """The reply as lines for a person to read."""
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print the reply as JSON")
        parser.add_argument("--batch", metavar="FILE", help="one JSON request a line; - for standard input")
        add_encoding_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        site, request = self.site_from(options), self.request_from(options)
        if options["batch"] and (site or any(request.values())):
            raise CommandError("With --batch, each line carries its own request. Leave out the other arguments.")
        try:
            if options["batch"]:
                self._answer_batch(options["batch"], options["encoding"])
                return
            reply = self.answer(self.request_of(site, request))
        except InputError as error:
            if options["json"]:
                self._print_json(_refusal(error))
            raise CommandError(str(error)) from None
        if options["json"]:
            self._print_json(reply)
            return
        width = min(shutil.get_terminal_size((120, 24)).columns, 120)
        for line in self.describe(reply):
            indent = " " * (len(line) - len(line.lstrip(" +!")))
            self.stdout.write(textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False))

    def _answer_batch(self, name: str, encoding: str) -> None:
        try:
            stream = io.FileIO(0 if name == "-" else name, closefd=name != "-")
        except OSError as error:
            raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
        with stream:
            for request in batch.read_requests(io.BufferedReader(stream), encoding):
                try:
                    reply = _refusal(request) if isinstance(request, InputError) else self.answer(request)
                except InputError as error:
                    reply = _refusal(error)
                except (DatabaseError, EncoderError):
                    # No fault of the line's, and every later one would fail too.
                    raise
                except Exception:
                    logger.exception("A line of the batch could not be answered")
                    reply = Refusal(error=_FAILED).as_json()
                self._print_json(reply)

    def _print_json(self, reply: Json) -> None:
        # ASCII only, so that no locale and no Unicode line separator can break a reply across lines.
        self.stdout.write(json.dumps(reply, allow_nan=False))
        self.stdout.flush()
