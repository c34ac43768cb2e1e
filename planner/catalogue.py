"""What the planner draws on: the plants that can go in a bed, and the shipped pairs and presets."""

from collections.abc import Collection
from functools import cache
from typing import Any

import yaml
from django.conf import settings
from django.db.models import Q
from pydantic import TypeAdapter

from planner.domain.pairs import Pairs, Relation, read_pairs
from planner.domain.plants import SMALL_FORMS, SMALL_HEIGHT_M, SMALL_SPREAD_M, BedPlant, bed_plant
from planner.domain.presets import Preset
from species import memory
from species.domain.fixture_files import StrictLoader
from species.models import Species

_SMALL = Q(form__in=SMALL_FORMS, height_max_m__lte=SMALL_HEIGHT_M, spread_max_m__lte=SMALL_SPREAD_M)


def _fixture(name: str) -> Any:
    return yaml.load((settings.FIXTURES_DIR / f"{name}.yaml").read_bytes(), StrictLoader)


@cache
def pairs() -> Pairs:
    return read_pairs({each: _fixture(f"companions/{each}") for each in Relation}, _fixture("companions/sources"))


@cache
def presets() -> tuple[Preset, ...]:
    return TypeAdapter(tuple[Preset, ...]).validate_python(_fixture("presets"))


def plants_for(region: str | None, also: Collection[str] = ()) -> dict[str, BedPlant]:
    """Every crop, the region's small natives, and `also`, which a plan holds already."""
    wanted = Q(crop_kind__isnull=False) | Q(slug__in=also) | (_SMALL & Q(native_regions__contains=[region or ""]))
    entries = memory.entries(Species.objects.published().filter(wanted))
    return {entry.slug: bed_plant(entry, (region or "")[:2]) for entry in entries}
