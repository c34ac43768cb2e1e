import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from climate import fitting
from climate.domain.normals import COEFFICIENTS_FILE


class Command(BaseCommand):
    help = "Fit the climate regressions to station records, and report their errors. See docs/measurements.md."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help="holds the four files of records")
        parser.add_argument("--write", action="store_true", help=f"replace {COEFFICIENTS_FILE.name}")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            records = fitting.read_records(options["folder"])
            fits = {name: fitting.fit(name, samples) for name, samples in records.samples.items()}
        except fitting.RecordsError as error:
            raise CommandError(str(error)) from None

        rows = {"rain_india": fitting.Errors.of(records.india_rain_errors_pct)}
        rows |= {name: errors for name, (_, errors) in fits.items()}
        self.stdout.write(f"{'Error of':<24}{'records':>8}{'median':>8}{'90th':>8}")
        for name, errors in rows.items():
            unit = "%" if "rain" in name else "days" if "frost" in name else "°C"
            self.stdout.write(f"{name:<24}{errors.count:>8}{errors.median:>8.1f}{errors.ninetieth:>8.1f} {unit}")
        if options["write"]:
            weights = {name: weights for name, (weights, _) in fits.items()} | records.frost_days_by_zone
            COEFFICIENTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")
