"""The one verdict on a plant in a bed. A bed is watered, and a crop is not asked to be native."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from climate.domain.site import Site
from species.domain.almanac import TOO_WARM, TOO_WET, Almanac
from species.domain.entry import Entry
from species.domain.explanations import FACTOR_WORDS, listed
from species.domain.nativeness import is_invasive
from species.domain.sowing import Sowing
from species.domain.suitability import FLOOR, NOT_KNOWN, Factor, Verdict, judge
from species.domain.vocabulary import in_words

WET, SALT = "Wet", "Salt"
_MISFITS = {Factor.POTS: "Pot", Factor.WETNESS: WET, Factor.SALT: SALT}
_DOUBTS = {TOO_WARM: "Heat", TOO_WET: "Rain"}


@dataclass(frozen=True)
class Mark:
    """What may not suit a plant. It informs, and never stops a gardener from placing it."""

    label: str
    text: str


@dataclass(frozen=True)
class CropVerdict:
    """`sowing` is the next that can be kept, and None where it should not be sown at all."""

    sowing: Sowing | None
    marks: list[Mark]
    basis: str

    @property
    def headline(self) -> str:
        """It follows the crop's name."""
        if not self.sowing:
            return "should not be sown here"
        return "can be tried in a watered bed here, with care" if self.marks else "suits a watered bed here"

    @property
    def lines(self) -> list[str]:
        return [*(mark.text for mark in self.marks), *([self.sowing.in_words] if self.sowing else [])]


def judge_crop(entry: Entry, site: Site) -> CropVerdict:
    almanac = Almanac(site)
    sowing = almanac.next_sowing(entry)
    marks = bed_marks(entry, watered(site), sowing)
    return CropVerdict(None if is_invasive(entry, site.location) else sowing, marks, almanac.basis)


def watered(site: Site) -> Site:
    return replace(site, irrigated=True)


def bed_marks(entry: Entry, site: Site, sowing: Sowing | None) -> list[Mark]:
    verdict = judge(entry, site)
    marks = [*_climate(verdict), *_ground(verdict)]
    if is_invasive(entry, site.location):
        marks.append(Mark("Invasive", "It is invasive here."))
    if not any(mark.label == "Season" for mark in marks):
        if not sowing:
            marks.append(Mark("Season", "No time of year here suits it."))
        elif sowing.doubt:
            marks.append(Mark(_DOUBTS.get(sowing.doubt, "Season"), sowing.doubt))
    return marks


def _climate(verdict: Verdict) -> Iterator[Mark]:
    """The verdict gives an annual no winter, and the heat of its best growing season."""
    zone = verdict.site.zone
    if verdict.winter and verdict.winter.is_below and verdict.winter.score < FLOOR:
        yield Mark("Zone", f"It may not live through a winter in zone {zone}. Grow it for a season, or lift it.")
    elif verdict.winter and (verdict.winter.score < FLOOR or verdict.lacks_a_winter):
        yield Mark("Zone", f"It needs a colder winter than zone {zone} gives.")
    if not verdict.winter and not verdict.growing_season:
        yield Mark("Season", "The growing season here is too short or too cold for it.")
    elif verdict.summer.score < FLOOR:
        when = "Summer" if verdict.winter else "Even its best season"
        yield Mark("Season", f"{when} here is too {'cool' if verdict.summer.is_below else 'hot'} for it.")
    if verdict.rain_score < FLOOR:
        yield Mark("Rain", f"It may be too {'dry' if verdict.rain.is_below else 'wet'} for it here.")


def _ground(verdict: Verdict) -> Iterator[Mark]:
    entry, site = verdict.entry, verdict.site
    if verdict.sun_score < NOT_KNOWN:
        yield Mark("Sun", f"It wants {listed(entry.sun, 'or')}, and this bed has {in_words(site.sun or '')}.")
    if verdict.texture_score < NOT_KNOWN:
        yield Mark("Soil", f"It wants {listed(entry.soils, 'or')} soil, and this bed's is {site.soil}.")
    if verdict.ph_score < NOT_KNOWN:
        yield Mark("pH", f"It wants a pH of {entry.ph_min:g} to {entry.ph_max:g}, and this bed's is {site.ph:g}.")
    for factor in verdict.misfits:
        yield Mark(_MISFITS[factor], f"It is {FACTOR_WORDS[factor]}.")
