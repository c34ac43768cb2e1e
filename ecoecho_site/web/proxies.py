"""Believes what a proxy says about a request, but only a proxy that the host has named."""

import logging
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBadRequest
from django.http.request import split_domain_port
from django.http.response import HttpResponseBase

logger = logging.getLogger(__name__)

Address = IPv4Address | IPv6Address
UNKNOWN_PROXY = "A proxy at %s passed on an HTTPS request, but is not in ECOECHO_TRUSTED_PROXIES."


def read_address(text: str) -> Address | None:
    """Some proxies add the port, and a dual-stack socket writes IPv4 as IPv6."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


class ProxyMiddleware:
    """Rewrites the address, scheme and host, so that limits and links need know nothing of proxies."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.TRUSTED_PROXIES:
            raise MiddlewareNotUsed
        self.get_response = get_response
        self.networks = [ip_network(network) for network in settings.TRUSTED_PROXIES]
        self.site = urlsplit(settings.PUBLIC_ORIGIN)

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        peer = read_address(request.META.get("REMOTE_ADDR", ""))
        scheme = request.META.get("HTTP_X_FORWARDED_PROTO", "").partition(",")[0].strip().lower()
        if peer and self._is_proxy(peer):
            request.META["REMOTE_ADDR"] = str(self._client(peer, request.META.get("HTTP_X_FORWARDED_FOR", "")))
            if scheme in ("http", "https"):
                request.META["wsgi.url_scheme"] = scheme
            if self._means_this_site(request.META.get("HTTP_HOST", "")):
                request.META["HTTP_HOST"] = self.site.netloc
        elif scheme == "https" and settings.SECURE_SSL_REDIRECT and not request.is_secure():
            # The redirect to HTTPS would go round for ever, and say nothing of why.
            logger.warning(UNKNOWN_PROXY, peer)
            return HttpResponseBadRequest(UNKNOWN_PROXY % peer, content_type="text/plain")
        return self.get_response(request)

    def _is_proxy(self, address: Address) -> bool:
        return any(address in network for network in self.networks)

    def _client(self, peer: Address, forwarded_for: str) -> Address:
        """Each proxy appends its caller. Whatever stands left of the first stranger, that stranger wrote."""
        client = peer
        for text in reversed(forwarded_for.split(",")):
            if not self._is_proxy(client) or not (caller := read_address(text)):
                break
            client = caller
        return client

    def _means_this_site(self, host: str) -> bool:
        """A proxy may drop the port, or give the name by which it calls us. Links in mail must have neither."""
        domain = split_domain_port(host)[0].strip("[]")
        return bool(self.site.netloc) and domain in (self.site.hostname, "localhost", "127.0.0.1", "::1")
