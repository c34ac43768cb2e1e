from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from species import seeding
from species.domain.invariants import MAX_DESCRIPTION_CHARACTERS, MIN_DESCRIPTION_WORDS


class Command(BaseCommand):
    help = "Load the shipped catalogue, keeping curators' edits and deletions. All or nothing."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        mode = parser.add_mutually_exclusive_group()
        mode.add_argument("--dry-run", action="store_true", help="validate and report description lengths only")
        mode.add_argument("--reembed", action="store_true", help="rebuild every vector")

    def handle(self, *args: Any, **options: Any) -> None:
        entries = seeding.read_catalogue()
        if not options["dry_run"]:
            self.stdout.write(str(seeding.seed(entries, reembed=options["reembed"], progress=self.stdout.write)))
            return
        self.stdout.write(f"{'Description of':<40}{'words':>6}{'characters':>12}")
        for entry in entries:
            self.stdout.write(f"{entry.slug:<40}{len(entry.description.split()):>6}{len(entry.description):>12}")
        self.stdout.write(
            f"{len(entries)} entries are valid (descriptions need {MIN_DESCRIPTION_WORDS} words or more, "
            f"and {MAX_DESCRIPTION_CHARACTERS} characters or fewer). Nothing was written."
        )
