from django.db import migrations, models
from django.db.models.functions import Coalesce

# A cell's weather is right for its height, so it stays. Only a gardener who gives that height will be led to it.
RESCALE = "UPDATE climate_weathercell SET lat_hundredths = lat_hundredths * 10, lon_hundredths = lon_hundredths * 10"


class Migration(migrations.Migration):
    dependencies = [("climate", "0002_zip_zone")]

    operations = [
        migrations.RemoveConstraint("weathercell", "one_cell_per_position"),
        migrations.RenameField("weathercell", "lat_tenths", "lat_hundredths"),
        migrations.RenameField("weathercell", "lon_tenths", "lon_hundredths"),
        migrations.AlterField("weathercell", "elevation_m", models.SmallIntegerField(null=True)),
        migrations.RunSQL(RESCALE, reverse_sql="DELETE FROM climate_weathercell"),
        migrations.AddConstraint(
            "weathercell",
            models.UniqueConstraint(
                "lat_hundredths", "lon_hundredths", Coalesce("elevation_m", -9999), name="one_cell_per_position"
            ),
        ),
        migrations.AddField("openmeteousage", "archive_paused_until", models.DateTimeField(null=True)),
    ]
