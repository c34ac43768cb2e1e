import resource
import string
import sys
import time
from dataclasses import replace
from itertools import cycle, islice, product
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from species import importing
from species.domain import exports
from species.domain.botanical import slug_of
from species.domain.importing.planning import Upload
from species.models import Species
from wording.voice import english

MOST_SECONDS, MOST_MB = 60, 1024


class Command(BaseCommand):
    help = "Time an import of made-up species with every column filled, before embedding. It is rolled back."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rows", type=int, default=5000)
        parser.add_argument("--xlsx", action="store_true", help="as a workbook, instead of CSV")
        parser.add_argument("--check", action="store_true", help=f"exit 1 past {MOST_SECONDS} s or {MOST_MB:,} MB")

    def handle(self, *args: Any, **options: Any) -> None:
        models = Species.objects.published().entries()
        names = (f"Exemplum {''.join(letters)}a" for letters in product(string.ascii_lowercase, repeat=4))
        entries = (
            replace(entry, slug=slug_of(name), botanical_name=name, synonyms=())
            for entry, name in islice(zip(cycle(models), names, strict=False), options["rows"])
        )
        content = (exports.as_xlsx if options["xlsx"] else exports.as_csv)(entries)
        started = time.monotonic()
        with transaction.atomic():
            plan = importing.carry_out(Upload("benchmark", content))
            transaction.set_rollback(True)
        seconds = time.monotonic() - started
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        self.stdout.write(
            f"{english(plan.summary)} from {len(content) / 2**20:.1f} MB in {seconds:.1f} s, "
            f"with a peak of {peak / 2**20:.0f} MB."
        )
        if options["check"] and (seconds > MOST_SECONDS or peak > MOST_MB * 2**20):
            raise CommandError(f"It took more than {MOST_SECONDS} s or {MOST_MB:,} MB.")
