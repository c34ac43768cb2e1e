import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from common.command_files import add_encoding_flag, explained, read_file
from reading.inputs import InputError, printable
from species import records, services
from species.domain import limits
from species.domain.occurrences import LIMITS
from species.domain.vocabulary import in_words
from wording.voice import english


class Command(BaseCommand):
    help = "Report how many of the places where each plant is recorded we would refuse, and propose wider limits."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="species, latitude and longitude as CSV, or a GBIF download")
        parser.add_argument("--watered", action="store_true", help="these plants may be watered: keep the dry limits")
        parser.add_argument("--skip", action="append", default=[], metavar="NAME", help="leave this species out")
        parser.add_argument("--sheet", default="", help="which sheet of a workbook")
        add_encoding_flag(parser)
        parser.add_argument("--json", action="store_true", help="print the report as JSON")
        parser.add_argument("--source", default="", help="the citation for these records")
        mode = parser.add_mutually_exclusive_group()
        mode.add_argument("--propose", action="store_true", help="keep the proposals for a curator, in the admin")
        mode.add_argument("--accept", action="store_true", help="apply them now, all but the suspect ones")

    def handle(self, *args: Any, **options: Any) -> None:
        is_kept = options["propose"] or options["accept"]
        if is_kept and not options["source"].strip():
            raise CommandError("Give --source, so that each entry can cite the records that moved its limits.")
        skipped = {name: services.named(name) for name in options["skip"]}
        if stray := [name for name, found in skipped.items() if not found]:
            raise CommandError(f"The catalogue has no plant called “{stray[0]}” to skip.")
        slugs = {species.slug for found in skipped.values() for species in found}
        try:
            content = read_file(options["file"], LIMITS.bytes)
            survey = records.survey(content, options["sheet"], options["encoding"], is_watered=options["watered"])
            survey = replace(survey, assessments=[a for a in survey.assessments if a.entry.slug not in slugs])
            with transaction.atomic():
                for proposal in records.keep_proposals(survey.assessments if is_kept else [], options["source"]):
                    if options["accept"] and not limits.is_suspect(proposal.refused, proposal.sites):
                        records.accept(proposal, None)
        except InputError as error:
            raise CommandError(explained(error)) from None

        if options["json"]:
            self.stdout.write(json.dumps(_as_json(survey)))
            return
        self.stdout.write("\n".join(_report(survey)))
        proposing = [found for found in survey.assessments if found.proposed]
        accepted = sum(options["accept"] and not limits.is_suspect(found.refused, found.sites) for found in proposing)
        fate = f"{accepted} accepted, {len(proposing) - accepted} waiting in the admin" if is_kept else "see --propose"
        self.stdout.write(f"Proposals for {len(proposing)} species: {fate}.")


def _as_json(survey: records.Survey) -> dict[str, Any]:
    species = [
        {
            "botanical_name": found.entry.botanical_name,
            "sites": found.sites,
            "watered": found.watered,
            "refused": found.refused,
            "refused_share": round(found.refused / found.sites, 4),
            "limiting_factor": found.limiting_factor,
            "factors": found.factors,
            "proposed": found.proposed,
            "refused_after": found.refused_after,
            "refused_held_out": found.refused_held_out,
        }
        for found in survey.assessments
    ]
    return {
        "species": species,
        "skipped": survey.skipped,
        "not_in_catalogue": survey.unknown_names,
        "columns": survey.records.columns,
        "unused_columns": survey.records.unused_columns,
    }


def _report(survey: records.Survey) -> Iterator[str]:
    yield f"{'Species':<34}{'sites':>6}{'refused':>9}  {'because':<10}proposed"
    for found in sorted(survey.assessments, key=lambda found: -found.refused / found.sites):
        share, proposed = found.refused / found.sites, english(limits.in_words(found.entry, found.proposed) or "")
        if found.sites < limits.MIN_SITES:
            proposed = "(too few sites)"
        elif limits.is_suspect(found.refused, found.sites):
            proposed += f" ({english(limits.SUSPECT)})"
        factor = in_words(found.limiting_factor or "")
        yield f"{found.entry.botanical_name:<34}{found.sites:>6}{share:>9.0%}  {factor:<10}{proposed}".rstrip()
    if sites := sum(found.sites for found in survey.assessments):
        now, after, held_out = (
            sum(getattr(found, name) for found in survey.assessments) / sites
            for name in ("refused", "refused_after", "refused_held_out")
        )
        yield (
            f"{len(survey.assessments)} species at {sites:,} sites. Refused: {now:.1%} now, {after:.1%} with the "
            f"proposals, and {held_out:.1%} when each site is judged by proposals made without it."
        )
        yield f"Watered sites, which move no dry limit: {sum(found.watered for found in survey.assessments):,}."
    read = ", ".join(f"{heading} as {meaning}" for heading, meaning in survey.records.columns.items())
    yield printable(f"Columns read: {read}", 2000)
    yield printable(f"Columns not used: {', '.join(survey.records.unused_columns) or 'none'}", 2000)
    yield from (f"Left out {count:,}: {reason}." for reason, count in survey.skipped.most_common())
    if unknown := survey.unknown_names:
        yield f"Left out {unknown.total():,}: under {len(unknown):,} names that are not published (--json lists them)."
