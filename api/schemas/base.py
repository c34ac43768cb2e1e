"""What the schemas are built from."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from wording.replies import Json

_ANYTHING = TypeAdapter[Any](Any)


def doc(description: str, **options: Any) -> Any:
    return Field(description=description, **options)


def example(**value: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [value]})


class Sent(BaseModel):
    """A request's body. A misspelt field is refused."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True)

    def given(self) -> Json:
        return self.model_dump(exclude_unset=True)


def reply(data: BaseModel | Json, status: int = 200) -> HttpResponse:
    # Django's encoder, whose times stop at the millisecond.
    return JsonResponse(_ANYTHING.dump_python(data), status=status, json_dumps_params={"ensure_ascii": False})


def nothing() -> HttpResponse:
    return HttpResponse(status=204)
