"""Reasons and cautions, worded from the same comparisons that made the score."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from climate.domain.seasons import months_in_words
from climate.domain.weather import WEEK_DAYS
from species.domain.entry import Entry
from species.domain.nativeness import is_invasive, is_native
from species.domain.suitability import FLOOR, IN_WINDOW, MATCH, MISMATCH, NOT_KNOWN, POT_CHILL_C, Factor, Verdict
from species.domain.vocabulary import Severity, Toxicity, WaterDemand, in_words

TOO_HOT_TO_PLANT_C = 38
TOO_COLD_TO_PLANT_C = 5
# A plant that survives winters colder than this is not set back by a cool night.
HARDY_BELOW_C = -5
FROST_C = 0
DRY_MONTH_MM = 25
UNUSUAL_YEAR_SHARE = 0.30
ELEVATION_LEEWAY_M = 300
FACTOR_WORDS = {
    Factor.TOO_DRY: "too dry",
    Factor.TOO_WET: "too wet",
    Factor.TOO_COLD: "too cold",
    Factor.TOO_HOT: "too hot",
    Factor.SUN: "the wrong light",
    Factor.SOIL: "the wrong soil",
    Factor.POTS: "not known to suit a pot",
    Factor.WETNESS: "not known to stand wet ground",
    Factor.SALT: "not known to stand salt",
}


class Reason(str):
    pass


class Caution(str):
    pass


Notes = Iterator[Reason | Caution]


@dataclass(frozen=True)
class Explanation:
    """`cautions` ends with the `hazards`, which are true of the plant wherever it grows."""

    reasons: list[str]
    cautions: list[str]
    hazards: list[str]


def site_objections(verdict: Verdict) -> list[str]:
    """The cautions that keep a plant off the finder's list: where it belongs, its ground, and any other poor fit."""
    is_fit = verdict.fit >= FLOOR * (MISMATCH if verdict.misfits else MATCH)
    topics = [_belonging, _ground, *([] if is_fit else [_rain, _winter, _summer, _sun, _soil, _ph])]
    return [str(note) for topic in topics for note in topic(verdict) if isinstance(note, Caution)]


def explain(verdict: Verdict) -> Explanation:
    topics = [_belonging, _rain, _winter, _summer, _elevation, _sun, _soil, _ph, _ground]
    # Advice on when to plant would read as an invitation to plant what will die, or invade.
    if verdict.is_offered and not is_invasive(verdict.entry, verdict.site.location):
        topics += [_timing, _this_week, _recent_rain]
    notes = [note for topic in topics for note in topic(verdict)]
    hazards = list(hazards_of(verdict.entry))
    return Explanation(
        reasons=[str(note) for note in notes if isinstance(note, Reason)],
        cautions=[*(str(note) for note in notes if isinstance(note, Caution)), *hazards],
        hazards=hazards,
    )


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = map(in_words, words)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def _mm(value: float) -> str:
    return f"{value:,.0f}\u00a0mm"


def _c(value: float) -> str:
    return f"{round(value, 1) + 0:g}\u00a0°C".replace("-", "−")


def _belonging(verdict: Verdict) -> Notes:
    location = verdict.site.location
    where = location.region_name or location.country_name or "this place"
    native = is_native(verdict.entry, location)
    if native:
        yield Reason(f"Native to {where}.")
    elif is_invasive(verdict.entry, location):
        yield Caution(f"Invasive in {where}: do not plant it there.")
    else:
        yield Caution(f"Not known to be native to {where}." if native is None else f"Not native to {where}.")


