"""What has been corrected in a plant's entry since the gardener saved it."""

from collections.abc import Mapping
from typing import Any

from climate.domain.regions import REGIONS
from reading.units import figure
from species.domain.entry import Entry, as_plain_data
from species.domain.explanations import listed
from species.domain.vocabulary import WHO

# Each field, with its name in a sentence and its unit.
WATCHED = {
    **{f"toxicity_{who}": (f"Toxicity to {who}", "") for who in WHO},
    "toxic_parts": ("The list of toxic parts", ""),
    "toxicity_severity": ("The severity of its poison", ""),
    "care_note": ("The note on its hazards", ""),
    "thorns": ("Having thorns", ""),
    "aggressive_roots": ("Having aggressive roots", ""),
    "height_max_m": ("Its greatest height", " m"),
    "spread_max_m": ("Its greatest spread", " m"),
    "rain_min_mm": ("The least rain that it prefers", " mm"),
    "rain_max_mm": ("The most rain that it prefers", " mm"),
    "rain_survival_min_mm": ("Its dry limit", " mm"),
    "rain_survival_max_mm": ("Its wet limit", " mm"),
    "lowest_winter_low_c": ("Its cold limit", " °C"),
    "summer_high_min_c": ("The coolest summer that it prefers", " °C"),
    "summer_high_max_c": ("The hottest summer that it prefers", " °C"),
    "highest_summer_high_c": ("Its heat limit", " °C"),
    "needs_winter_chill": ("Needing a cold winter", ""),
    "needs_groundwater": ("Needing groundwater", ""),
    "sun": ("Its light", ""),
    "soils": ("Its soil", ""),
    "ph_min": ("Its lowest pH", ""),
    "ph_max": ("Its highest pH", ""),
    "salt_tolerance": ("Its tolerance of salt", ""),
    "waterlogging_tolerance": ("Its tolerance of waterlogging", ""),
    "drought_tolerance": ("Its tolerance of drought", ""),
    "min_pot_litres": ("Its smallest pot", " litres"),
    "invasive_in": ("The list of places where it is invasive", ""),
}


def watched_facts(entry: Entry) -> dict[str, Any]:
    data = as_plain_data(entry)
    return {name: sorted(data[name]) if isinstance(data[name], list) else data[name] for name in WATCHED}


def corrections(seen: Mapping[str, Any], entry: Entry) -> list[str]:
    """`seen` holds the watched facts as the gardener last saw them. It lacks any that we began to watch later."""
    now = watched_facts(entry)
    return [
        f"{title} was {_in_words(seen[name], unit)}, and is now {_in_words(now[name], unit)}."
        for name, (title, unit) in WATCHED.items()
        if name in seen and seen[name] != now[name]
    ]


def _in_words(value: object, unit: str) -> str:
    match value:
        case None | "" | []:
            return "not recorded"
        case bool():
            return "“yes”" if value else "“no”"
        case int() | float():
            return f"{figure(value)}{unit}"
        case list():
            return f"“{listed(REGIONS.get(each) or each for each in value)}”"
    return f"“{value}”"
