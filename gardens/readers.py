"""The gardens of whoever is reading a page."""

from typing import Any

from django.http import HttpRequest

from gardens.models import Garden


def gardens_of(request: HttpRequest) -> list[Garden]:
    """Read once for the whole page, however many of its parts ask."""
    holder: Any = request
    if not hasattr(holder, "gardens"):
        holder.gardens = list(Garden.objects.for_user(request.user))
    return list(holder.gardens)
