"""A gardener's conditions. A need removes the plants that miss it, and a wish only ranks them lower."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from statistics import fmean
from typing import Any

from climate.domain.ground import Soil, Sun
from climate.domain.site import Site
from species.domain import traits
from species.domain.entry import Entry
from species.domain.explanations import listed
from species.domain.suitability import NEAR_MISS_PH
from species.domain.traits import ENOUGH, Traits
from species.domain.vocabulary import Toxicity
from wording.units import US, value_in

# "About 3 m" is met by a plant that reaches this share of it, starts below the next, and never passes the last.
ABOUT_SHARES = (0.75, 1.25, 2)


class Source(StrEnum):
    QUESTION = "question"
    CHOSEN = "chosen"
    GARDEN = "garden"


@dataclass(frozen=True)
class Choice:
    """A kind of condition whose values come from a list. Any one of them will do, unless `needs_all`."""

    title: str
    options: Traits
    wording: str = "{}"
    needs_all: bool = False
    # Whether it can hold several values at once.
    is_multiple: bool = False


@dataclass(frozen=True)
class Figure:
    title: str
    wording: str
    degree: Callable[[Entry, float], float]
    unit: str = "m"
    least: float = 0.01
    most: float = 100


def _at_most(size_m: float | None, limit_m: float) -> float:
    return size_m is not None and size_m <= limit_m


def _about(low_m: float | None, high_m: float | None, wanted_m: float) -> float:
    least, start, most = (share * wanted_m for share in ABOUT_SHARES)
    if low_m is None or high_m is None or not (least <= high_m <= most and low_m <= start):
        return 0
    return 1 if low_m <= wanted_m <= high_m else ENOUGH


def _takes_ph(entry: Entry, ph: float) -> float:
    if entry.ph_min is None or entry.ph_max is None:
        return 0
    outside = round(max(entry.ph_min - ph, ph - entry.ph_max), 6)
    return 1 if outside <= 0 else ENOUGH * (outside <= NEAR_MISS_PH)


CHOICES = {
    "form": Choice("Kind of plant", traits.FORMS, is_multiple=True),
    "not_form": Choice("Kinds to leave out", traits.NOT_FORMS, "no {}", needs_all=True, is_multiple=True),
    "toxicity": Choice("Must not poison", traits.HARMLESS, "no toxicity reported for {}", True, True),
    "leaves": Choice("Leaves", traits.LEAVES),
    "growth": Choice("Growth", traits.GROWTH, "{} growth", is_multiple=True),
    "lifespan": Choice("Life", traits.LIFESPANS),
    "thorns": Choice("Thorns", traits.THORNS),
    "roots": Choice("Roots", traits.ROOTS),
    "spreading": Choice("Spreading", traits.SPREADING),
    "litter": Choice("Litter", traits.LITTER),
    "berries": Choice("Berries", traits.BERRIES),
    "browsing": Choice("Browsing", traits.BROWSING),
    "sun": Choice("Light", traits.SUNS, "grows in {}", is_multiple=True),
    "soil": Choice("Soil", traits.SOILS, "{} soil", is_multiple=True),
    "reaction": Choice("Acid or alkaline", traits.REACTIONS, "{} soil"),
    "wetness": Choice("Wet ground", traits.WETNESS, "stands {}"),
    "salt": Choice("Salt", traits.SALT),
    "drought": Choice("Drought", traits.DROUGHT),
    "pots": Choice("Pot or ground", traits.POTS),
    "watering": Choice("Watering", traits.WATERING),
    "use": Choice("Uses", traits.USES, "for {}", is_multiple=True),
    "not_use": Choice("Uses to leave out", traits.NOT_USES, "not grown for {}", True, True),
    "wildlife": Choice("Wildlife", traits.WILDLIFE, "for {}", is_multiple=True),
    "not_wildlife": Choice("Wildlife to keep away", traits.NOT_WILDLIFE, "not known to draw {}", True, True),
    "colour": Choice("Flower colour", traits.COLOURS, "{} flowers", is_multiple=True),
    "not_colour": Choice("Colours to leave out", traits.NOT_COLOURS, "no {} flowers", True, True),
    "flowering": Choice("Flowering time", traits.FLOWERING, "flowers {}", is_multiple=True),
}
FIGURES = {
    "max_height_m": Figure("Greatest height", "up to {:g} m tall", lambda e, m: _at_most(e.height_max_m, m)),
    "min_height_m": Figure("Least height", "reaches {:g} m or more", lambda e, m: (e.height_max_m or 0) >= m),
    "height_m": Figure("Height", "about {:g} m tall", lambda e, m: _about(e.height_min_m, e.height_max_m, m)),
    "max_spread_m": Figure("Greatest spread", "up to {:g} m wide", lambda e, m: _at_most(e.spread_max_m, m)),
    "min_spread_m": Figure("Least spread", "spreads {:g} m or more", lambda e, m: (e.spread_max_m or 0) >= m),
    "spread_m": Figure("Spread", "about {:g} m wide", lambda e, m: _about(e.spread_min_m, e.spread_max_m, m)),
    "ph": Figure("Soil pH", "soil pH {:g}", _takes_ph, unit="", least=2, most=12),
}
# The limits on size, and the fact that each is held against.
SIZE_LIMITS = {"max_height_m": "height_max_m", "max_spread_m": "spread_max_m"}
# These hold the slugs of plants that were named.
NAMINGS = {"plant": "{}", "like_plant": "like {}", "not_plant": "not {}"}
# As needs, these take the place of a field of the site that plants are judged on.
SITE_FIELDS = {"sun": "sun", "soil": "soil", "ph": "ph", "pots": "in_pots", "watering": "irrigated"}


@dataclass(frozen=True)
class Condition:
    kind: str
    values: tuple[str, ...] = ()
    amount: float = 0
    is_need: bool = True
    # What the gardener wrote, and for a named plant the name to show.
    words: str = field(default="", compare=False)
    name: str = field(default="", compare=False)
    source: Source = field(default=Source.QUESTION, compare=False)

    @property
    def label(self) -> str:
        if self.kind in FIGURES:
            text = FIGURES[self.kind].wording.format(self.amount)
        elif choice := CHOICES.get(self.kind):
            words = (choice.options[value].words for value in self.values)
            text = choice.wording.format(listed(words, "and" if self.kind == "toxicity" else "or"))
        else:
            text = NAMINGS[self.kind].format(self.name or listed(self.values, "or"))
        return text[0].upper() + text[1:]

    @property
    def filters(self) -> bool:
        """A plant that is asked for, or held up as a model, leaves room for others."""
        return self.is_need and self.kind not in ("plant", "like_plant")

    def degree(self, entry: Entry, site: Site) -> float:
        if self.kind in FIGURES:
            return float(FIGURES[self.kind].degree(entry, self.amount))
        if self.kind in NAMINGS:
            return float((entry.slug in self.values) == (self.kind == "plant"))
        choice = CHOICES[self.kind]
        degrees = [float(choice.options[value].degree(entry, site)) for value in self.values]
        if choice.needs_all:
            return min(degrees)
        # A plant for both bees and butterflies ranks above one for either.
        if self.kind in ("use", "wildlife") and max(degrees) >= ENOUGH:
            return max(ENOUGH, (max(degrees) + fmean(degrees)) / 2)
        return max(degrees)

    def is_met(self, entry: Entry, site: Site) -> bool:
        return self.degree(entry, site) >= ENOUGH

    def shortcoming(self, entry: Entry) -> str:
        """Why a plant misses it, as a sentence."""
        if self.kind == "toxicity":
            toxic, unknown = (
                [who for who in self.values if entry.toxicity[who] == level]
                for level in (Toxicity.TOXIC, Toxicity.UNKNOWN)
            )
            return f"It is toxic to {listed(toxic)}." if toxic else f"Its toxicity to {listed(unknown)} is unknown."
        if self.kind in ("form", "not_form"):
            return f"The question asks for another kind of plant than a {entry.form}."
        if self.kind == "not_plant":
            return "You asked to leave it out."
        if self.kind.endswith("height_m"):
            return self._missed_size(entry.height_min_m, entry.height_max_m, "tall")
        if self.kind.endswith("spread_m"):
            return self._missed_size(entry.spread_min_m, entry.spread_max_m, "wide")
        return f"It is not known to meet “{self.label}”."

    def _missed_size(self, low_m: float | None, high_m: float | None, how: str) -> str:
        if high_m is not None and look_alike(high_m, self.amount):
            return f"It just misses “{self.label}”, by {max(round(100 * abs(high_m - self.amount)), 1)} cm."
        return f"It misses “{self.label}”: it grows {low_m:g}–{high_m:g} m {how}."


def look_alike(one_m: float, other_m: float) -> bool:
    """Whether two lengths are shown as the same number of feet."""
    return value_in(US, one_m, "m") == value_in(US, other_m, "m")


def missed_needs(conditions: Iterable[Condition], entry: Entry, site: Site) -> list[Condition]:
    return [condition for condition in conditions if condition.filters and not condition.is_met(entry, site)]


def site_under(conditions: Sequence[Condition], site: Site) -> Site:
    """The site as the gardener's words describe it: a sunny garden can have a shady corner.

    A garden's fixed conditions have the last word.
    """
    changes: dict[str, Any] = {}
    for condition in sorted(conditions, key=lambda each: each.source == Source.GARDEN):
        match condition.is_need and condition.kind:
            case "sun" if changes.get("sun", site.sun) not in condition.values:
                changes["sun"] = Sun(condition.values[0])
            case "soil" if changes.get("soil", site.soil) not in condition.values:
                changes["soil"] = Soil(condition.values[0])
            case "ph":
                changes["ph"] = condition.amount
            case "pots":
                changes["in_pots"] = condition.values == ("yes",)
            case "watering":
                changes["irrigated"] = condition.values == ("yes",)
            case "wetness":
                changes["is_wet"] = True
            case "salt":
                changes["is_salty"] = True
    return replace(site, **changes) if changes else site


def condition_json(condition: Condition) -> dict[str, Any]:
    return {
        "kind": condition.kind,
        "value": condition.amount if condition.kind in FIGURES else list(condition.values),
        "need": condition.is_need,
        "label": condition.label,
        "words": condition.words,
        **({"name": condition.name} if condition.name else {}),
        "source": condition.source,
    }
