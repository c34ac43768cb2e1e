import datetime
from typing import Literal

from api.schemas.base import Month, Reply, doc
from climate.domain.ground import Soil, Sun


class ForecastDay(Reply):
    date: datetime.date
    rain_mm: float
    min_c: float
    max_c: float


class Weather(Reply):
    """Weather data by Open-Meteo.com, CC BY 4.0."""

    local_time: str = doc("At the site, with no offset.", examples=["2027-07-15T14:30"])
    temperature_c: float
    rain_30d_mm: float = doc("In the last 30 days.")
    forecast: list[ForecastDay]


class Site(Reply):
    """The conditions at a place."""

    place: str = doc("What the request was taken to mean.")
    lat: float
    lon: float
    country: str | None = doc("ISO 3166-1.", examples=["IN"])
    country_name: str | None
    region: str | None = doc("The state. Null outside India and the US.", examples=["IN-RJ"])
    region_name: str | None
    time_zone: str = doc("Its IANA name.", examples=["Asia/Kolkata"])
    elevation_m: int
    date: datetime.date
    season: str = doc("On `date`.")
    annual_rain_mm: float
    monthly_rain_mm: list[float] = doc("From January.", min_length=12, max_length=12)
    monthly_mean_c: list[float] = doc("From January.", min_length=12, max_length=12)
    winter_low_c: float = doc("The coldest night of a typical year.")
    summer_high_c: float
    hardiness_zone: str = doc("From the winter low.", examples=["6b"])
    zone_source: Literal["usda", "estimate", "gardener"]
    zone_credit: str | None = doc("To be shown wherever the USDA's zone is.")
    last_frost: str | None = doc("The median date, as month-day. Null where frost-free.", examples=["04-25"])
    first_frost: str | None = doc("The median date, as month-day. Null where frost-free.", examples=["10-20"])
    planting_months: list[Month]
    rain_source: Literal["normals", "normals and archive", "gardener"]
    winter_low_source: Literal["normals", "normals and archive", "gardener", "usda"]
    irrigated: bool
    in_pots: bool
    is_wet: bool = False
    is_salty: bool = False
    sun: Sun | None
    soil: Soil | None
    ph: float | None
    degraded: bool = doc("Live weather could not be had, so everything rests on the offline normals.")
    weather: Weather | None = doc("Null when degraded, and for any day but today.")
    last_year_rain_mm: float | None
    weather_credit: str | None = doc("To be shown with these figures. Null if none is Open-Meteo's.", default=None)
    notes: list[str] = doc("How far these figures can be trusted.")