def _rain(verdict: Verdict) -> Notes:
    rain, band = verdict.rain, verdict.rain.band
    prefers = f"{band.low:,.0f}–{_mm(band.high)}"
    is_whole_year = rain.value == verdict.site.climate.annual_rain_mm
    yours = f"{_mm(rain.value)} {'a year' if is_whole_year else 'in its growing season'}"
    if rain.margin == 1:
        yield Reason(
            f"Your {_mm(rain.value)} of rain a year is inside the {prefers} it prefers."
            if is_whole_year
            else f"Grown as an annual, it can get the {prefers} it prefers and miss your heaviest rain."
        )
    elif rain.is_below and verdict.site.is_watered:
        for_good = " It would die here if the watering stopped." if not rain.score else ""
        yield Caution(
            f"It prefers {prefers} and you get {yours}: watering must add {_mm(band.low - rain.value)}.{for_good}"
        )
    elif rain.is_below and not rain.score:
        yield Caution(f"Too dry: you get {yours}, and unwatered it needs more than {_mm(band.low_limit)}.")
    elif verdict.lacks_groundwater:
        yield Caution(f"With {yours} it lives only beside a stream, over a high water table, or watered for good.")
    elif rain.is_below:
        yield Caution(
            f"Drier than it prefers: {yours} against {prefers}. Expect slow growth, and water it in dry years."
        )
    elif not rain.score:
        yield Caution(f"Too wet: you get {yours}, and it needs less than {_mm(band.high_limit)}.")
    else:
        yield Caution(f"Wetter than it prefers: {yours} against {prefers}. Give it your best-drained spot.")


def _winter(verdict: Verdict) -> Notes:
    winter = verdict.winter
    if winter is None:
        if verdict.growing_season:
            yield Reason(f"Judged as an annual, growing from {months_in_words(verdict.growing_season)}.")
        else:
            yield Caution("Too cold: the warm season here is too short for this annual.")
        return
    yours = f"your winter low of {_c(verdict.site.climate.winter_low_c)}"
    if winter.value != verdict.site.climate.winter_low_c:
        yours += f" (taken as {POT_CHILL_C}\u00a0°C colder in a pot)"
    limit = _c(winter.band.low_limit)
    if verdict.lacks_a_winter and winter.score and not winter.is_below:
        coldest = _c(min(verdict.site.climate.monthly_mean_c))
        yield Caution(f"Winters are too mild for it to rest: your coldest month averages {coldest}.")
    elif winter.margin == 1:
        yield Reason(f"It survives cold down to {limit}, well below {yours}.")
    elif not winter.is_below:
        how = "Winters are mild for it" if winter.score else "Too warm in winter"
        yield Caution(f"{how}: it needs nights down to {_c(winter.band.high)} to rest, against {yours}.")
    elif winter.score:
        yield Caution(f"Near its cold limit of {limit}, with {yours}. Protect it on cold nights.")
    else:
        yield Caution(f"Too cold: it dies at {limit}, against {yours}.")


def _summer(verdict: Verdict) -> Notes:
    summer, band = verdict.summer, verdict.summer.band
    prefers = f"{band.low:g}–{_c(band.high)}"
    yours = f"{'summer' if verdict.winter else 'growing-season'} high of {_c(summer.value)}"
    if summer.margin == 1:
        yield Reason(f"Your {yours} is inside the {prefers} it prefers.")
    elif summer.is_below:
        how = "Cooler than it prefers" if summer.score else "Too cool in summer"
        yield Caution(f"{how}: your {yours} against {prefers}.")
    elif summer.score:
        yield Caution(f"Hotter than it prefers: your {yours} against {prefers}. Shade it while it is young.")
    else:
        yield Caution(f"Too hot: it fails at {_c(band.high_limit)}, against your {yours}.")


def _elevation(verdict: Verdict) -> Notes:
    low, high, yours = verdict.entry.elevation_min_m, verdict.entry.elevation_max_m, verdict.site.elevation_m
    if low is not None and high is not None and not low - ELEVATION_LEEWAY_M <= yours <= high + ELEVATION_LEEWAY_M:
        yield Caution(f"It grows wild at {low:,}–{high:,}\u00a0m, and you are at about {yours:,.0f}\u00a0m.")


def _sun(verdict: Verdict) -> Notes:
    if sun := verdict.site.sun:
        yield from _match(verdict.sun_score, in_words(sun), "light", verdict.entry.sun)


def _soil(verdict: Verdict) -> Notes:
    if soil := verdict.site.soil:
        yield from _match(verdict.texture_score, f"{soil} soil", "soil", verdict.entry.soils)


def _ph(verdict: Verdict) -> Notes:
    entry = verdict.entry
    if (ph := verdict.site.ph) is not None:
        suited = [] if verdict.ph_score == NOT_KNOWN else [f"pH {entry.ph_min:g}–{entry.ph_max:g}"]
        yield from _match(verdict.ph_score, f"pH {ph:g}", "pH", suited)


