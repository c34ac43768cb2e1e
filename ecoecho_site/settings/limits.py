"""Rate and size limits, and the cache that counts against them."""

from ecoecho_site.config import load_config
from ecoecho_site.settings.services import REDIS_URL

config = load_config()

CACHES = {
    "default": {
        "BACKEND": "accounts.cache.FallbackCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "ecoecho",
        "OPTIONS": {"socket_connect_timeout": 0.5, "socket_timeout": 0.5},
    }
}

RATE_LIMIT_FACTOR = config.rate_limit_factor
VISITOR_SEARCHES_PER_HOUR = config.visitor_searches_per_hour
