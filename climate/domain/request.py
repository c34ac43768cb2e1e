"""A site as the gardener describes it."""

import datetime
import re
import time
from contextlib import suppress
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from climate.domain.ground import SOIL_WORDS, SUN_WORDS, Soil, Sun
from reading.inputs import Request, YesOrNo, clean_text, number, printable, read_word

MAX_PLACE_CHARACTERS = 200
YEARS = range(1900, 2101)
DATE_LAYOUTS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def _read_place(value: object) -> str:
    # A spreadsheet turns a PIN or ZIP code into a number.
    return clean_text(str(value) if type(value) is int else value, "place", MAX_PLACE_CHARACTERS)


def read_date(value: object) -> datetime.date:
    text = " ".join(re.split(r"[-/.,\s]+", re.sub(r"[T ]\d\d?:.*", "", str(value)[:60].strip())))
    readings = set()
    for layout in DATE_LAYOUTS:
        with suppress(ValueError):
            readings.add(datetime.date(*time.strptime(text, layout)[:3]))
    if len(readings) != 1:
        fault = "can be read as two different dates" if readings else "is not a date that exists, or that we can read"
        raise ValueError(f"“{printable(value)}” {fault}. Write it as year-month-day, such as 2027-06-15.")
    date = readings.pop()
    if date.year not in YEARS:
        raise ValueError(f"The date must fall between {YEARS[0]} and {YEARS[-1]}, not in {date.year}.")
    return date


def read_zone(value: object) -> str:
    parts = re.fullmatch(r"(?:usda )?(?:zone )?(1[0-3]|[1-9]) ?([ab]?)", str(value).strip().lower())
    if not parts:
        raise ValueError(f"A hardiness zone runs from 1a to 13b, and “{printable(value)}” is not one.")
    # Without its letter, take the colder half.
    return parts[1] + (parts[2] or "a")


class SiteRequest(Request):
    place: Annotated[str | None, BeforeValidator(_read_place)] = None
    lat: Annotated[float | None, number("latitude", -90, 90)] = None
    lon: Annotated[float | None, number("longitude", -180, 180)] = None
    elevation_m: Annotated[float | None, number("elevation", -450, 8850, "m")] = None
    date: Annotated[datetime.date | None, BeforeValidator(read_date)] = None
    annual_rain_mm: Annotated[float | None, number("yearly rainfall", 0, 13000, "mm")] = None
    zone: Annotated[str | None, BeforeValidator(read_zone)] = None
    irrigated: YesOrNo = False
    in_pots: YesOrNo = False
    is_wet: YesOrNo = False
    is_salty: YesOrNo = False
    sun: Annotated[Sun | None, BeforeValidator(lambda value: read_word(value, "light", SUN_WORDS))] = None
    soil: Annotated[Soil | None, BeforeValidator(lambda value: read_word(value, "soil", SOIL_WORDS))] = None
    ph: Annotated[float | None, number("soil pH", 2, 12)] = None

    @model_validator(mode="after")
    def _says_where(self) -> Self:
        if (self.lat is None) != (self.lon is None):
            raise ValueError("Coordinates need both a latitude and a longitude.")
        if self.place is None and self.lat is None:
            raise ValueError("Say where the garden is: a town, a PIN or ZIP code, or coordinates.")
        if self.place is not None and self.lat is not None:
            raise ValueError("Give either a place or coordinates, not both.")
        return self


class SiteQuery(Request):
    site: SiteRequest
