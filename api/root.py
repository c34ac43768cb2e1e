"""The API: its routes, and the document that describes them."""

from functools import cache

from django.http import Http404
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.operation import Operation

from api import errors
from api.auth import PersonalToken
from api.bodies import BodyParser
from api.routes import beds, conversations, gardens, history, plans, plants, species, verbs
from common.failures import Error
from wording.replies import Json
from wording.voice import english

SCHEMAS = "#/components/schemas/"
DESCRIPTION = (
    "Native plants, bed layouts and land advice, from the same services as EcoEcho's pages. "
    "Values are metric, and beds are in feet. Every list is paged in one way, and every error has one shape. "
    "Replies may gain fields and values within version 1, so ignore those that you do not know."
)


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__


# We serve the document and the docs ourselves.
api = Api(
    title="EcoEcho API",
    version="1",
    description=DESCRIPTION,
    urls_namespace="api",
    auth=PersonalToken(),
    parser=BodyParser(),
    openapi_url=None,
)
for kind in (Exception, Http404, HttpError, ValidationError):
    api.add_exception_handler(kind, errors.response_for)  # type: ignore[arg-type]
for module in (verbs, species, history, gardens, plants, beds, plans, conversations):
    api.add_router("", module.router)


@cache
def document() -> Json:
    """django-ninja's, completed and tidied."""
    whole = dict(api.get_openapi_schema())
    schemas = whole["components"]["schemas"]
    schemas["Error"] = Error.model_json_schema(ref_template=SCHEMAS + "{model}", mode="serialization")
    del schemas["Error"]["$defs"]
    # These were spread into parameters.
    del schemas["Paging"], schemas["Filters"]
    for methods in whole["paths"].values():
        for method, operation in methods.items():
            operation["summary"] = operation["summary"].capitalize()
            operation["description"] = " ".join(operation["description"].split())
            # The empty one says that the token can be left out.
            operation.setdefault("security", [{}, {PersonalToken.__name__: []}])
            # A route says so itself if it can give 409.
            failures = {400, 401, 404, 413, 429, 500, 503, *(operation["responses"].keys() & {409})}
            operation["responses"] |= {status: _failure(status) for status in sorted(failures)}
            if "requestBody" in operation:
                _describe_body(operation["requestBody"]["content"]["application/json"], method, schemas)
    return whole


def _describe_body(body: Json, method: str, schemas: Json) -> None:
    # A body that skips django-ninja's validation is written in line, where generated clients give it no name.
    name = body["schema"].get("title") or body["schema"]["$ref"].removeprefix(SCHEMAS)
    if name not in schemas:
        schemas[name] = body["schema"]
    schema = schemas[name]
    body |= {"schema": {"$ref": SCHEMAS + name}, "example": schema["examples"][0]}
    for field in schema["properties"].values():
        # A change leaves alone what it does not name, and an empty text is one that was not given.
        if method == "patch" or field.get("default") == "":
            field.pop("default", None)


def _failure(status: int) -> Json:
    content = {"application/json": {"schema": {"$ref": f"{SCHEMAS}Error"}}}
    return {"description": english(errors.MEANINGS[status]), "content": content}
