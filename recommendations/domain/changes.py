"""What differs between a saved search and the same search run again."""

from collections.abc import Iterator

from climate.domain.replies import SiteReply
from climate.domain.seasons import SEASON_NAMES
from recommendations.domain.replies import Recommendations, Result
from species.domain.labels import label, labels
from wording.messages import Message, Quantity, marked, message
from wording.units import Unit

_SITE_FIGURES: dict[str, tuple[str, Unit]] = {
    "annual_rain_mm": (marked("The yearly rain was {was}, and is now {now}."), "mm"),
    "winter_low_c": (marked("The winter low was {was}, and is now {now}."), "°C"),
    "summer_high_c": (marked("The summer high was {was}, and is now {now}."), "°C"),
}
_PLANT_FACTS = {
    "thorns": marked("{name}: what we know of its thorns has been corrected."),
    "aggressive_roots": marked("{name}: what we know of its roots has been corrected."),
    "height_m": marked("{name}: what we know of its height has been corrected."),
}


def changes_between(before: Recommendations, after: Recommendations) -> Iterator[Message]:
    if lost := [who for who in before.understood.guarded if who not in after.understood.guarded]:
        template = marked("Plants that are toxic to {who} were left out then, and are not left out now.")
        yield message("change.guards", template, who=labels(lost, "or"))
    yield from _site_changes(before.site, after.site)

    earlier = {plant.slug: (place, plant) for place, plant in enumerate(before.results, 1)}
    for place, plant in enumerate(after.results, 1):
        if plant.slug not in earlier:
            yield message("change.new", "{name} is new to the list.", name=plant.common_name)
            continue
        old_place, old = earlier.pop(plant.slug)
        if place != old_place:
            template = marked("{name} moved from number {was} to number {now}.")
            yield message("change.moved", template, name=plant.common_name, was=old_place, now=place)
        yield from _plant_changes(old, plant)
    for _, plant in earlier.values():
        yield message("change.gone", "{name} is no longer on the list.", name=plant.common_name)


def _site_changes(before: SiteReply, after: SiteReply) -> Iterator[Message]:
    for key, (template, unit) in _SITE_FIGURES.items():
        was, now = (Quantity(x, unit, written=f"{x} {unit}") for x in (getattr(before, key), getattr(after, key)))
        if was != now:
            yield message(f"change.{key}", template, was=was, now=now)
    if before.season != after.season:
        template = marked("The season was {was}, and is now {now}.")
        yield message("change.season", template, was=SEASON_NAMES[before.season], now=SEASON_NAMES[after.season])
    if after.degraded and not before.degraded:
        yield message("change.degraded", "Live weather could not be had this time.")
    elif before.degraded and not after.degraded:
        yield message("change.live", "Live weather is included this time.")


def _plant_changes(before: Result, after: Result) -> Iterator[Message]:
    name = after.common_name
    for who, now in after.toxicity:
        if now != (was := getattr(before.toxicity, who)):
            template = marked("{name}: toxicity to {who} was “{was}”, and is now “{now}”.")
            yield message("change.toxicity", template, name=name, who=label(who), was=label(was), now=label(now))
    for key, template in _PLANT_FACTS.items():
        if getattr(before, key) != getattr(after, key):
            yield message(f"change.{key}", template, name=name)
    # A search from before there were codes has them for its hazards alone. `_site_changes` speaks for the rest.
    is_coded = all(each.code != "kept" for each in before.cautions)
    known = [(each.code, each.params) for each in before.cautions]
    for caution in after.cautions if is_coded else after.hazards:
        if (caution.code, caution.params) not in known:
            yield message("change.caution", "{name} has a new caution. {caution}", name=name, caution=caution)
