from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("climate", "0003_cells_of_unknown_height")]

    operations = [migrations.AddField("place", "district", models.CharField(blank=True, db_default=""))]
