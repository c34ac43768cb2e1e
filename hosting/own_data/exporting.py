"""All of a gardener's data as one JSON document, written a row at a time. docs/gardens.md describes it."""

import base64
from collections.abc import Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from accounts.models import User
from hosting.own_data.registry import CREDITED, OWN, Rows

FORMAT = "ecoecho-export"
VERSION = 1
# A saved search holds its whole reply.
ROWS_AT_ONCE = 100


class _Encoder(DjangoJSONEncoder):
    def default(self, value: Any) -> Any:
        return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else super().default(value)


_json = _Encoder(ensure_ascii=False).encode


def export(user: User) -> Iterator[str]:
    yield f'{{\n  "format": "{FORMAT}",\n  "version": {VERSION},\n  "exported_at": {_json(timezone.now())}'
    for rows in (*OWN, *CREDITED):
        yield f',\n  "{rows.section}": ['
        separator = ""
        for record in _records(rows, user):
            # A field to a line. Indenting inside the fields too would need Python's slow encoder.
            fields = ",\n".join(f'      "{name}": {_json(value)}' for name, value in record)
            yield f"{separator}\n    {{\n{fields}\n    }}"
            separator = ","
        yield "\n  ]" if separator else "]"
    yield "\n}\n"


def _records(rows: Rows, user: User) -> Iterator[Iterator[tuple[str, Any]]]:
    columns = rows.columns
    for values in rows.of(user).values_list(*columns, *rows.looked_up.values()).iterator(ROWS_AT_ONCE):
        yield zip([*columns, *rows.looked_up], values, strict=True)
