import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from common.command_files import add_encoding_flag, explained, read_file, say
from reading.inputs import InputError, printable, refusal
from species import importing
from species.domain.importing.layout import LIMITS
from species.domain.importing.outcomes import Plan
from species.domain.importing.planning import NEEDS_USDA_NAMES, Upload
from species.embeddings import embed
from species.models import Species
from wording.messages import Param
from wording.voice import english

USDA_NAME_FILES = ("usda_names*", "plantlst*")
FLAGS = {"columns": '--column "HEADING=ANSWER"', "sheet": "--sheet NAME", "usda_names": "--usda-names FILE"}


class Command(BaseCommand):
    help = "Add and update species from a CSV, XLSX or JSON file, or one of our exports. All or nothing."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="show what would happen, and change nothing")
        parser.add_argument("--json", action="store_true", help="print the report as JSON")
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            metavar="HEADING=ANSWER",
            help="what a column holds: a field, a unit, both (Size=height:ft), or ignore; may be repeated",
        )
        parser.add_argument("--source", default="", help="the citation for these facts; the file's name by default")
        parser.add_argument("--fill-gaps", action="store_true", help="change no fact that the catalogue already has")
        parser.add_argument("--sheet", default="", help="which sheet of a workbook")
        add_encoding_flag(parser)
        parser.add_argument("--usda-names", type=Path, metavar="FILE", help="for a USDA file that has only symbols")
        parser.add_argument("--no-embed", action="store_true", help="leave new descriptions to the worker")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            plan = self._plan(options)
        except InputError as error:
            why = f"{error} Use {FLAGS[error.field]}." if error.field in FLAGS else explained(error)
            if options["json"]:
                self.stdout.write(json.dumps({"error": why}))
            raise CommandError(why) from None
        if options["json"]:
            self.stdout.write(json.dumps({**plan.as_json(), "dry_run": options["dry_run"]}))
        else:
            self.stdout.write("\n".join(printable(line, 2000) for line in _report(plan, options["dry_run"])))
            fate = "Nothing was written." if options["dry_run"] else "Imported."
            self.stdout.write(f"{english(plan.summary)}. {fate}")
        self.stdout.flush()
        del plan  # The encoder needs its memory.
        if not (options["dry_run"] or options["no_embed"]):
            embed(Species.objects.with_stale_embedding(), say)

    def _plan(self, options: dict[str, Any]) -> Plan:
        if unclear := [answer for answer in options["column"] if "=" not in answer]:
            raise refusal("column.answer", "“{answer}” needs an equals sign.", "columns", answer=printable(unclear[0]))
        path, run = options["file"], importing.preview if options["dry_run"] else importing.carry_out
        upload = Upload(
            path.name,
            read_file(path, LIMITS.bytes),
            answers=dict(answer.rsplit("=", 1) for answer in options["column"]),
            sheet=options["sheet"],
            encoding=options["encoding"],
            source=options["source"],
            fills_gaps_only=options["fill_gaps"],
            usda_names=read_file(options["usda_names"], LIMITS.bytes) if options["usda_names"] else b"",
        )
        try:
            return run(upload)
        except InputError as error:
            beside = sorted(found for pattern in USDA_NAME_FILES for found in path.parent.glob(pattern))
            if error.message != NEEDS_USDA_NAMES or not beside:
                raise
        say(f"Taking USDA's names from {beside[0]}")
        return run(replace(upload, usda_names=read_file(beside[0], LIMITS.bytes)))


def _brief(value: Param) -> str:
    return printable(english(value).replace("\n", "; "), 150)


def _report(plan: Plan, is_dry_run: bool) -> Iterator[str]:
    for result, outcomes in plan.by_result.items():
        yield from [f"{result.capitalize()}:"] if outcomes else []
        for outcome in outcomes:
            rows = ", ".join(map(str, outcome.rows))
            yield f"  row {rows}: {outcome.botanical_name or '(no name)'}. {english(outcome.reason)}"
            for each in outcome.differences:
                if each.field != "sources":
                    yield f"      {each.field}: {_brief(each.before)} → {_brief(each.after)}"
            if is_dry_run:
                yield from (f"      {name}: {_brief(value)}" for name, value in outcome.values_in_words)
            yield from (f"      {english(note)}" for note in outcome.notes)
    yield "Columns read: " + ", ".join(f"{c.heading} as {c.reading}" for c in plan.columns if c.meaning)
    # Those with a reason come first, since a long line is cut.
    unused = [f"{c.heading} ({english(c.why_unused)})" for c in plan.unused if c.why_unused]
    unused += [c.heading for c in plan.unused if not c.why_unused]
    yield f"Columns not used: {', '.join(unused) or 'none'}"
    if plan.fills_gaps_only:
        yield "Only gaps are filled: no fact that the catalogue has is changed."
    for column in plan.columns:
        if column.question:
            answer = f'Answer with --column "{column.heading}=…": {", ".join(column.options)}.'
            yield f"Question: {english(column.question)} {answer}"
