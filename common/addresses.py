"""Where a form may send its reader back to."""

from django.utils.http import url_has_allowed_host_and_scheme


def own_path(address: str) -> str:
    """The address if it is a path on this site, and otherwise nothing."""
    return address if address.startswith("/") and url_has_allowed_host_and_scheme(address, None) else ""
