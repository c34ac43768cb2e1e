"""Fills the throwaway database with copies: of species, of a garden and of a saved search."""

from collections.abc import Iterator
from itertools import cycle, islice, product

import numpy as np
from django.db import connection
from django.db.models import Model

from accounts.models import User
from gardens.models import Garden, SavedPlant
from language_models.encoder import DIMENSIONS
from recommendations.models import Search
from species.models import Species

# In each dimension. A copy's cosine with its original is then about 0.9.
NOISE = 0.025
SYLLABLES = [consonant + vowel for consonant in "bdgklmnprstvz" for vowel in "aeiou"]


def grow_catalogue(size: int) -> None:
    """Each copy has its original's facts and states, a name of its own and a perturbed vector."""
    held = Species.objects.count()
    originals = list(Species.objects.filter(seed_record__isnull=False).values_list("pk", "embedding"))
    noise = np.random.default_rng(size)
    with connection.cursor() as cursor:
        cursor.execute("CREATE TEMPORARY TABLE copies (original bigint, word text, perturbed real[])")
        with cursor.copy("COPY copies FROM STDIN (FORMAT BINARY)") as rows:
            rows.set_types(["int8", "text", "float4[]"])
            for word, (key, vector) in zip(islice(_words(), held, size), cycle(originals)):
                moved = np.asarray(vector) + noise.normal(0, NOISE, DIMENSIONS)
                rows.write_row((key, word, (moved / np.linalg.norm(moved)).tolist()))
        own = {
            "slug": "'exemplum-' || word",
            "botanical_name": "'Exemplum ' || word",
            "common_names": "ARRAY[initcap(word)]",
            "synonyms": "'{}'",
            "name_keys": "ARRAY['exemplum ' || word, word]",
            "embedding": "perturbed::vector",
        }
        cursor.execute(f"{_insert(Species, own)} FROM copies JOIN species_species ON id = original")
        cursor.execute("DROP TABLE copies")
        cursor.execute("VACUUM ANALYZE species_species")
        # Otherwise the copies are still being written to disk while searches are timed.
        cursor.execute("CHECKPOINT")


def fill_history(user: User, size: int) -> None:
    """The gardener has one search already."""
    own = {"id": "gen_random_uuid()", "created_at": "created_at - step * interval '1 hour'"}
    with connection.cursor() as cursor:
        source = "recommendations_search, generate_series(2, %s) AS step WHERE user_id = %s"
        cursor.execute(f"{_insert(Search, own)} FROM {source}", [size, user.pk])
        cursor.execute("VACUUM ANALYZE recommendations_search")


def copy_garden(garden: Garden, size: int) -> None:
    """With its saved plants, until its owner has so many."""
    with connection.cursor() as cursor:
        own = {"id": "gen_random_uuid()", "name": "name || step"}
        source = "gardens_garden, generate_series(2, %s) AS step WHERE id = %s"
        cursor.execute(f"{_insert(Garden, own)} FROM {source} RETURNING id", [size, garden.pk])
        copies = [key for (key,) in cursor.fetchall()]
        own = {"id": "gen_random_uuid()", "garden_id": "copy"}
        source = "gardens_savedplant, unnest(%s) AS copy WHERE garden_id = %s"
        cursor.execute(f"{_insert(SavedPlant, own)} FROM {source}", [copies, garden.pk])
        cursor.execute("ANALYZE gardens_garden, gardens_savedplant")


def _insert(model: type[Model], own: dict[str, str]) -> str:
    columns = {str(field.column): str(field.column) for field in model._meta.fields if not field.primary_key} | own
    return f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) SELECT {', '.join(columns.values())}"


def _words() -> Iterator[str]:
    return (f"{''.join(syllables)}x" for syllables in product(SYLLABLES, repeat=3))
