"""The answer on a plant that the gardener named: its verdict, and what keeps it off the list."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from climate.domain.site import Site
from gardens.domain.plants import warnings_on
from recommendations.domain.shortfall import limiting_factor
from species.domain.conditions import Condition, missed_needs, site_under
from species.domain.crops import judge_crop, watered
from species.domain.entry import Entry
from species.domain.explanations import FACTOR_WORDS, listed
from species.domain.nativeness import is_invasive, is_native
from species.domain.objections import is_offered, objections
from species.domain.suitability import judge

Json = dict[str, Any]
# Of a group, such as the oaks, when none of them is offered.
MOST_EXPLAINED = 3
FOR_A_BED = "It is a crop, so it is for the planner and not for this list."


def worth_explaining(named: Sequence[Entry], site: Site, conditions: Sequence[Condition]) -> list[Entry]:
    """Those of one name's plants to give a verdict on."""
    offered = [entry for entry in named if is_offered(entry, site, conditions)]
    nearest = sorted(named, key=lambda entry: -judge(entry, site).fit)
    natives = [entry for entry in nearest if is_native(entry, site.location)]
    return (offered or natives or nearest)[:MOST_EXPLAINED]


def named_json(entry: Entry, site: Site, conditions: Sequence[Condition], substitutes: Sequence[Entry]) -> Json:
    verdict = judge(entry, site)
    reasons = objections(verdict, conditions)
    crop = judge_crop(entry, site) if entry.crop_kind and reasons else None
    if crop:
        verdict = judge(entry, watered(site))
        reasons = [*warnings_on(entry, site, conditions), *([crop.sowing.in_words] if crop.sowing else []), FOR_A_BED]
    native = is_native(entry, site.location)
    factor = verdict.limiting_factor if verdict.is_offered else limiting_factor(verdict)
    if is_invasive(entry, site.location):
        headline = "is invasive here"
    elif crop:
        is_unmet = crop.sowing and not crop.marks and any(missed_needs(conditions, entry, site))
        headline = crop.headline + ", but misses your conditions" * bool(is_unmet)
    elif factor in verdict.misfits:
        headline = f"is {FACTOR_WORDS[factor]}"
    elif not verdict.is_offered and factor:
        headline = f"would {'struggle' if verdict.viable else 'not live'} here: {FACTOR_WORDS[factor]}"
    elif not native:
        headline = f"can live here, but {'may not be' if native is None else 'is not'} native"
    elif reasons:
        headline = "can live here, but misses your conditions"
    elif doubts := _doubts(entry, site, conditions):
        headline = f"can live in this climate, but is {listed(doubts)}"
    else:
        headline = "suits your place"
    return {
        **_link(entry),
        "offered": not reasons,
        "viable": verdict.viable,
        "native": native,
        "limiting_factor": factor,
        "toxicity": entry.toxicity,
        "text": f"{entry.common_name} {headline}.",
        "reasons": reasons,
        "substitutes": [_link(each) for each in substitutes if reasons],
    }


def _doubts(entry: Entry, site: Site, conditions: Sequence[Condition]) -> list[str]:
    """Damp ground, a coast or a pot is only a wish when it is put vaguely, but it still describes the place."""
    ground = [replace(each, is_need=True) for each in conditions if each.kind in ("pots", "wetness", "salt")]
    return [FACTOR_WORDS[factor] for factor in judge(entry, site_under(ground, site)).misfits]


def _link(entry: Entry) -> Json:
    return {"slug": entry.slug, "common_name": entry.common_name, "botanical_name": entry.botanical_name}
