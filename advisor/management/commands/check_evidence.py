import json
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from advisor.evidence.checking import Check, check_evidence
from advisor.evidence.embeddings import embed_stale
from common.command_files import say

LEAST_SHARE = 0.8
NOT_MEASURED = "so retrieval from reports was NOT measured."


class Command(BaseCommand):
    help = "Measure whether each relationship retrieves the evidence that it cites."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print the report as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        embed_stale(say)
        check = check_evidence()
        faults = [f"No support for {', '.join(check.unsupported)}."] if check.unsupported else []
        if (share := check.any_finding.share) is not None and share < LEAST_SHARE:
            faults.append(f"A cited place was retrieved less than {LEAST_SHARE:.0%} of the time.")
        report = {"passed": not faults, "measured": share is not None, **check.model_dump()}
        self.stdout.write(json.dumps(report) if options["json"] else "\n".join(_report(check)))
        if faults:
            raise CommandError(" ".join(faults))


def _report(check: Check) -> Iterator[str]:
    supported = check.relationships - len(check.unsupported)
    yield f"{supported} of {check.relationships} relationships retrieve something from a source that they cite."
    yield from (f"  No support: {key}" for key in check.unsupported)
    if not check.reports:
        yield f"No report is ingested, {NOT_MEASURED} docs/importing.md says where to get them."
        return
    yield f"Reports ingested: {check.reports}, in {check.passages:,} passages."
    if not check.any_finding.of:
        yield f"No relationship cites a place in them, {NOT_MEASURED}"
    for what, trials in (("A cited place", check.any_finding), ("The main finding's place", check.main_finding)):
        if trials.of:
            yield f"{what} is among the top 3 report passages for {trials.hits} of {trials.of} ({trials.share:.1%})."
        for trial in trials.misses:
            yield f"  Missed: {trial.relationship}"
            yield f"    cites {'; '.join(map(str, trial.cited))}"
            yield f"    found {'; '.join(map(str, trial.retrieved)) or 'nothing'}"
    for key, place in check.unlocated_findings.items():
        yield f"Not measured: {key} cites {place}, and the ingested text has no such place."
    for key, numbers in check.missing_numbers.items():
        yield f"Not in the text at its cited place: {', '.join(numbers)} in {key}."
    if check.any_finding.of and not check.missing_numbers:
        yield "Every number in the findings from these reports is in the text at its cited place."
