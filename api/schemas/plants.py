"""A plant as the catalogue has it, and as it is judged at a site."""

from typing import Literal

from api.schemas.base import Month, Reply, doc
from climate.domain.ground import Soil, Sun
from climate.domain.replies import SiteReply as Site
from species.domain import vocabulary as words
from species.domain.suitability import Factor


class Toxicities(Reply):
    people: words.Toxicity
    cats: words.Toxicity
    dogs: words.Toxicity
    horses: words.Toxicity
    livestock: words.Toxicity


class Tolerances(Reply):
    drought: words.Tolerance
    waterlogging: words.Tolerance
    salt: words.Tolerance


class LocalName(Reply):
    language: str = doc("ISO 639.", examples=["hi"])
    language_name: str
    name: str
    romanised: str


class PlantName(Reply):
    slug: str = doc("Its key in the catalogue.", examples=["azadirachta-indica"])
    botanical_name: str
    common_name: str


class Plant(PlantName):
    family: str
    local_names: list[LocalName]
    description: str
    form: words.Form
    height_m: tuple[float, float] = doc("Low and high.")
    spread_m: tuple[float | None, float | None] = doc("Low and high.")
    evergreen: bool | None
    growth_rate: words.GrowthRate
    lifespan: words.Lifespan
    sun: list[Sun]
    soils: list[Soil]
    water_demand: words.WaterDemand
    uses: list[words.Use]
    wildlife: list[words.Wildlife]
    tolerance: Tolerances
    flower_colours: list[words.Colour]
    flowering_months: list[Month]
    fruiting_months: list[Month]
    planting_months: list[Month] = doc("At the site, where there is one.")
    spacing_m: float | None
    first_year_care: str
    toxicity: Toxicities
    thorns: bool | None
    aggressive_roots: bool | None
    hazards: list[str] = doc("Cautions that hold wherever it grows.")
    origin_note: str
    sources: list[str]
    model_compiled: bool = doc("Some of its facts were compiled by a model.")
    reviewed: bool = doc("A curator has checked the entry.")


class Band(Reply):
    """It thrives from `low` to `high`, and dies past the limits. Null is no bound."""

    low_limit: float | None
    low: float | None
    high: float | None
    high_limit: float | None


class Bands(Reply):
    rain_mm: Band
    winter_low_c: Band | None = doc("Null for an annual.")
    summer_high_c: Band


class Species(Plant):
    """A published entry of the catalogue."""

    ranges: Bands
    common_names: list[str]
    synonyms: list[str] = doc("Its old botanical names.")
    native_countries: list[str]
    native_regions: list[str] = doc("States of India and the US.", examples=[["IN-RJ"]])
    invasive_in: list[str] = doc("Countries and states.")


class ComparedBand(Band):
    site: float = doc("The site's figure.")


class ComparedBands(Reply):
    rain_mm: ComparedBand
    winter_low_c: ComparedBand | None = doc("Null for an annual.")
    summer_high_c: ComparedBand


class Scores(Reply):
    """The parts of `suitability`, each from 0 to 1."""

    rain: float
    temperature: float
    month: float
    sun: float
    soil: float
    fit: float


class StressTest(Reply):
    """How it would fare if the site were hotter and drier. It is not a forecast."""

    outcome: Literal["holds", "struggles", "fails"]
    limiting_factor: Factor | None
    annual_rain_mm: float
    summer_high_c: float
    text: str


class JudgedPlant(Plant):
    viable: bool = doc("It passes the climate gate, native or not, whatever the date.")
    marginal: bool = doc("Viable, but so barely that the finder does not offer it.")
    native: bool | None = doc("To the site's state. Null when unknown.")
    suitability: float = doc("From 0 to 1.")
    limiting_factor: Factor | None = doc("Of several, the worst. Null for a perfect fit.")
    stress_test: StressTest | None = doc("For a long-lived plant that suits the site.")
    scores: Scores
    ranges: ComparedBands
    reasons: list[str]
    cautions: list[str] = doc("These end with the `hazards`.")


class Verdict(JudgedPlant):
    species: str = doc("The accepted name.")
    in_a_bed: str | None = doc("For a crop, its verdict and dates in a watered bed. The rest is for the site as given.")
    site: Site


class NoVerdict(Reply):
    """The name is unknown, or several plants share it. A near spelling is never guessed at."""

    species: None
    viable: None
    native: None
    suitability: None
    limiting_factor: None
    toxicity: Toxicities
    reasons: list[str]
    cautions: list[str]
    candidates: list[str] = doc("The botanical names of the plants that share it.")
    site: Site
