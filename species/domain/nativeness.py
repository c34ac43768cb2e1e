"""Whether a plant belongs where the site is."""

from climate.domain.regions import COVERED_COUNTRIES
from climate.domain.site import Location
from species.domain.entry import Entry


def is_native(entry: Entry, location: Location) -> bool | None:
    """None when the catalogue cannot say. Native to a country is not yet native to each of its states."""
    if location.region in entry.native_regions:
        return True
    if is_invasive(entry, location) or _is_listed(entry.introduced_in, location):
        return False
    if location.region and is_native_in(entry, location.country):
        return False
    # Lists of countries are checked for completeness only as regards the countries that we cover.
    is_checked = location.country in COVERED_COUNTRIES and entry.native_countries
    return False if is_checked and location.country not in entry.native_countries else None


def is_native_in(entry: Entry, country: str) -> bool:
    """In any of its states."""
    return any(region.startswith(f"{country}-") for region in entry.native_regions)


def is_invasive(entry: Entry, location: Location) -> bool:
    return _is_listed(entry.invasive_in, location)


def _is_listed(codes: tuple[str, ...], location: Location) -> bool:
    return location.country in codes or location.region in codes
