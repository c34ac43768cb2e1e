"""The one shape of a refusal in JSON, and its codes."""

from typing import Any

from pydantic import Field

from wording.replies import Reply, Text

CODES = {
    400: "invalid",
    401: "unauthorised",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    409: "conflict",
    413: "too_large",
    429: "rate_limited",
    500: "server_error",
    503: "unavailable",
}


class Error(Reply):
    """Every reply with a status of 400 or more."""

    error: Text = Field(examples=["The soil pH must be between 2 and 12, not 15."])
    """For a person to read. The wording may change."""
    code: str = Field(description=f"For a program: {', '.join(CODES.values())}, stale or would_drop.")
    field: str | None = None
    """The field at fault, when it is one field."""
    details: dict[str, Any] = {}
    """`choices` for an unclear place, `revision` when stale, and `dropped` and `agreed`."""
