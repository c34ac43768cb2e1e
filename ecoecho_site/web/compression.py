"""Compresses pages and other text on their way out."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT_TYPES = ("text/", "application/json", "application/javascript", "image/svg+xml")


def is_text(response: HttpResponseBase) -> bool:
    return response.get("Content-Type", "").startswith(TEXT_TYPES)


class CompressionMiddleware(GZipMiddleware):
    """Photographs and archives are compressed already, and a streamed download would lose its length.

    Against BREACH, Django pads each response by a random length and masks the CSRF token afresh.
    """

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.streaming or not is_text(response):
            return response
        return super().process_response(request, response)
