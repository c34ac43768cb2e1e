"""Notes were never converted, and answers are in their gardener's units already, so all of it is kept verbatim."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from django.db import migrations

from common.migrations._sentences import Json, verbatim

BATCH = 200
NO_ORIGIN: Json = {
    **{"goal": "", "preset": "", "variant": 0, "size": None, "zone": None},
    **{"safe_for": [], "notes": [], "left_out": []},
}


def _draft(layout: Json) -> Json:
    origin = NO_ORIGIN | layout.get("origin", {})
    origin["codes"] = {
        "notes": [verbatim(note) for note in origin["notes"]],
        "left_out": [[plant, verbatim(reason)] for plant, reason in origin["left_out"]],
    }
    return {"placements": [], "removed": [], **layout, "format": 2, "origin": origin}


def _fill(rows: Any, column: str, source: str, convert: Callable[[Any], Json]) -> None:
    pending = rows.only(source).iterator(BATCH)
    while batch := list(islice(pending, BATCH)):
        for row in batch:
            setattr(row, column, convert(getattr(row, source)))
        rows.model.objects.bulk_update(batch, [column])


def add_codes(apps: Any, schema_editor: Any) -> None:
    plans, proposals, turns = (apps.get_model("planner", name).objects for name in ("Plan", "Proposal", "Turn"))
    _fill(plans.all(), "layout", "layout", _draft)
    _fill(proposals.exclude(failure=""), "coded_failure", "failure", verbatim)
    _fill(turns.exclude(answer=""), "coded_answer", "answer", verbatim)


class Migration(migrations.Migration):
    dependencies = [("planner", "0002_coded_messages")]

    operations = [migrations.RunPython(add_codes)]
