"""A client of the API that holds every reply to the documented schema."""

import json
from functools import cache
from types import SimpleNamespace

from django.test import Client
from pydantic import TypeAdapter

from accounts import tokens
from api.root import api, document
from common.failures import Error

ROOT = "/api/v1"


@cache
def operations():
    return {
        operation["operationId"]: {**operation, "method": method, "path": path.removeprefix(ROOT)}
        for path, methods in document()["paths"].items()
        for method, operation in methods.items()
    }


@cache
def reply_models():
    """The models that the document's schemas are made from."""
    views = (view for router in api._get_bound_routers() for view in router.path_operations.values())
    return {each.view_func.__name__: each.response_models for view in views for each in view.operations}


@cache
def _adapter_for(model):
    return TypeAdapter(model.model_fields["response"].annotation)


def example_of(name):
    return operations()[name].get("requestBody", {}).get("content", {}).get("application/json", {}).get("example")


class ApiClient:
    def __init__(self, user=None):
        self.secret = user and tokens.issue(user, f"Test {user.tokens.count()}")
        headers = {"Authorization": f"Bearer {self.secret}"} if user else {}
        self.http = Client(enforce_csrf_checks=True, headers=headers)

    def send(self, name, key="", body=None, **query):
        """`key` is the id or slug in the operation's path. Bytes are sent as they are."""
        operation = operations()[name]
        path = ROOT + operation["path"].format(id=key, slug=key)
        content = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body, default=str)
        response = self.http.generic(operation["method"].upper(), path, content, "application/json", query_params=query)
        assert response.status_code in operation["responses"], response.text
        assert response.status_code == 413 or "no-store" in response["Cache-Control"]
        if response.status_code >= 400:
            error_in(response)
        elif model := reply_models()[name][response.status_code]:
            _adapter_for(model).validate_json(response.content, extra="forbid")
        return response

    def __call__(self, name, key="", body=None, **query):
        response = self.send(name, key, body, **query)
        assert response.status_code < 300, response.text
        return response.content and response.json()

    def refused(self, status, name, key="", body=None, **query):
        response = self.send(name, key, body, **query)
        assert response.status_code == status, response.text
        return response.json()


def error_in(response):
    assert response["Content-Type"] == "application/json"
    Error.model_validate_json(response.content, extra="forbid")
    return SimpleNamespace(**response.json())
