from itertools import islice

from django.apps.registry import Apps
from django.db import migrations, models

from common.migrations._sentences import Json, kept, verbatim

BATCH = 500
NOTHING_KNOWN: Json = {"facts": {}, "not_known": [], "pending": None, "last": [], "origins": {}, "held": ""}


def bring_up_to_date(apps: Apps, schema_editor: object) -> None:
    # A conversation with no turn had an empty state.
    apps.get_model("advisor", "Conversation").objects.filter(state={}).update(state=NOTHING_KNOWN)
    turns = apps.get_model("advisor", "Turn").objects
    rows = turns.iterator(BATCH)
    while batch := list(islice(rows, BATCH)):
        for turn in batch:
            turn.codes = {"text": verbatim(turn.text) if turn.is_from_model else kept(turn.text)}
            if turn.model_failure:
                turn.codes["model_failure"] = kept(turn.model_failure)
        turns.bulk_update(batch, ["codes"])


class Migration(migrations.Migration):
    dependencies = [("advisor", "0002_upload_replaces")]

    operations = [
        migrations.AddField("turn", "codes", models.JSONField(default=dict)),
        migrations.AlterField("conversation", "state", models.JSONField(db_default=NOTHING_KNOWN)),
        migrations.RunPython(bring_up_to_date, migrations.RunPython.noop),
    ]
