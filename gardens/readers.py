"""The gardens of whoever is reading a page."""

from collections.abc import Mapping
from typing import Any, cast

from django.http import HttpRequest

from gardens.models import Garden, SavedPlant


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
        rows = SavedPlant.objects.filter(garden__in=gardens_of(request)).order_by()
        holder.saved_counts = {row[:2]: row[2] for row in rows.values_list("garden", "species__slug", "count")}
    return cast(Mapping[tuple[object, str], int], holder.saved_counts)
