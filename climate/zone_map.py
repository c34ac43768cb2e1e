"""The 2023 USDA zone of each ZIP code, once a host has loaded the table."""

from collections.abc import Mapping

from django.db import transaction

from climate.domain.site import Location
from climate.models import ZipZone


def is_loaded() -> bool:
    return ZipZone.objects.exists()


def zone_at(location: Location) -> str | None:
    if not location.zip_code:
        return None
    return ZipZone.objects.filter(pk=location.zip_code).values_list("zone", flat=True).first()


@transaction.atomic
def store(zones: Mapping[str, str]) -> str:
    """Returns a report. Other ZIP codes stay as they are, since each region has a file of its own."""
    held = dict(ZipZone.objects.values_list("zip_code", "zone"))
    # In order, so that two loads at once cannot deadlock.
    rows = [ZipZone(zip_code=code, zone=zone) for code, zone in sorted(zones.items()) if held.get(code) != zone]
    ZipZone.objects.bulk_create(rows, 5000, update_conflicts=True, unique_fields=["zip_code"], update_fields=["zone"])
    changed = sum(row.zip_code in held for row in rows)
    added, unchanged = len(rows) - changed, len(zones) - len(rows)
    return f"Zones of ZIP codes: {added:,} added, {changed:,} changed, {unchanged:,} unchanged."
