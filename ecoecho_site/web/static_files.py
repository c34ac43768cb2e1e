"""Static files that are compressed and cached with no build step.

An address carries its file's digest, so browsers keep it for good and an upgrade changes it. Any other address, such
as that of a module which a script imports, is checked again at each use. Compressed copies live only in memory.
"""

import gzip
import hashlib
from functools import cache, lru_cache
from http import HTTPStatus
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import FileResponse, HttpRequest
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

from ecoecho_site.web.compression import accepts_gzip, is_text

FOR_GOOD = "public, max-age=31536000, immutable"


@cache
def _digest(name: str) -> str:
    path = finders.find(name)
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()[:12] if path and Path(path).is_file() else ""


def version(name: str) -> str:
    # While debugging, files change under the running server.
    return "" if settings.DEBUG else _digest(name)


@lru_cache(maxsize=256)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        digest = version(name) if name else ""
        return f"{super().url(name)}?v={digest}" if digest else super().url(name)


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def serve(self, static_file: StaticFile, request: HttpRequest) -> FileResponse:
        response: FileResponse = super().serve(static_file, request)
        digest = version(request.path_info.removeprefix(self.static_prefix))
        response["Cache-Control"] = FOR_GOOD if digest and request.GET.get("v") == digest else "no-cache"
        patch_vary_headers(response, ["Accept-Encoding"])
        is_whole = request.method == "GET" and response.status_code == HTTPStatus.OK
        if is_whole and is_text(response) and accepts_gzip(request):
            content = _compressed(response.getvalue())
            response.streaming_content = [content]
            response["Content-Encoding"], response["Content-Length"] = "gzip", len(content)
        return response
