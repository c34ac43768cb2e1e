"""The answer on a plant that the gardener named: its verdict, and what keeps it off the list."""

from collections.abc import Sequence
from dataclasses import replace

from climate.domain.site import Site
from gardens.domain.plants import crop_warnings
from recommendations.domain.replies import NamedPlant
from recommendations.domain.shortfall import limiting_factor
from species.domain.conditions import Condition, missed_needs, site_under
from species.domain.crops import CropVerdict, judge_crop, watered
from species.domain.entry import Entry
from species.domain.labels import FACTOR_WORDS
from species.domain.nativeness import is_invasive, is_native
from species.domain.objections import is_offered, objections
from species.domain.replies import PlantName, Toxicities
from species.domain.suitability import Verdict, judge
from wording.messages import Message, listed, marked, message

# Of a group, such as the oaks, when none of them is offered.
MOST_EXPLAINED = 3
FOR_A_BED = message("named.for_a_bed", "It is a crop, so it is for the planner and not for this list.")


def worth_explaining(named: Sequence[Entry], site: Site, conditions: Sequence[Condition]) -> list[Verdict]:
    """Those of one name's plants to give a verdict on."""
    verdicts = [judge(entry, site) for entry in named]
    offered = [each for each in verdicts if not objections(each, conditions)]
    nearest = sorted(verdicts, key=lambda each: -each.fit)
    natives = [each for each in nearest if is_native(each.entry, site.location)]
    return (offered or natives or nearest)[:MOST_EXPLAINED]


def named_plant(verdict: Verdict, conditions: Sequence[Condition], substitutes: Sequence[Entry]) -> NamedPlant:
    entry, site = verdict.entry, verdict.site
    reasons = objections(verdict, conditions)
    crop = judge_crop(entry, site) if entry.crop_kind and reasons else None
    if crop:
        verdict = judge(entry, watered(site))
        sowing = [crop.sowing.in_words] if crop.sowing else []
        reasons = [*crop_warnings(crop, entry, site, conditions), *sowing, FOR_A_BED]
    if is_invasive(entry, site.location):
        text = message("named.invasive", "{name} is invasive here.", name=entry.common_name)
    elif crop:
        text = _crop_headline(crop, entry.common_name, is_missed=bool(missed_needs(conditions, entry, site)))
    else:
        text = _headline(verdict, conditions, is_missed=bool(reasons))
    return NamedPlant(
        **dict(_name_of(entry)),
        offered=not reasons,
        viable=verdict.viable,
        native=is_native(entry, site.location),
        limiting_factor=limiting_factor(verdict),
        toxicity=Toxicities(**entry.toxicity),
        text=text,
        reasons=reasons,
        substitutes=[_name_of(each) for each in substitutes if reasons and is_offered(each, site, conditions)],
    )


def _crop_headline(crop: CropVerdict, name: str, *, is_missed: bool) -> Message:
    if is_missed and crop.sowing and not crop.marks:
        return message(
            "named.crop_misses", "{name} {fares}, but misses your conditions.", name=name, fares=crop.headline
        )
    return message("named.crop", "{name} {fares}.", name=name, fares=crop.headline)


def _headline(verdict: Verdict, conditions: Sequence[Condition], *, is_missed: bool) -> Message:
    name, factor = verdict.entry.common_name, limiting_factor(verdict)
    if factor in verdict.misfits:
        return message("named.misfit", "{name} is {why}.", name=name, why=FACTOR_WORDS[factor])
    if factor and not verdict.viable:
        return message("named.dies", "{name} would not live here: {why}.", name=name, why=FACTOR_WORDS[factor])
    if factor and not verdict.is_offered:
        return message("named.struggles", "{name} would struggle here: {why}.", name=name, why=FACTOR_WORDS[factor])
    if (native := is_native(verdict.entry, verdict.site.location)) is None:
        return message("named.maybe_native", "{name} can live here, but may not be native.", name=name)
    if not native:
        return message("named.not_native", "{name} can live here, but is not native.", name=name)
    if is_missed:
        return message("named.misses", "{name} can live here, but misses your conditions.", name=name)
    # Damp ground, a coast or a pot is only a wish when it is put vaguely, but it still describes the place.
    ground = [replace(each, is_need=True) for each in conditions if each.kind in ("pots", "wetness", "salt")]
    if doubts := judge(verdict.entry, site_under(ground, verdict.site)).misfits:
        template = marked("{name} can live in this climate, but is {why}.")
        return message("named.doubted", template, name=name, why=listed(FACTOR_WORDS[each] for each in doubts))
    return message("named.suits", "{name} suits your place.", name=name)


def _name_of(entry: Entry) -> PlantName:
    return PlantName.model_validate(entry, from_attributes=True)
