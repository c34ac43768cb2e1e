"""Where an entry ranks for a question, as saved and as a curator has edited it."""

from dataclasses import dataclass, field, replace

from django.db import transaction

from climate.domain.site import Site
from language_models import encoder
from recommendations import finder
from recommendations.domain.replies import Result
from recommendations.domain.request import MAX_LIMIT, NOBODY, FinderRequest
from species.domain.conditions import Condition, site_under
from species.domain.entry import Entry
from species.domain.objections import objections
from species.domain.suitability import judge
from species.domain.vocabulary import Status
from species.models import Species
from wording.messages import Message, Param, joined, message


@dataclass(frozen=True)
class Standing:
    """`first` is what a gardener sees: each name, and whether it is this entry."""

    rank: int | None = None
    among: int = 0
    result: Result | None = None
    why: Param = ""
    first: list[tuple[str, bool]] = field(default_factory=list)


def standing(entry: Entry, request: FinderRequest, site: Site) -> Standing:
    """Of a stored entry, from the finder itself."""
    request = request.model_copy(update={"used_by": request.used_by or (NOBODY,)})
    reply, longest = (
        finder.recommend(request.model_copy(update={"limit": n}), site) for n in (request.limit, MAX_LIMIT)
    )
    # A longer list re-ranks more candidates, and may open differently from the one that gardeners get.
    results = reply.results + [result for result in longest.results if result not in reply.results]
    shown = [(result.common_name, result.slug == entry.slug) for result in reply.results]
    for rank, result in enumerate(results, 1):
        if result.slug == entry.slug:
            return Standing(rank, len(results), result, first=shown)
    conditions = [each.as_condition() for each in reply.understood.conditions]
    return Standing(why=_why_not(entry, conditions, site), first=shown)


@transaction.atomic
def standing_if_saved(species_id: int | None, edited: Entry, request: FinderRequest, site: Site) -> Standing:
    """Stores and embeds the edit as if published, asks the finder, and rolls it all back."""
    species = Species.objects.filter(pk=species_id or 0).first() or Species()
    edited = replace(edited, status=Status.PUBLISHED)
    species.take_from(edited)
    species.save()
    # As a query is, since this vector is never kept and the web server would otherwise have to load torch.
    stale = Species.objects.filter(pk=species.pk).with_stale_embedding()
    stale.update(embedding=encoder.encode_query(edited.description), embedding_model=encoder.model_name())
    result = standing(edited, request, site)
    transaction.set_rollback(True)
    return result


def _why_not(entry: Entry, conditions: list[Condition], site: Site) -> Message:
    if entry.status != Status.PUBLISHED:
        return message("trial.status", "Its status is {status}.", status=str(entry.status))
    if reasons := objections(judge(entry, site_under(conditions, site)), conditions):
        return joined(reasons)
    if not Species.objects.comparable().filter(slug=entry.slug).exists():
        return message("trial.unindexed", "Its description has not been embedded yet.")
    return message("trial.outranked", "It could grow there, but at least {most} others rank above it.", most=MAX_LIMIT)
