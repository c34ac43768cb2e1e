"""Verdicts side by side. They are read from replies, so that a saved search compares as it was."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from common.voices import said
from species.domain.labels import FACTOR_WORDS, label, labels
from species.domain.replies import JudgedPlant
from species.domain.suitability import Factor
from species.domain.vocabulary import Toxicity
from species.profile import YES_OR_NO
from wording.messages import Message, Months, Param, Quantity, message

MOST_COMPARED = 4
_A_LITTLE: dict[Factor | None, Message] = {
    Factor.TOO_DRY: message("fit.dry", "will live, though a little dry"),
    Factor.TOO_WET: message("fit.wet", "will live, though a little wet"),
    Factor.TOO_COLD: message("fit.cold", "will live, though a little cold"),
    Factor.TOO_HOT: message("fit.hot", "will live, though a little hot"),
}
_LEAVES = {True: label("evergreen"), False: label("deciduous"), None: None}
# What it says, and whether that is a danger.
Cell = tuple[Param | None, bool]


def _fit(plant: JudgedPlant) -> Message:
    factor = plant.limiting_factor
    if factor and not plant.viable:
        return message("fit.fails", "would not live: {factor}", factor=FACTOR_WORDS[factor])
    if factor and plant.marginal:
        return message("fit.marginal", "would struggle: {factor}", factor=FACTOR_WORDS[factor])
    return _A_LITTLE.get(factor) or message("fit.lives", "will live")


def _season(months: Sequence[int]) -> Param:
    return _("all year") if len(months) == 12 else Months(tuple(months))


def _column(plant: JudgedPlant) -> dict[str, Param | None]:
    rain = plant.ranges.rain_mm
    return {
        _("At your place"): _fit(plant),
        _("Native there"): YES_OR_NO[plant.native],
        _("Stress test"): plant.stress_test.text if plant.stress_test else _("not tested"),
        _("Kind"): label(plant.form),
        _("Height"): Quantity(plant.height_m[0], "m", plant.height_m[1]),
        _("Spread"): Quantity(plant.spread_m[0], "m", plant.spread_m[1]),
        _("Growth"): label(plant.growth_rate),
        _("Leaves"): _LEAVES[plant.evergreen],
        _("Light"): labels(plant.sun, "or"),
        _("Soil"): labels(plant.soils, "or"),
        _("Rain it prefers"): Quantity(rain.low or 0, "mm", rain.high),
        _("Drought tolerance"): label(plant.tolerance.drought),
        _("Flood tolerance"): label(plant.tolerance.waterlogging),
        _("Flowers"): labels(plant.flower_colours, "or"),
        _("In flower"): _season(plant.flowering_months),
        _("In fruit"): _season(plant.fruiting_months),
        _("Wildlife"): labels(plant.wildlife),
        _("Uses"): labels(plant.uses),
        _("When to plant"): Months(tuple(plant.planting_months)) if plant.planting_months else _("not here"),
        **{_("Toxicity to %(who)s") % {"who": said(label(who))}: label(level) for who, level in plant.toxicity},
        _("Thorns"): YES_OR_NO[plant.thorns],
        _("Aggressive roots"): YES_OR_NO[plant.aggressive_roots],
    }


def rows_of(plants: Sequence[JudgedPlant]) -> dict[str, list[Cell]]:
    """What is not known is empty."""
    columns, toxic = [_column(plant) for plant in plants], label(Toxicity.TOXIC)
    return {title: [(each[title], each[title] == toxic) for each in columns] for title in columns[0]}
