from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("planner", "0001_initial")]

    operations = [
        migrations.AlterField("plan", "layout", models.JSONField()),
        migrations.AddField("proposal", "coded_failure", models.JSONField(null=True)),
        migrations.AddField("turn", "coded_answer", models.JSONField(null=True)),
    ]
