"""Tells a service that is away from a fault in the code."""

import redis
from django.db import InterfaceError, OperationalError

RETRY_SECONDS = 10
# PostgreSQL's codes for a lost connection, too many connections, and a server that is stopping or starting.
OUTAGE_CODES = ("08", "53300", "57P")


def is_outage(error: BaseException | None) -> bool:
    if isinstance(error, OperationalError | InterfaceError):
        code = getattr(error.__cause__, "sqlstate", None)
        return code is None or code.startswith(OUTAGE_CODES)
    return isinstance(error, redis.ConnectionError | redis.TimeoutError)
