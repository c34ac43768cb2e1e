from django.apps.registry import Apps
from django.db import migrations, models


def mark_those_who_kept_metric(apps: Apps, schema_editor: object) -> None:
    # Both ticks start off, so whoever has one on has saved the form that offers US units, with metric selected.
    has_saved_the_form = models.Q(wants_alerts=True) | models.Q(shares_survival=True)
    apps.get_model("accounts", "User").objects.filter(has_saved_the_form, units="metric").update(has_chosen_metric=True)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_token")]

    operations = [
        migrations.AddField(model_name="user", name="has_chosen_metric", field=models.BooleanField(default=False)),
        migrations.RunPython(mark_those_who_kept_metric, migrations.RunPython.noop),
    ]
