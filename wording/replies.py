"""The base of every reply. Its JSON gives each message in English, and beside it, under `codes`, as a value."""

from collections.abc import Mapping
from operator import not_
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, computed_field, model_validator

from wording.messages import Message
from wording.voice import english

Json = dict[str, Any]
# The type of a reply's field that holds a message. It can be optional, or in a list.
Text = Annotated[Message, PlainSerializer(english, return_type=str)]
Month = Annotated[int, Field(ge=1, le=12)]


def _without_idle_codes(schema: Json, model: type[BaseModel]) -> None:
    if not any(Message.__name__ in str(field.annotation) for field in model.model_fields.values()):
        schema["properties"].pop("codes", None)


class Reply(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        defer_build=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
        json_schema_extra=_without_idle_codes,
    )

    @computed_field(exclude_if=not_)  # type: ignore[prop-decorator]
    @property
    def codes(self) -> dict[str, Message | list[Message]]:
        """The coded form of each sentence in this object, by the name of its field."""
        return {
            name: value
            for name, value in vars(self).items()
            if isinstance(value[0] if value and isinstance(value, list) else value, Message)
        }

    @model_validator(mode="before")
    @classmethod
    def _from_codes(cls, data: Any) -> Any:
        """Stored JSON is read back from its codes, never from its English."""
        if not isinstance(data, Mapping) or "codes" not in data:
            return data
        return {name: value for name, value in data.items() if name != "codes"} | data["codes"]

    def as_json(self) -> Json:
        return self.model_dump(mode="json")
