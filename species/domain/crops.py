"""The one verdict on a plant in a bed. A bed is watered, and a crop is not asked to be native."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from climate.domain.site import Site
from species.domain.almanac import TOO_WARM, TOO_WET, Almanac
from species.domain.entry import Entry
from species.domain.labels import FACTOR_WORDS, label, labels
from species.domain.nativeness import is_invasive
from species.domain.sowing import Sowing
from species.domain.suitability import FLOOR, NOT_KNOWN, Factor, Verdict, judge
from wording.messages import Message, marked, message

ZONE, SEASON = message("mark.zone", "Zone"), message("mark.season", "Season")
RAIN, HEAT = message("mark.rain", "Rain"), message("mark.heat", "Heat")
SUN, SOIL, PH = message("mark.sun", "Sun"), message("mark.soil", "Soil"), message("mark.ph", "pH")
POT, WET, SALT = message("mark.pot", "Pot"), message("mark.wet", "Wet"), message("mark.salt", "Salt")
INVASIVE = message("mark.invasive", "Invasive")
NO_SEASON = message("bed.no_season", "No time of year here suits it.")
_MISFITS = {Factor.POTS: POT, Factor.WETNESS: WET, Factor.SALT: SALT}
_DOUBTS = {TOO_WARM: HEAT, TOO_WET: RAIN}


@dataclass(frozen=True)
class Mark:
    """What may not suit a plant. It informs, and never stops a gardener from placing it."""

    label: Message
    text: Message


@dataclass(frozen=True)
class CropVerdict:
    """`sowing` is the next that can be kept, and None where it should not be sown at all."""

    sowing: Sowing | None
    marks: list[Mark]
    basis: Message

    @property
    def headline(self) -> Message:
        """It follows the crop's name."""
        if not self.sowing:
            return message("crop.unsuited", "should not be sown here")
        if self.marks:
            return message("crop.with_care", "can be tried in a watered bed here, with care")
        return message("crop.suited", "suits a watered bed here")

    @property
    def lines(self) -> list[Message]:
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
        marks.append(Mark(INVASIVE, message("bed.invasive", "It is invasive here.")))
    if not any(mark.label == SEASON for mark in marks):
        if not sowing:
            marks.append(Mark(SEASON, NO_SEASON))
        elif sowing.doubt:
            marks.append(Mark(_DOUBTS.get(sowing.doubt, SEASON), sowing.doubt))
    return marks


def _climate(verdict: Verdict) -> Iterator[Mark]:
    """The verdict gives an annual no winter, and the heat of its best growing season."""
    zone, winter = verdict.site.zone, verdict.winter
    if winter and winter.is_below and winter.score < FLOOR:
        text = marked("It may not live through a winter in zone {zone}. Grow it for a season, or lift it.")
        yield Mark(ZONE, message("bed.cold_winter", text, zone=zone))
    elif winter and (winter.score < FLOOR or verdict.lacks_a_winter):
        yield Mark(ZONE, message("bed.mild_winter", "It needs a colder winter than zone {zone} gives.", zone=zone))
    if not winter and not verdict.growing_season:
        yield Mark(SEASON, message("bed.short_season", "The growing season here is too short or too cold for it."))
    elif verdict.summer.score < FLOOR:
        how = message("bed.too_cool", "too cool") if verdict.summer.is_below else FACTOR_WORDS[Factor.TOO_HOT]
        if winter:
            yield Mark(SEASON, message("bed.summer", "Summer here is {how} for it.", how=how))
        else:
            yield Mark(SEASON, message("bed.best_season", "Even its best season here is {how} for it.", how=how))
    if verdict.rain_score < FLOOR:
        how = FACTOR_WORDS[Factor.TOO_DRY if verdict.rain.is_below else Factor.TOO_WET]
        yield Mark(RAIN, message("bed.rain", "It may be {how} for it here.", how=how))


def _ground(verdict: Verdict) -> Iterator[Mark]:
    entry, site = verdict.entry, verdict.site
    if site.sun and verdict.sun_score < NOT_KNOWN:
        text = marked("It wants {wanted}, and this bed has {given}.")
        yield Mark(SUN, message("bed.sun", text, wanted=labels(entry.sun, "or"), given=label(site.sun)))
    if site.soil and verdict.texture_score < NOT_KNOWN:
        text = marked("It wants {wanted} soil, and this bed's is {given}.")
        yield Mark(SOIL, message("bed.soil", text, wanted=labels(entry.soils, "or"), given=label(site.soil)))
    if site.ph and verdict.ph_score < NOT_KNOWN:
        text = marked("It wants a pH of {low} to {high}, and this bed's is {ph}.")
        yield Mark(PH, message("bed.ph", text, low=entry.ph_min or 0, high=entry.ph_max or 0, ph=round(site.ph, 5)))
    for factor in verdict.misfits:
        yield Mark(_MISFITS[factor], message("bed.misfit", "It is {misfit}.", misfit=FACTOR_WORDS[factor]))
