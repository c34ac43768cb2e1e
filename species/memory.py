"""Entries that this process has read, kept until the catalogue changes. Reading one costs more than judging it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from django.db import connection

from species.domain.entry import FIELD_NAMES, Entry, parse_entry
from species.models import CatalogueStamp, Species, SpeciesQuerySet

# About 8 KB each.
MOST_KEPT = 10_000

Stamp = frozenset[UUID]


class Kept(NamedTuple):
    entry: Entry
    is_reviewed: bool


def stamp() -> Stamp:
    """Differs after any change to any species, made by any process. Read it before what it is to vouch for."""
    # The ORM would take several times as long as the query.
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT id FROM {CatalogueStamp._meta.db_table}")
        return frozenset(row[0] for row in cursor.fetchall())


def recall(keys: Sequence[int]) -> dict[int, Kept]:
    """In the order asked for, less any that has since been deleted or unpublished."""
    kept = _kept_under(stamp())
    found = {key: each for key in keys if (each := kept.get(key))}
    if missing := [key for key in keys if key not in found]:
        for row in Species.objects.published().filter(pk__in=missing).values("pk", "is_reviewed", *FIELD_NAMES):
            if len(kept) >= MOST_KEPT:
                kept.clear()
            key, is_reviewed = row.pop("pk"), row.pop("is_reviewed")
            kept[key] = found[key] = Kept(parse_entry(row), is_reviewed)
    return {key: found[key] for key in keys if key in found}


def entries(species: SpeciesQuerySet) -> list[Entry]:
    """The published ones among these. They are shared, so they must not be changed."""
    return [each.entry for each in recall(list(species.values_list("pk", flat=True))).values()]


@lru_cache(maxsize=1)
def _kept_under(stamp: Stamp) -> dict[int, Kept]:
    return {}
