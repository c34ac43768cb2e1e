"""What the admin's own pages for the catalogue share."""

from typing import Any, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.template.response import TemplateResponse

from accounts.models import User
from species.models import Species


def require(request: HttpRequest, *actions: str, model: str = "species") -> User:
    """The curator, who may do all of these."""
    if not request.user.has_perms(f"species.{action}_{model}" for action in actions):
        raise PermissionDenied
    return cast(User, request.user)


def page(request: HttpRequest, template: str, title: str, **context: Any) -> TemplateResponse:
    context = {**admin.site.each_context(request), "opts": Species._meta, "title": title, **context}
    return TemplateResponse(request, f"admin/species/{template}.html", context)
