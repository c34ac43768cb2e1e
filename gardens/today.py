"""What there is to do in a gardener's gardens. However many they are, a page reads the plants of only a few."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import Count

from accounts.models import User
from climate.domain.site import Site
from climate.services import ask_for_forecast
from gardens.domain.corrections import corrections
from gardens.domain.reminders import Reminder, reminders, what_is_next
from gardens.models import Garden, SavedPlant
from gardens.services import site_of
from species.domain.vocabulary import WHO, Toxicity
from species.models import Species
from wording.messages import Message

MOST_GARDENS, MOST_PLANTS = 10, 300
# A broker that hangs takes part of a second over each task. Beat fetches the weather of any gardens that are left.
MOST_ASKING_SECONDS = 0.2


@dataclass(frozen=True)
class InFull:
    garden: Garden
    site: Site
    reminders: list[Reminder]
    corrected: list[tuple[SavedPlant, list[Message]]]

    @property
    def next_up(self) -> Message | None:
        return what_is_next(self.site, self.garden.plants)


@dataclass(frozen=True)
class InBrief:
    """What cannot wait, which is all that can be known without reading a garden's plants."""

    garden: Garden
    site: Site
    spells: list[Reminder]
    corrected: int


def for_user(user: User | AnonymousUser) -> dict[str, Any]:
    """What the home page shows at once. If weather or other gardens are left out, it then looks again."""
    keys = list(Garden.objects.for_user(user).values_list("pk", flat=True))
    rows = [_in_full(garden) for garden in Garden.objects.filter(pk__in=_first_few(keys)).with_plants()]
    others = len(keys) - len(rows)
    may_get_weather = not settings.OFFLINE and any(row.site.degraded for row in rows)
    return {
        "user": user,
        "rows": rows,
        "others": others,
        "has_weather": not all(row.site.degraded for row in rows),
        "next_look": 0 if others or may_get_weather else None,
    }


def _first_few(keys: list[UUID]) -> list[UUID]:
    """As many as the limits allow, and at least one."""
    first = keys[:MOST_GARDENS]
    kinds = dict(SavedPlant.objects.filter(garden__in=first).values_list("garden").annotate(Count("pk")).order_by())
    fitting = sum(total <= MOST_PLANTS for total in accumulate(kinds.get(key, 0) for key in first))
    return first[: fitting or 1]


def _in_full(garden: Garden) -> InFull:
    site = site_of(garden)
    corrected = [(saved, its) for saved in garden.saved_plants.all() if (its := saved.corrections)]
    corrected.sort(key=lambda each: not _is_newly_toxic(each[0]))
    return InFull(garden, site, reminders(site, garden.plants, garden.conditions), corrected)


def _is_newly_toxic(saved: SavedPlant) -> bool:
    names = (f"toxicity_{who}" for who in WHO)
    return any(getattr(saved.species, name) == Toxicity.TOXIC != saved.facts_seen[name] for name in names)


def in_brief(gardens: Sequence[Garden]) -> list[InBrief]:
    """Those with bad weather ahead come first, and then those with corrections."""
    corrected, rows = _corrected_counts(gardens), []
    for garden in gardens:
        site = site_of(garden)
        spells = [reminder for reminder in reminders(site, []) if reminder.is_from_weather]
        rows.append(InBrief(garden, site, spells, corrected[garden.pk]))
    return sorted(rows, key=lambda row: (not row.spells, not row.corrected))


def _corrected_counts(gardens: Sequence[Garden]) -> Counter[UUID]:
    """Each version of an entry that was seen is compared once, however many gardens hold it."""
    saved = SavedPlant.objects.filter(garden__in=gardens, species__isnull=False).order_by()
    seen = list(saved.values_list("species", "facts_seen").annotate(held_by=ArrayAgg("garden")))
    species = Species.objects.filter(pk__in={key for key, _, _ in seen}).defer("embedding")
    entries = {each.pk: each.as_entry() for each in species}
    return Counter(
        garden
        for key, facts, held_by in seen
        if key in entries and corrections(facts, entries[key])
        for garden in held_by
    )


def ask_for_weather(rows: Sequence[InFull | InBrief]) -> bool:
    """For the first few that have none. Returns whether any is on its way."""
    deadline = time.monotonic() + MOST_ASKING_SECONDS
    lacking = [row.garden for row in rows if row.site.degraded][:MOST_GARDENS]
    answers = [ask_for_forecast(each.site_request, each.where) for each in lacking if time.monotonic() < deadline]
    return any(answers)
