"""A garden knew its mixes only by the English that they wrote in its notes. The notes stay as they are."""

import re
from typing import Any

from django.db import migrations, models

_NOTE = re.compile(
    r"\[(?P<purpose>Shelterbelt|Hedge|Food forest|Stream bank|Meadow|Woodland) mix: (?P<count>\d[\d,]*) "
    r"for (?:row (?P<row>\d+) \()?(?P<layer>[a-z' ]+)\)?,[^\[\]]*\]"
)


def _key(found: re.Match[str]) -> str:
    purpose, layer = (found[name].lower().replace("'", "").replace(" ", "_") for name in ("purpose", "layer"))
    return f"{purpose}:layer.{layer}:{found['row'] or 0}:{found['count'].replace(',', '')}"


def key_the_notes(apps: Any, schema_editor: Any) -> None:
    rows = apps.get_model("gardens", "SavedPlant").objects.using(schema_editor.connection.alias)
    for pk, note in rows.filter(note__contains=" mix: ").values_list("pk", "note").iterator(chunk_size=500):
        rows.filter(pk=pk).update(mix_notes={_key(found): found[0] for found in _NOTE.finditer(note)})


class Migration(migrations.Migration):
    dependencies = [("gardens", "0003_revision_and_typed_size")]

    operations = [
        migrations.AddField("savedplant", "mix_notes", models.JSONField(default=dict)),
        migrations.RunPython(key_the_notes, migrations.RunPython.noop),
    ]
