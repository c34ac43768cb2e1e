from django.db import migrations

# The vector fills most of a row, which pushed these out of line, so that a search fetched them one by one.
IN_LINE = """
ALTER TABLE species_species
    ALTER COLUMN embedding_model SET STORAGE MAIN,
    ALTER COLUMN botanical_name SET STORAGE MAIN,
    ALTER COLUMN native_regions SET STORAGE MAIN;
UPDATE species_species
    SET embedding_model = embedding_model || '', botanical_name = botanical_name || '', native_regions = native_regions[:];
"""


class Migration(migrations.Migration):
    dependencies = [("species", "0004_catalogue_stamp")]

    operations = [migrations.RunSQL([IN_LINE], migrations.RunSQL.noop)]
