"""Everything under /api/v1/ passes through `guarded`, so that nothing there answers with a page or a redirect."""

import re
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import path, re_path, resolve, reverse
from django.urls.converters import UUIDConverter
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from api import docs
from api.errors import ApiError, response_for
from api.root import api, document
from wording.messages import message

View = Callable[..., HttpResponse]


def guarded(view: View) -> View:
    @login_not_required
    @csrf_exempt
    @never_cache
    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            if "Transfer-Encoding" in request.headers and not request.META.get("CONTENT_LENGTH"):
                # Django would read it as empty.
                raise ApiError(400, message("api.chunked", "Send the body whole, with a Content-Length header."))
            # The pages' forms judge some requests, and the API's sentences are English.
            with translation.override(settings.LANGUAGE_CODE):
                response = view(request, **arguments)
        except Exception as error:
            return response_for(request, error)
        if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
            allowed = ", ".join(sorted(response["Allow"].split(", ")))
            response = ApiError(
                405, message("api.methods", "This path takes only {allowed}.", allowed=allowed)
            ).response()
            response["Allow"] = allowed
        return response

    return answer


@require_safe
def openapi(request: HttpRequest) -> HttpResponse:
    return JsonResponse(document())


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return redirect("api:docs")


def unknown(request: HttpRequest) -> HttpResponse:
    """A slash on the end is forgiven, and so is an id in capitals."""
    bare = re.sub(
        UUIDConverter.regex, lambda found: found[0].lower(), request.path_info.removesuffix("/"), flags=re.IGNORECASE
    )
    if bare != request.path_info and (match := resolve(bare)).url_name != "unknown":
        return match.func(request, **match.kwargs)  # type: ignore[no-any-return]
    raise ApiError(404, message("api.no_path", "The API has no such path. See {docs}.", docs=reverse("api:docs")))


app_name = "api"
urlpatterns: list[Any] = [
    path("", home, name="api-root"),
    path("docs", docs.page, name="docs"),
    path("openapi.json", openapi, name="openapi"),
    *(pattern for pattern in api.urls[0] if getattr(pattern, "name", "") != "api-root"),
    re_path("", unknown, name="unknown"),
]
for pattern in urlpatterns:
    pattern.callback = guarded(pattern.callback)
