"""Who has an entry's edit page open. Advice only: a clash is caught on saving, whatever this says."""

import time

from django.core.cache import cache

from accounts.models import User

OPEN_SECONDS = 20 * 60


def update(species_id: int, curator: User, *, is_here: bool) -> dict[str, int]:
    """Returns each other curator who has opened the entry and not saved it, with the minutes since."""
    key, now = f"editing:{species_id}", time.time()
    here = cache.get(key, {})
    others = {email: since for email, since in here.items() if email != curator.email and now - since < OPEN_SECONDS}
    cache.set(key, others | ({curator.email: now} if is_here else {}), OPEN_SECONDS)
    return {email: int(time.time() - since) // 60 for email, since in others.items()}