def _match(score: float, yours: str, what: str, suited: Iterable[str]) -> Notes:
    if score == MATCH:
        yield Reason(f"It does well in your {yours}.")
    elif score == NOT_KNOWN:
        yield Caution(f"We do not know what {what} it needs, so check that it takes {yours}.")
    else:
        yield Caution(f"Your {yours} is not what it wants: {listed(suited, 'or')}.")


def _ground(verdict: Verdict) -> Notes:
    site = verdict.site
    for is_given, factor, reason in (
        (site.in_pots, Factor.POTS, f"It suits a pot of {verdict.entry.min_pot_litres} litres or more."),
        (site.is_wet, Factor.WETNESS, "It stands wet ground."),
        (site.is_salty, Factor.SALT, "It stands salt."),
    ):
        if is_given:
            yield Caution(f"{FACTOR_WORDS[factor].capitalize()}.") if factor in verdict.misfits else Reason(reason)


def _timing(verdict: Verdict) -> Notes:
    window = months_in_words(verdict.planting_months)
    if verdict.month_score == IN_WINDOW:
        yield Reason(f"This is its planting season here: {window}.")
    else:
        yield Caution(f"Wait to plant: the time for it here is {window}.")


def _this_week(verdict: Verdict) -> Notes:
    site = verdict.site
    if not site.forecast:
        return
    week, now_c = site.days_ahead[:WEEK_DAYS], site.forecast.temperature_c
    hottest_c = max([now_c, *(day.max_c for day in week)])
    coldest_c = min([now_c, *(day.min_c for day in week)])
    is_tender = not verdict.winter or verdict.winter.band.low_limit > HARDY_BELOW_C
    if hottest_c >= TOO_HOT_TO_PLANT_C:
        yield Caution(f"Too hot to plant this week: it will reach {_c(hottest_c)}.")
    elif hottest_c < TOO_COLD_TO_PLANT_C or (is_tender and coldest_c < TOO_COLD_TO_PLANT_C):
        yield Caution(f"Too cold to plant this week: it will fall to {_c(coldest_c)}.")
    if frost := next((day for day in site.days_ahead if day.min_c <= FROST_C), None):
        yield Caution(f"Frost is forecast: {_c(frost.min_c)} on {frost.date.day} {frost.date:%B}. Cover new plants.")


def _recent_rain(verdict: Verdict) -> Notes:
    site = verdict.site
    if site.forecast and site.forecast.rain_30d_mm < DRY_MONTH_MM and verdict.entry.water_demand == WaterDemand.HIGH:
        fell = f"{site.forecast.rain_30d_mm:g}\u00a0mm"
        yield Caution(f"It is thirsty, and only {fell} fell in the last 30 days. Water it from the first day.")
    if site.last_year_rain_mm is not None and site.normal_year_rain_mm:
        off = round(site.last_year_rain_mm / site.normal_year_rain_mm - 1, 9)
        if abs(off) > UNUSUAL_YEAR_SHARE:
            yield Caution(
                f"The last 12 months were {abs(off):.0%} {'wetter' if off > 0 else 'drier'} than normal: "
                f"{_mm(site.last_year_rain_mm)} against {_mm(site.normal_year_rain_mm)}. Do not judge the site by them."
            )


def hazards_of(entry: Entry) -> Iterator[str]:
    if toxic := [who for who, toxicity in entry.toxicity.items() if toxicity == Toxicity.TOXIC]:
        severity = "" if entry.toxicity_severity == Severity.UNKNOWN else f" ({entry.toxicity_severity})"
        yield f"Toxic to {listed(toxic)}: {entry.toxic_parts.rstrip('.')}{severity}."
    if unknown := [who for who, toxicity in entry.toxicity.items() if toxicity == Toxicity.UNKNOWN]:
        yield f"Toxicity to {listed(unknown)} is unknown."
    if entry.thorns:
        yield "It has thorns."
    if entry.aggressive_roots:
        yield "Its roots are aggressive: keep it away from walls, drains and paving."
    if entry.spreading:
        yield "It spreads beyond where it is planted."
    if entry.messy:
        yield "It drops messy fruit or litter."
    if entry.care_note:
        yield entry.care_note
