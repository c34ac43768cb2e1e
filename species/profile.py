"""An entry in a gardener's words, for its page. A fact that is not known is empty."""

from collections.abc import Iterable, Mapping

from django.utils.translation import gettext as _

from climate.domain.regions import REGIONS
from reading.prose import prose
from species.domain.entry import Entry
from species.domain.labels import label, labels
from species.domain.sources import MODEL_COMPILED, citation
from species.domain.vocabulary import FactGroup, Lifespan, in_words
from wording.messages import Param, Quantity, marked, message
from wording.units import Unit

Facts = dict[str, Param | None]
GROUP_TITLES = {
    FactGroup.NAMES: marked("Names"),
    FactGroup.SHAPE: marked("Size and shape"),
    FactGroup.CLIMATE: marked("Climate"),
    FactGroup.GROUND: marked("Light, water and soil"),
    FactGroup.RANGE: marked("Where it belongs"),
    FactGroup.CARE: marked("Toxicity and hazards"),
    FactGroup.GIVES: marked("Roles, uses and seasons"),
    FactGroup.GROWING: marked("Growing"),
}
_NATIVE_IN = {"IN": marked("Native in India"), "US": marked("Native in the United States")}
_LIFESPANS = {
    Lifespan.SHORT: message("life.short", "under 20 years"),
    Lifespan.MEDIUM: message("life.medium", "20 to 60 years"),
    Lifespan.LONG: message("life.long", "over 60 years"),
}
YES_OR_NO = {True: message("fact.yes", "yes"), False: message("fact.no", "no"), None: None}


def _known(value: str) -> Param | None:
    return None if value == "unknown" else label(value)


def _span(low: float | None, high: float | None, unit: Unit | None = None) -> Param | None:
    if low is not None and high is not None and low != high:
        return Quantity(low, unit, high) if unit else message("span.between", "{low}–{high}", low=low, high=high)
    if (end := high if low is None else low) is None:
        return None
    figure = Quantity(end, unit) if unit else end
    if high is None:
        return message("span.from", "From {low}", low=figure)
    return message("span.up_to", "Up to {high}", high=figure) if low is None else figure


def shape(entry: Entry) -> Facts:
    leaves = {True: label("evergreen"), False: message("fact.not_evergreen", "not evergreen"), None: None}
    return {
        _("Height"): _span(entry.height_min_m, entry.height_max_m, "m"),
        _("Spread"): _span(entry.spread_min_m, entry.spread_max_m, "m"),
        _("Growth"): _known(entry.growth_rate),
        _("Leaves"): leaves[entry.evergreen],
        _("Life"): _LIFESPANS.get(entry.lifespan) or _known(entry.lifespan),
        _("Flowers"): labels(entry.flower_colours, "or"),
    }


def ground(entry: Entry) -> Facts:
    pot = message("fact.no_pot", "Not known to suit one")
    if entry.min_pot_litres:
        pot = message("fact.pot", "{size} or more", size=Quantity(entry.min_pot_litres, "litres"))
    return {
        _("Light"): labels(entry.sun, "or"),
        _("Need for water"): _known(entry.water_demand),
        **({_("In a dry climate"): message("fact.by_water", "Only by water")} if entry.needs_groundwater else {}),
        _("Soil"): labels(entry.soils, "or"),
        _("Soil pH"): _span(entry.ph_min, entry.ph_max),
        _("Drought tolerance"): _known(entry.drought_tolerance),
        _("Flood tolerance"): _known(entry.waterlogging_tolerance),
        _("Salt tolerance"): _known(entry.salt_tolerance),
        _("Elevation"): _span(entry.elevation_min_m, entry.elevation_max_m, "m"),
        _("In a pot"): pot,
    }


def gives(entry: Entry) -> Facts:
    return {
        _("Roles"): labels(entry.ecological_roles),
        _("Wildlife"): labels(entry.wildlife),
        _("Uses"): labels(entry.uses),
        _("Resists browsing"): YES_OR_NO[entry.resists_browsing],
    }


def bed(entry: Entry) -> Facts:
    """For a crop."""
    side, days = entry.footprint_ft or 1, _span(entry.days_to_harvest_min, entry.days_to_harvest_max)
    room = message("fact.per_cell", "{plants} to a square foot", plants=entry.plants_per_cell or 1)
    return {
        _("Room"): message("fact.footprint", "{side} × {side} ft a plant", side=side) if side > 1 else room,
        _("First harvest"): days and message("fact.days", "{days} days", days=days),
        _("Frost"): _known(entry.frost_tenderness),
        _("Sown in India"): labels(entry.sowing_seasons, "or"),
        _("Rotation family"): in_words(entry.rotation_family),
    }


def growing(entry: Entry) -> Facts:
    return {
        _("Spacing"): _span(entry.spacing_m, entry.spacing_m, "m"),
        _("Raising it"): prose(entry.propagation),
        _("Its first year"): prose(entry.first_year_care),
    }


def belonging(entry: Entry, country_names: Mapping[str, str]) -> Facts:
    facts: Facts = {
        _(title): places(states, country_names)
        for country, title in _NATIVE_IN.items()
        if (states := [code for code in entry.native_regions if code[:2] == country])
    }
    abroad = [code for code in entry.native_countries if not any(r[:2] == code for r in entry.native_regions)]
    others = ((_("Also native to") if facts else _("Native to"), abroad), (_("Introduced in"), entry.introduced_in))
    facts |= {title: places(codes, country_names) for title, codes in others if codes}
    if entry.invasive_in or entry.introduced_in:
        nowhere = message("fact.nowhere", "No place that we have recorded")
        facts[_("Invasive in")] = places(entry.invasive_in, country_names) or nowhere
    return facts or {_("Native to"): None}


def places(codes: Iterable[str], country_names: Mapping[str, str]) -> str:
    return ", ".join(sorted(REGIONS.get(code) or country_names.get(code, code) for code in codes))


def citations(entry: Entry) -> dict[str, list[tuple[str | None, str]]]:
    """Each source and its facts, by group. The model is None, and last, since its part is usually "the rest"."""
    return {
        _(title): [
            (None if source == MODEL_COMPILED else citation(source), in_words(cited[source]))
            for source in sorted(cited, key=lambda source: source == MODEL_COMPILED)
        ]
        for group, title in GROUP_TITLES.items()
        if (cited := entry.sources.get(group))
    }
