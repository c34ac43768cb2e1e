"""Compresses pages and other text on their way out."""

import gzip
import io
import secrets

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

TEXT_TYPES = ("text/", "application/json", "application/javascript", "image/svg+xml")
# Django's middleware is fixed at level 6, which takes three times as long for a page that is an eighth smaller.
LEVEL = 2
LEAST_BYTES = 200
MOST_PADDING = 100


def accepts_gzip(request: HttpRequest) -> bool:
    return bool(re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")))


def is_text(response: HttpResponseBase) -> bool:
    return response.get("Content-Type", "").startswith(TEXT_TYPES)


class CompressionMiddleware(MiddlewareMixin):
    """Photographs and archives are compressed already, and a streamed download would lose its length."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if not isinstance(response, HttpResponse) or not is_text(response) or response.has_header("Content-Encoding"):
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        if len(response.content) >= LEAST_BYTES and accepts_gzip(request):
            response.content = _compressed(response.content)
            response["Content-Encoding"], response["Content-Length"] = "gzip", len(response.content)
            if response.get("ETag", "").startswith('"'):
                response["ETag"] = f"W/{response['ETag']}"
        return response


def _compressed(content: bytes) -> bytes:
    """Against BREACH, the length is blurred with a file name of random length, as in Django's own middleware."""
    packed = io.BytesIO()
    with gzip.GzipFile("a" * (1 + secrets.randbelow(MOST_PADDING)), "wb", LEVEL, packed, mtime=0) as file:
        file.write(content)
    return packed.getvalue()
