"""Links in e-mails sign only a row's id, and outlive a restore. So such an id must never go to a second person."""

import datetime

from django.utils import timezone

from hosting.backups import tables

# Those of the links that stop mail and that confirm an address.
TABLES = ("accounts_user", "account_emailaddress")
# An empty database cannot tell how many ids were given since the backup, so we skip more than is likely. Skipping by
# age also keeps two restores of one backup apart. 32 bits last for 10,000 restores and 300 years together.
GAP = 100_000
TIME_PER_ID = datetime.timedelta(seconds=10)


def last_given() -> dict[str, int]:
    return {name: tables.sequences(name).get("id", 0) for name in tables.names() if name in TABLES}


def skip_past(before_restore: dict[str, int], saved_at: datetime.datetime) -> None:
    since = max((timezone.now() - saved_at) // TIME_PER_ID, 0)
    for name, saved in last_given().items():
        tables.set_sequences(name, {"id": max(before_restore.get(name, 0), saved + since) + GAP})
