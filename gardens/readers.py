"""The gardens of whoever is reading a page."""

from collections.abc import Mapping
from typing import Any, cast

from django.db import connection
from django.http import HttpRequest

from gardens.models import Garden

# Every page of cards asks, and the ORM would take longer to write this than the database takes to answer it.
_SAVED_COUNTS = """
SELECT garden_id, slug, count FROM gardens_savedplant JOIN species_species ON species_species.id = species_id
WHERE garden_id = ANY(%s)
"""


def gardens_of(request: HttpRequest) -> list[Garden]:
    """Read once for the whole page, however many of its parts ask."""
    holder: Any = request
    if not hasattr(holder, "gardens"):
        holder.gardens = list(Garden.objects.for_user(request.user))
    return list(holder.gardens)


def saved_counts_of(request: HttpRequest) -> Mapping[tuple[object, str], int]:
    """How many of each plant they have saved, by the garden's key and the plant's slug."""
    holder: Any = request
    if not hasattr(holder, "saved_counts"):
        with connection.cursor() as cursor:
            cursor.execute(_SAVED_COUNTS, [[garden.pk for garden in gardens_of(request)]])
            holder.saved_counts = {(garden, slug): count for garden, slug, count in cursor.fetchall()}
    return cast(Mapping[tuple[object, str], int], holder.saved_counts)
