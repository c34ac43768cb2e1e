"""Filters in SQL first, then orders by similarity. Filtering afterwards would leave few of the nearest standing."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from django.db.models import Q
from pgvector.django import CosineDistance

from climate.domain.site import Site
from language_models.encoder import Vector
from recommendations.domain.ranking import Candidate
from species import memory
from species.domain.conditions import Condition, missed_needs
from species.domain.suitability import Verdict, judge, winter_low_felt
from species.domain.traits import GROUP_FORMS
from species.domain.vocabulary import Lifespan, Toxicity
from species.models import Species, SpeciesQuerySet

PAGES_A_SCAN = 10
SITES_KEPT = 32


def natives_of(site: Site) -> SpeciesQuerySet:
    return Species.objects.native_to(site.location.region).defer("embedding")


def eligible(site: Site, conditions: Sequence[Condition] = ()) -> SpeciesQuerySet:
    """Drops only what the verdict or a need would certainly refuse. They have the last word."""
    climate = site.climate
    species = natives_of(site).comparable().filter(*(_could_meet(each) for each in conditions if each.filters))
    if site.in_pots:
        species = species.filter(min_pot_litres__isnull=False)
    if not site.is_watered:
        species = species.exclude(rain_survival_min_mm__gt=climate.annual_rain_mm)
    past_a_limit = (
        Q(rain_survival_max_mm__lt=climate.annual_rain_mm)
        | Q(lowest_winter_low_c__gte=winter_low_felt(site))
        | Q(highest_summer_high_c__lt=climate.summer_high_c)
    )
    return species.filter(~past_a_limit | Q(lifespan=Lifespan.ANNUAL))


def _could_meet(need: Condition) -> Q:
    """For the needs that remove most."""
    match need.kind:
        case "form" if GROUP_FORMS.keys().isdisjoint(need.values):
            return Q(form__in=need.values)
        case "not_form":
            return ~Q(form__in=need.values)
        case "toxicity":
            return Q(*((f"toxicity_{who}", Toxicity.NONE_REPORTED) for who in need.values))
        case "max_height_m":
            return Q(height_max_m__lte=need.amount)
        case "leaves":
            return Q(evergreen=need.values == ("evergreen",))
    return Q()


def nearest_offered(
    species: SpeciesQuerySet,
    vector: Vector,
    site: Site,
    min_similarity: float | None,
    page_size: int,
    conditions: Sequence[Condition] = (),
) -> Iterator[Candidate]:
    """Those that pass the floor and the needs, most similar first. It reads on only as far as the caller does."""
    verdicts = _verdicts_at(site, memory.stamp())
    for page in _nearest_keys(species, vector, page_size):
        for key, (entry, is_reviewed) in memory.recall(list(page)).items():
            similarity = 1 - page[key]
            if min_similarity is not None and similarity < min_similarity:
                return
            if key not in verdicts:
                verdicts[key] = judge(entry, site)
            if verdicts[key].is_offered and not missed_needs(conditions, entry, site):
                yield Candidate(verdicts[key], similarity, is_reviewed)


@lru_cache(maxsize=SITES_KEPT)
def _verdicts_at(site: Site, stamp: memory.Stamp) -> dict[int, Verdict]:
    """A gardener asks many questions of one garden."""
    return {}


def _nearest_keys(species: SpeciesQuerySet, vector: Vector, page_size: int) -> Iterator[dict[int, float]]:
    """Pages of keys with their distances. Each query scans every eligible vector, so one fetches many pages."""
    ordered = species.annotate(distance=CosineDistance("embedding", vector)).order_by("distance", "botanical_name")
    start, end = 0, PAGES_A_SCAN * page_size
    while True:
        rows = list(ordered.values_list("pk", "distance")[start:end])
        yield from (dict(rows[first : first + page_size]) for first in range(0, len(rows), page_size))
        if len(rows) < end - start:
            return
        start, end = end, PAGES_A_SCAN * end
