"""The finder: understand, augment, retrieve, re-rank, and explain what is missing."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from climate.domain.replies import site_reply
from climate.domain.site import Site
from language_models import encoder
from recommendations import retrieval
from recommendations.domain import augmentation, ranking, shortfall
from recommendations.domain.brief import Brief, brief_for, understood
from recommendations.domain.relaxing import relaxations
from recommendations.domain.replies import Method, NamedPlant, Recommendations
from recommendations.domain.request import FinderRequest
from recommendations.domain.understanding.eaten import call_for
from recommendations.domain.understanding.reading import Reading, understand
from species import memory, plant_names
from species.domain.conditions import site_under
from species.models import Species
from species.services import substitutes_for
from wording.messages import message

WHO_USES_IT = message(
    "finder.who_uses_it",
    "We could not read the question, or part of it, and offer nothing until we know whom a plant must not poison. "
    "Who uses the garden? Give “used_by”: any of children, cats, dogs, horses and livestock, or nobody.",
)
ADVICE_NOTICE = message(
    "finder.notice",
    "This is no substitute for local forestry advice. Ask a forester or a native-plant nursery before you dig.",
)


def read(question: str) -> Reading:
    return understand(question, plant_names.current())


def recommend(request: FinderRequest, given_site: Site, reading: Reading | None = None) -> Recommendations:
    """`reading` is the query's, from a caller that has had to read it already."""
    reading = reading or read(request.query)
    brief = brief_for(request, reading, plant_names.current().titles)
    site = site_under(brief.conditions, given_site)
    best = [] if brief.asks_who else choose(brief, site, request.limit, request.min_similarity)
    why, removed, offers = WHO_USES_IT if brief.asks_who else None, [], []
    if len(best) < request.limit and not brief.asks_who:
        natives = retrieval.natives_of(site)
        entries = memory.entries(natives)
        removed = shortfall.removals(entries, site, brief.conditions)
        unindexed = len(entries) - natives.comparable().count()
        why = shortfall.why_so_few(len(entries), site, removed, len(best), unindexed=unindexed)
        offers = relaxations(entries, given_site, brief.conditions)
    return Recommendations(
        urgent=call_for(reading.eaters, site.location.country),
        query=request.query,
        site=site_reply(site),
        augmented_query=augmentation.augmented_query(request.query, site),
        understood=understood(brief, reading, given_site, site),
        asks_for="used_by" if brief.asks_who else None,
        named=[] if brief.asks_who else list(_named(brief, site)),
        results=[candidate.as_result(brief.conditions) for candidate in best],
        message=why,
        removed=removed,
        relaxations=offers,
        method=Method(
            encoder=encoder.model_name(),
            encoded_words=brief.text,
            site_text_weight=ranking.SITE_TEXT_WEIGHT,
            similarity_weight=ranking.SIMILARITY_WEIGHT,
            suitability_weight=ranking.SUITABILITY_WEIGHT,
        ),
        notice=ADVICE_NOTICE,
    )


def choose(
    brief: Brief,
    site: Site,
    limit: int,
    min_similarity: float | None = None,
    site_weight: float = ranking.SITE_TEXT_WEIGHT,
) -> list[ranking.Candidate]:
    """`site` is already as the brief's conditions describe it."""
    named = brief.slugs_of("plant", "like_plant")
    models = list(Species.objects.published().comparable().filter(slug__in=named)) if named else []
    vector = ranking.query_vector(
        encoder.encode_query(brief.text),
        encoder.encode_query(augmentation.site_text(site)),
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


def _named(brief: Brief, site: Site) -> Iterator[NamedPlant]:
    slugs = brief.slugs_of("plant", "like_plant") - (brief.slugs_of("not_plant") & brief.slugs_of("like_plant"))
    entries = memory.entries(Species.objects.filter(slug__in=slugs)) if slugs else []
    for condition in brief.conditions:
        if condition.kind == "plant" or (condition.kind == "like_plant" and len(condition.values) == 1):
            own = [entry for entry in entries if entry.slug in condition.values]
            for verdict in shortfall.worth_explaining(own, site, brief.conditions):
                yield shortfall.named_plant(verdict, brief.conditions, substitutes_for(verdict.entry))
