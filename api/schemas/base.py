"""What the schemas are built from."""

from typing import Annotated, Any, Literal

from django.http import HttpResponse, JsonResponse
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter

from climate.domain.ground import SOIL_WORDS, SUN_WORDS, Soil, Sun
from reading.inputs import read_word
from recommendations.domain.request import WHO_WORDS

Json = dict[str, Any]
Month = Annotated[int, Field(ge=1, le=12)]
Who = Literal["people", "cats", "dogs", "horses", "livestock"]
# These take the words that the commands do, such as "black cotton" and "children".
WhoGiven = Annotated[Who, BeforeValidator(lambda value: read_word(value, "user", WHO_WORDS))]
SunGiven = Annotated[Sun, BeforeValidator(lambda value: read_word(value, "light", SUN_WORDS))]
SoilGiven = Annotated[Soil, BeforeValidator(lambda value: read_word(value, "soil", SOIL_WORDS))]
_ANYTHING = TypeAdapter[Any](Any)


def doc(description: str, **options: Any) -> Any:
    return Field(description=description, **options)


def example(**value: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [value]})


class Reply(BaseModel):
    """Describes a reply, and tests hold real ones to it. See `reply`."""

    model_config = ConfigDict(defer_build=True)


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
