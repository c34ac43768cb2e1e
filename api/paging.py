"""The one shape of every list."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.db.models import QuerySet
from pydantic import BaseModel, ValidationInfo, create_model, model_validator

from api.bodies import doc
from api.errors import ApiError
from reading.inputs import is_blank, printable
from wording.messages import listed, marked, message
from wording.replies import Json, Reply

DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE = 20, 100

T = TypeVar("T")


def page_of(item: type[BaseModel]) -> type[Reply]:
    return create_model(
        f"{item.__name__}Page",
        __base__=Reply,
        items=(list[item], doc("Empty past the last page.")),  # type: ignore[valid-type]
        count=(int, doc("On all the pages together.")),
        page=int,
        page_size=int,
        next_page=(int | None, doc("Null on the last page.")),
    )


class Paging(BaseModel):
    """A list's filters extend this."""

    page: int = doc("From 1.", default=1, ge=1, le=1_000_000)
    page_size: int = doc("Items on a page.", default=DEFAULT_PAGE_SIZE, ge=1, le=MAX_PAGE_SIZE)

    @model_validator(mode="before")
    @classmethod
    def _is_all_understood(cls, data: Json, info: ValidationInfo) -> Json:
        """To ignore a misspelt `no_toxicity` would be to offer poisonous plants."""
        for name, values in (info.context or {})["request"].GET.lists():
            field = printable(name)
            if name not in cls.model_fields:
                known = listed(cls.model_fields, "comma")
                template = marked("There is no parameter called “{field}”. Use any of: {known}.")
                raise ApiError(400, message("api.unknown_parameter", template, field=field, known=known), field=field)
            if len(values) > 1:
                raise ApiError(400, message("api.one_value", "“{field}” takes one value.", field=field), field=field)
        return {name: value for name, value in data.items() if not is_blank(value)}

    def cut(self, rows: Sequence[T] | QuerySet[Any, T]) -> list[T]:
        return list(rows[(self.page - 1) * self.page_size : self.page * self.page_size])

    def around(self, items: Sequence[object], count: int) -> Json:
        following = self.page + 1 if self.page * self.page_size < count else None
        return {"items": items, "count": count, "page": self.page, "page_size": self.page_size, "next_page": following}

    def of(self, rows: Sequence[T] | QuerySet[Any, T], as_json: Callable[[T], object]) -> Json:
        count = rows.count() if isinstance(rows, QuerySet) else len(rows)
        return self.around([as_json(row) for row in self.cut(rows)], count)
