"""Turns a passed limit into a page that names it."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.limits import LimitError


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, LimitError):
            return None
        response = render(request, "429.html", {"refusal": error}, status=HTTPStatus.TOO_MANY_REQUESTS)
        response["Retry-After"] = error.retry_after_seconds
        return response
