"""Parts of pages that depend on nothing but a few values, drawn once by each process and then reused.

The template sees only what is in the key, so a fragment can be neither stale nor someone else's.
"""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.template import engines
from django.utils.safestring import SafeString

# The largest are plants' cards, at about 25 KB with their keys.
MOST_KEPT = 1500


def fragment(template: str, values: Mapping[str, Any]) -> SafeString:
    """The values must be JSON's own kinds."""
    # While debugging, an edited template must show at once.
    draw = _drawn.__wrapped__ if settings.DEBUG else _drawn
    return draw(template, json.dumps(values, sort_keys=True))


@lru_cache(maxsize=MOST_KEPT)
def _drawn(template: str, values: str) -> SafeString:
    return SafeString(engines["jinja"].get_template(template).render(json.loads(values)))
