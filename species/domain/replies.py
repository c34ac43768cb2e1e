"""A verdict as JSON. Commands print it, pages draw it, and history keeps it."""

from math import isinf
from typing import Any

from species.domain.bands import Band
from species.domain.entry import Entry
from species.domain.explanations import explain, hazards_of
from species.domain.nativeness import is_native
from species.domain.sources import MODEL_COMPILED, citation
from species.domain.stress import stress_test
from species.domain.suitability import Comparison, Verdict, bands_of
from species.domain.vocabulary import LANGUAGES, Lifespan

Json = dict[str, Any]


def plant_json(entry: Entry, *, is_reviewed: bool) -> Json:
    """What is true of a published plant wherever it grows."""
    rain, summer, winter = bands_of(entry)
    return {
        **_facts_json(entry, is_reviewed),
        "planting_months": list(entry.planting_months),
        "ranges": {
            "rain_mm": _edges(rain),
            "winter_low_c": None if entry.lifespan == Lifespan.ANNUAL else _edges(winter),
            "summer_high_c": _edges(summer),
        },
        "hazards": list(hazards_of(entry)),
    }


def _facts_json(entry: Entry, is_reviewed: bool) -> Json:
    cited = dict.fromkeys(source for group in entry.sources.values() for source in group)
    return {
        "slug": entry.slug,
        "botanical_name": entry.botanical_name,
        "common_name": entry.common_name,
        "family": entry.family,
        "local_names": [{**vars(name), "language_name": LANGUAGES[name.language]} for name in entry.local_names],
        "description": entry.description,
        "form": entry.form,
        "height_m": [entry.height_min_m, entry.height_max_m],
        "spread_m": [entry.spread_min_m, entry.spread_max_m],
        "evergreen": entry.evergreen,
        "growth_rate": entry.growth_rate,
        "lifespan": entry.lifespan,
        "sun": list(entry.sun),
        "soils": list(entry.soils),
        "water_demand": entry.water_demand,
        "uses": list(entry.uses),
        "wildlife": list(entry.wildlife),
        "tolerance": {
            "drought": entry.drought_tolerance,
            "waterlogging": entry.waterlogging_tolerance,
            "salt": entry.salt_tolerance,
        },
        "flower_colours": list(entry.flower_colours),
        "flowering_months": list(entry.flowering_months),
        "fruiting_months": list(entry.fruiting_months),
        "spacing_m": entry.spacing_m,
        "first_year_care": entry.first_year_care,
        "toxicity": entry.toxicity,
        "thorns": entry.thorns,
        "aggressive_roots": entry.aggressive_roots,
        "origin_note": entry.origin_note,
        "sources": sorted(citation(source) for source in cited if source != MODEL_COMPILED),
        "model_compiled": MODEL_COMPILED in cited,
        "reviewed": is_reviewed,
    }


def verdict_json(verdict: Verdict, *, is_reviewed: bool) -> Json:
    """Whole in itself, so that a saved search reads the same after the entry has changed or gone."""
    entry = verdict.entry
    return {
        **_facts_json(entry, is_reviewed),
        "planting_months": list(verdict.planting_months),
        "viable": verdict.viable,
        "marginal": verdict.viable and not verdict.is_offered,
        "native": is_native(entry, verdict.site.location),
        "suitability": round(verdict.suitability, 4),
        "limiting_factor": verdict.limiting_factor,
        "stress_test": stress_test(verdict),
        "scores": {
            "rain": round(verdict.rain_score, 4),
            "temperature": round(verdict.temperature_score, 4),
            "month": verdict.month_score,
            "sun": verdict.sun_score,
            "soil": verdict.soil_score,
            "fit": round(verdict.fit, 4),
        },
        "ranges": {
            "rain_mm": _range_json(verdict.rain),
            "winter_low_c": verdict.winter and _range_json(verdict.winter),
            "summer_high_c": _range_json(verdict.summer),
        },
        **vars(explain(verdict)),
    }


def _range_json(comparison: Comparison) -> Json:
    return {"site": comparison.value, **_edges(comparison.band)}


def _edges(band: Band) -> Json:
    return {name: None if isinf(value) else round(value, 1) for name, value in vars(band).items()}
