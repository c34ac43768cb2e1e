"""The site's names, HTTPS, proxies and the content policy. An https ECOECHO_SITE_URL turns on all that needs HTTPS."""

from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from hosting.config import listed, load_config

config = load_config()

_site = urlsplit((config.site_url or "").lower())
ALLOWED_HOSTS = listed(config.allowed_hosts)
if _site.hostname:
    ALLOWED_HOSTS.append(f"[{_site.hostname}]" if ":" in _site.hostname else _site.hostname)
# As a browser writes it, with no default port.
PUBLIC_ORIGIN = (
    f"{_site.scheme}://{_site.netloc}".removesuffix(":443" if config.is_https else ":80") if _site.netloc else ""
)
CSRF_TRUSTED_ORIGINS = listed(PUBLIC_ORIGIN)

# We never speak TLS ourselves, so an https site has a proxy, most often on the same machine.
TRUSTED_PROXIES = listed(config.trusted_proxies or ("127.0.0.1,::1" if config.is_https else ""))

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = config.is_https
SECURE_HSTS_SECONDS = config.hsts_seconds if config.is_https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = config.hsts_scope != "host"
SECURE_HSTS_PRELOAD = config.hsts_scope == "preload"
# Both bind sites that are not ours, for months after they are undone. They are the host's choice, and no fault.
SILENCED_SYSTEM_CHECKS = {
    "host": ["security.W005", "security.W021"],
    "subdomains": ["security.W021"],
    "preload": [],
}[config.hsts_scope]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "script-src": [SELF],
        "style-src": [SELF],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
