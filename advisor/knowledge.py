"""What the advisor knows, as curators have left it.

It is read afresh for every answer, so no process holds a stale copy. Plain rows keep that quick.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, TypeVar

from django.db.models import QuerySet

from advisor.domain import knowledge
from advisor.domain.knowledge import Knowledge, Record
from advisor.models import Document, Finding, Limit, Link, Metric, Relationship

RecordT = TypeVar("RecordT", bound=Record)


def current(*, with_retired: bool = False) -> Knowledge:
    rows = Relationship.objects.all()
    # Relationships first: whatever they name is protected from deletion, and so is still there.
    relationships = _relationships(rows if with_retired else rows.filter(is_active=True))
    findings = _records(Finding.objects.all(), knowledge.Finding)
    documents = _records(Document.objects.all(), knowledge.Document)
    return Knowledge(documents, findings, _records(Metric.objects.all(), knowledge.Metric), relationships)


def _rows(rows: QuerySet, *names: str) -> Iterator[dict[str, Any]]:
    """A field that points at another row is given as that row's key."""
    columns = (f"{name}__key" if rows.model._meta.get_field(name).is_relation else name for name in names)
    for values in rows.values_list(*columns):
        yield {name: value for name, value in zip(names, values, strict=True) if value is not None}


def _records(rows: QuerySet, kind: type[RecordT]) -> dict[str, RecordT]:
    return {row["key"]: kind(**row) for row in _rows(rows, *kind.model_fields)}


def _relationships(rows: QuerySet) -> dict[str, knowledge.Relationship]:
    lists = ("moves", "more_findings", "limits", "links")
    own = list(_rows(rows, *knowledge.Relationship.model_fields.keys() - lists))
    parts: dict[str, dict[str, Any]] = defaultdict(lambda: {name: [] for name in lists})
    for name in ("moves", "more_findings"):
        for key, other in sorted(pair for pair in rows.values_list("key", f"{name}__key") if pair[1]):
            parts[key][name].append(other)
    for name, model, kind in (("limits", Limit, knowledge.Limit), ("links", Link, knowledge.Link)):
        for row in _rows(model.objects.all(), "relationship", *kind.model_fields):
            parts[row.pop("relationship")][name].append(row)
    return {row["key"]: knowledge.Relationship(**row | parts[row["key"]] | {"mix": row["mix"] or None}) for row in own}
