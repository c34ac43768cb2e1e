"""Converts a figure to the unit that its fact is kept in, or says why it cannot be kept."""

from math import isfinite

from advisor.domain.facts import FACTS, RATING_OF, Number
from advisor.domain.reading.figures import Figure
from reading.inputs import refusal
from reading.quantities import METRES
from wording.messages import Message, Param, Quantity, marked, message

CARBON, RAIN, PH = "soil_organic_carbon_pct", "annual_rain_mm", "soil_ph"
KEY_OF = {"carbon": CARBON, "matter": CARBON, "rain": RAIN, "ph": PH}
# The van Bemmelen factor, by which laboratories turn one into the other.
MATTER_PER_CARBON = 1.724
_WITH_UNIT = {
    "%": marked("{figure}%"),
    "g/kg": marked("{figure} g/kg"),
    "cm": marked("{figure} cm"),
    "m": marked("{figure} m"),
    "in": marked("{figure} inches"),
    "ft": marked("{figure} feet"),
}


def measure(subject: str, figure: Figure) -> tuple[float, tuple[Message, ...]]:
    """Its value, and notes on how it was converted. Raises InputError for a figure that cannot be right."""
    key, unit = KEY_OF[subject], figure.unit
    ends = tuple(end.read(is_large=key == RAIN and unit in (None, "mm")) for end in figure.ends)
    if not all(map(isfinite, ends)):
        raise refusal("figure.unreadable", "“{figure}” is not a number that I can read.", figure=figure.typed[:20])
    if unit == "stock":
        raise refusal("figure.carbon_unit", "I need organic carbon as a percentage or in g/kg, not in that unit.")
    value, notes = sum(ends) / len(ends), []
    if len(ends) > 1:
        template = marked("I took the middle of {low} and {high}, which is {middle}.")
        notes.append(_note("figure.middle", template, low=ends[0], high=ends[1], middle=value))
    if key == RAIN:
        given, value = _with_unit(_shown(value), unit), round(value * (METRES[unit or "mm"] * 1000), 0)
        if unit not in (None, "mm"):
            notes.append(message("figure.rain", "{given} of rain is {mm} mm.", given=given, mm=_shown(value)))
    if unit == "g/kg":
        notes.append(_note("figure.grams", marked("{grams} g/kg is {percent}%."), grams=value, percent=value / 10))
        value /= 10
    if subject == "matter":
        matter, value = value, round(value / MATTER_PER_CARBON, 2)
        template = marked("I converted {matter}% organic matter to {carbon}% organic carbon, dividing by {factor}.")
        notes.append(_note("figure.matter", template, matter=matter, carbon=value, factor=MATTER_PER_CARBON))
    _check(subject, unit, ends, value)
    if figure.bound:
        value = _within(key, value, figure.bound)
        template = marked("You gave a limit rather than a figure, so I used {value}.")
        notes.append(message("figure.limit", template, value=FACTS[key].words(value)))
    return round(value, 4) + 0.0, tuple(notes)


def _shown(value: float) -> float:
    return float(f"{value:g}")


def _note(code: str, template: str, **figures: float) -> Message:
    return Message(code, template, {name: _shown(value) for name, value in figures.items()})


def _with_unit(figure: Param, unit: str | None) -> Param:
    return Message(f"figure.in_{unit}", _WITH_UNIT[unit], {"figure": figure}) if unit in _WITH_UNIT else figure


def _check(subject: str, unit: str | None, ends: tuple[float, ...], value: float) -> None:
    fact = FACTS[KEY_OF[subject]]
    assert isinstance(fact, Number)
    most = round(100 / MATTER_PER_CARBON, 2) if subject == "matter" else fact.most
    if min(ends) >= 0 and fact.least <= value <= most:
        return
    unit = unit or fact.unit
    given: list[Param] = [f"{end:,.10g}" for end in ends]
    if unit == "mm":
        given = [Quantity(end, "mm", is_bare=True, written=f"{end:,.10g}") for end in ends[:-1]]
        given.append(Quantity(ends[-1], "mm", written=f"{ends[-1]:,.10g} mm"))
    figure = message("figure.range", "{low} to {high}", low=given[0], high=given[1]) if given[1:] else given[0]
    raise refusal(
        "figure.impossible",
        "{fact} cannot be {figure}: it lies between {least} and {most}.",
        fact=message("figure.organic_matter", "Soil organic matter") if subject == "matter" else fact.label,
        figure=_with_unit(figure, unit),
        least=fact.least,
        most=fact.words(100 if subject == "matter" else fact.most),
    )


def _within(key: str, value: float, bound: str) -> float:
    """An edge belongs to the middle rating, but "under 0.5%" means low and "over 1,150 mm" high."""
    step = {CARBON: 0.01, RAIN: 1, PH: 0.1}[key]
    low, high = RATING_OF[key].edges
    if (bound, value) == ("under", low):
        return value - step
    return value + step if (bound, value) == ("over", high) else value
