import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("gardens", "0002_zone"), migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.AddField(model_name="garden", name="revision", field=models.PositiveIntegerField(default=0)),
        migrations.AddField(model_name="garden", name="size_as_typed", field=models.CharField(blank=True)),
        migrations.AlterField(
            model_name="garden",
            name="owner",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="gardens", to=settings.AUTH_USER_MODEL
            ),
        ),
    ]
