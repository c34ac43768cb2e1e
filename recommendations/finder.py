"""The finder: understand, augment, retrieve, re-rank, and explain what is missing."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from typing import Any

from pydantic_core import from_json, to_json

from climate.domain.replies import site_json
from climate.domain.site import Site
from language_models import encoder
from recommendations import plant_names, retrieval
from recommendations.domain import augmentation, ranking, shortfall, why_not
from recommendations.domain.brief import Brief, brief_for, understood_json
from recommendations.domain.relaxing import relaxations
from recommendations.domain.request import FinderRequest
from recommendations.domain.understanding.eaten import whom_to_call
from species import memory
from species.domain.conditions import site_under
from species.domain.objections import is_offered
from species.domain.replies import verdict_json
from species.models import Species
from species.services import substitutes_for

Json = dict[str, Any]

# About 25 KB each, for five plants.
REPLIES_KEPT = 256
WHO_USES_IT = (
    "We could not read the question, or part of it, and offer nothing until we know whom a plant must not poison. "
    "Who uses the garden? Give “used_by”: any of children, cats, dogs, horses and livestock, or nobody."
)
ADVICE_NOTICE = (
    "This is no substitute for local forestry advice. Ask a forester or a native-plant nursery before you dig."
)


def recommend(request: FinderRequest, given_site: Site) -> Json:
    """A reply follows from the request, the site and the catalogue alone, so a repeated one is worked out once."""
    asked = _Asked(request.model_dump_json(), request)
    with memory.one_stamp() as stamp:
        reply: Json = from_json(_kept_reply(asked, given_site, stamp, encoder.model_name()))
    return reply


@dataclass(frozen=True)
class _Asked:
    """Compared as text, because conditions that are equal can still be worded differently."""

    text: str
    request: FinderRequest = field(compare=False)


@lru_cache(maxsize=REPLIES_KEPT)
def _kept_reply(asked: _Asked, site: Site, stamp: memory.Stamp, model: str) -> bytes:
    return to_json(_reply(asked.request, site))


def _reply(request: FinderRequest, given_site: Site) -> Json:
    brief = brief_for(request, plant_names.current())
    site = site_under(brief.conditions, given_site)
    best = [] if brief.asks_who else choose(brief, site, request.limit, request.min_similarity)
    missing: Json = {"message": WHO_USES_IT if brief.asks_who else None, "removed": [], "relaxations": []}
    if len(best) < request.limit and not brief.asks_who:
        missing = _shortfall(brief, given_site, len(best))
    return {
        "urgent": whom_to_call(request.query, site.location.country),
        "query": request.query,
        "site": site_json(site),
        "augmented_query": augmentation.augmented_query(request.query, site),
        "understood": understood_json(brief, given_site),
        "asks_for": "used_by" if brief.asks_who else None,
        "named": [] if brief.asks_who else list(_named(brief, site)),
        "results": [
            {
                **verdict_json(candidate.verdict, is_reviewed=candidate.is_reviewed),
                **ranking.wishes_json(candidate.verdict, brief.conditions),
                "similarity": round(candidate.similarity, 4),
                "adjustment": round(candidate.adjustment, 4),
                "score": round(candidate.score, 4),
            }
            for candidate in best
        ],
        **missing,
        "method": {
            "encoder": encoder.model_name(),
            "encoded_words": brief.text,
            "site_text_weight": ranking.SITE_TEXT_WEIGHT,
            "similarity_weight": ranking.SIMILARITY_WEIGHT,
            "suitability_weight": ranking.SUITABILITY_WEIGHT,
        },
        "notice": ADVICE_NOTICE,
    }


def choose(
    brief: Brief,
    site: Site,
    limit: int,
    min_similarity: float | None = None,
    site_weight: float = ranking.SITE_TEXT_WEIGHT,
) -> list[ranking.Candidate]:
    """`site` is already as the brief's conditions describe it."""
    named = _slugs(brief, "plant", "like_plant")
    models = list(Species.objects.published().comparable().filter(slug__in=named)) if named else []
    vector = ranking.query_vector(
        encoder.encode_query(brief.text),
        encoder.encode_shared(augmentation.site_text(site)),
        [model.embedding for model in models if model.embedding is not None],
        site_weight,
    )
    substitutes = {slug for model in models for slug in model.native_substitutes}
    species, wanted = retrieval.eligible(site, brief.conditions), ranking.candidates_wanted(limit)

    found: dict[str, ranking.Candidate] = {}
    for among in (species, *([species.filter(slug__in={*named, *substitutes})] if named else [])):
        nearest = retrieval.nearest_offered(among, vector, site, min_similarity, wanted, brief.conditions)
        found |= {candidate.verdict.entry.slug: candidate for candidate in islice(nearest, wanted)}
    adjusted = (
        replace(each, adjustment=ranking.adjustment(each.verdict, brief.conditions, substitutes))
        for each in found.values()
    )
    return ranking.rank(adjusted, limit, brief.values_of("form"))


def _slugs(brief: Brief, *kinds: str) -> set[str]:
    return {slug for condition in brief.conditions if condition.kind in kinds for slug in condition.values}


def _named(brief: Brief, site: Site) -> Iterator[Json]:
    slugs = _slugs(brief, "plant", "like_plant")
    entries = memory.entries(Species.objects.filter(slug__in=slugs)) if slugs else []
    replaced = _slugs(brief, "not_plant") & _slugs(brief, "like_plant")
    for condition in brief.conditions:
        if condition.kind == "plant" or (condition.kind == "like_plant" and len(condition.values) == 1):
            own = [entry for entry in entries if entry.slug in condition.values and entry.slug not in replaced]
            for entry in why_not.worth_explaining(own, site, brief.conditions):
                usable = [each for each in substitutes_for(entry) if is_offered(each, site, brief.conditions)]
                yield why_not.named_json(entry, site, brief.conditions, usable)


def _shortfall(brief: Brief, given_site: Site, shown: int) -> Json:
    site = site_under(brief.conditions, given_site)
    natives = retrieval.natives_of(site)
    entries = memory.entries(natives)
    removed = shortfall.removals(entries, site, brief.conditions)
    unindexed = len(entries) - natives.comparable().count()
    return {
        "message": shortfall.why_so_few(entries, site, removed, shown, unindexed=unindexed),
        "removed": removed,
        "relaxations": relaxations(entries, given_site, brief.conditions),
    }
