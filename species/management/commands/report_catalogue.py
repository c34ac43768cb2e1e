from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand

from climate.domain.regions import COVERED_COUNTRIES
from species import services
from species.domain import holdings
from species.domain.entry import Entry
from species.domain.holdings import Provenance
from species.models import Species


class Command(BaseCommand):
    help = (
        "Count the published entries, how many of their facts are sourced or reviewed, and the towns with few choices."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        published = Species.objects.published()
        entries = published.entries()
        counts = holdings.counts(entries) | {"reviewed": published.filter(is_reviewed=True).count()}
        lines = [f"{name:<36}{count:>6,}" for name, count in counts.items()]

        groups: dict[str, Counter[Provenance]] = {**holdings.provenance(entries)}  # type: ignore[dict-item]
        groups["all"] = sum(groups.values(), Counter())
        lines += ["", f"{'Group of facts':<16}" + "".join(f"{kind:>16}" for kind in Provenance)]
        lines += [
            f"{group:<16}" + "".join(f"{kinds[kind] / (kinds.total() or 1):>16.0%}" for kind in Provenance)
            for group, kinds in groups.items()
        ]
        self.stdout.write("\n".join([*lines, "", *_thin_towns(entries)]))


def _thin_towns(entries: list[Entry]) -> Iterator[str]:
    towns = services.choices_by_town(entries)
    for country, name in COVERED_COUNTRIES.items():
        own = [(town, choice) for town, choice in towns if town.country == country]
        thin = [(town, choice) for town, choice in own if holdings.is_thin(choice)]
        yield f"{name}: {len(own) - len(thin)} of {len(own)} chief towns have a full choice."
        for town, choice in thin:
            yield f"  {town.name}: {', '.join(f'{form} {count}' for form, count in choice.items())}"
