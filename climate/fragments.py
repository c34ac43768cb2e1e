"""Draws the parts of pages that are in templates/jinja."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.template import engines
from django.utils.safestring import SafeString
from pydantic_core import from_json, to_json

# The largest are plants' cards, at about 25 KB with their keys.
MOST_KEPT = 1500


def drawn(template: str, values: dict[str, Any]) -> SafeString:
    return SafeString(engines["jinja"].get_template(template).render(values))


def fragment(template: str, values: Mapping[str, Any]) -> SafeString:
    """Drawn once by each process for the same values, which must be JSON's own kinds.

    The template sees only what is in the key, so a fragment can be neither stale nor someone else's.
    """
    # While debugging, an edited template must show at once.
    draw = _kept.__wrapped__ if settings.DEBUG else _kept
    return draw(template, to_json(values))


@lru_cache(maxsize=MOST_KEPT)
def _kept(template: str, values: bytes) -> SafeString:
    return drawn(template, from_json(values))
