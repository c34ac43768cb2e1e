from django.apps.registry import Apps
from django.db import migrations, models


def keep_only_own_addresses(apps: Apps, schema_editor: object) -> None:
    """Confirmed ones go too: on an account made with someone else's address, they are the squatter's way back in."""
    addresses = apps.get_model("account", "EmailAddress").objects
    addresses.exclude(email=models.F("user__email")).delete()
    addresses.update(primary=True)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_chosen_metric"), ("account", "0009_emailaddress_unique_primary_email")]

    operations = [
        migrations.AddField("user", "must_confirm", models.BooleanField(default=False, editable=False)),
        migrations.RunPython(keep_only_own_addresses, migrations.RunPython.noop),
    ]
