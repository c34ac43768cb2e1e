"""Works out what kind of place was typed: coordinates, a postal code or a town."""

import math
import re
import unicodedata
from dataclasses import dataclass

from reading.folding import fold
from reading.inputs import printable, refusal
from wording.messages import marked

KM_PER_DEGREE = 111.2


@dataclass(frozen=True)
class Point:
    lat: float
    lon: float

    def km_to(self, other: "Point") -> float:
        """Treats the ground as flat, which is close enough between neighbouring towns."""
        east = ((other.lon - self.lon + 180) % 360 - 180) * math.cos(math.radians(self.lat))
        return KM_PER_DEGREE * math.hypot(other.lat - self.lat, east)


@dataclass(frozen=True)
class PostalCode:
    """`beside` is whatever was typed before the code, folded, such as a street and town."""

    country: str
    code: str
    beside: str = ""


@dataclass(frozen=True)
class TownName:
    """Folded words, with any state or country still among them. `near` tells namesakes in one district apart."""

    words: str
    near: Point | None = None


_DECIMAL = r"\d+(?:\.\d+)?"
_ANGLE = rf"([-+]?{_DECIMAL})(?: ?°(?: ?({_DECIMAL}) ?'(?: ?({_DECIMAL}) ?(?:\"|''))?)?)?"
_PAIRS = (
    re.compile(rf"(){_ANGLE} ?([NSEW]?)(?: ?[,;/] ?| |(?<=[NSEW]))(){_ANGLE} ?([NSEW]?)"),
    re.compile(rf"([NSEW]) ?{_ANGLE}() ?[,;/]? ?([NSEW]) ?{_ANGLE}()"),
)
_LOOKALIKES = str.maketrans({"−": "-", "–": "-", "º": "°", "˚": "°", "′": "'", "’": "'", "″": '"', "”": '"'})


def read_place(text: str) -> Point | PostalCode | TownName:
    text = "".join(
        str(unicodedata.decimal(character, character))
        for character in text.translate(_LOOKALIKES)
        if unicodedata.category(character) != "Cf"
    )
    text = " ".join(text.split())
    if code := re.search(r"(?:^|[^\d.,]|, |[^\d][.,])([1-9]\d\d) ?(\d{3})(?:,? in(?:dia|d)?)?\.?$", text, re.I):
        return PostalCode("IN", code[1] + code[2], _words_before(code))
    if code := re.search(
        r"(?:^|[^\d.,]|, |[^\d][.,])(\d{5})(?:[- ]?\d{4})?(?:,? (?:usa?|united states))?\.?$", text, re.I
    ):
        return PostalCode("US", code[1], _words_before(code))
    if point := _read_point(text):
        return point
    if re.fullmatch(r"\d+", text):
        raise refusal(
            "place.not_code",
            "“{text}” is not a postal code: a PIN has 6 digits and a ZIP 5, counting any leading zero.",
            "place",
            text=printable(text),
        )
    name, bracket, hint = text.rpartition("(")
    if bracket and (near := _read_point(hint)):
        return TownName(fold(name), near)
    return TownName(fold(text))


def _words_before(code: re.Match[str]) -> str:
    words = fold(code.string[: code.start(1)]).split()
    return " ".join(word for word in words if word not in ("pin", "zip", "postal", "code", "pincode", "zipcode"))


def _read_point(text: str) -> Point | None:
    text = text.upper().strip("()[]@ ")
    longitude_first = text.startswith(("LON", "LNG"))
    text = re.sub(r"\b(LATITUDE|LONGITUDE|LAT|LONG?|LNG)\b ?[:=]? ?", "", text)
    if re.fullmatch(r"-?\d+,\d+°? ?[NS]?([;,]? |;)-?\d+,\d+°? ?[EW]?", text):
        text = re.sub(r"(\d),(\d)", r"\1.\2", text)
    parts = next(filter(None, (pattern.fullmatch(text) for pattern in _PAIRS)), None)
    if not parts:
        return None
    (lat, lat_side), (lon, lon_side) = _angle(*parts.groups()[:5]), _angle(*parts.groups()[5:])
    if longitude_first or lat_side in ("E", "W"):
        lat, lat_side, lon, lon_side = lon, lon_side, lat, lat_side
    if lat_side in ("E", "W") or lon_side in ("N", "S"):
        raise refusal("place.sides", "Coordinates need one latitude (N or S) and one longitude (E or W).", "place")
    if abs(lat) > 90:
        template = marked("The latitude must be between -90 and 90, not {lat}. Latitude comes first.")
        raise refusal("place.latitude", template, "place", lat=f"{lat:g}")
    if abs(lon) > 180:
        template = marked("The longitude must be between -180 and 180, not {lon}.")
        raise refusal("place.longitude", template, "place", lon=f"{lon:g}")
    return Point(lat, lon)


def _angle(before: str, degrees: str, minutes: str | None, seconds: str | None, after: str) -> tuple[float, str]:
    if max(float(minutes or 0), float(seconds or 0)) >= 60:
        raise refusal("place.minutes", "The minutes and seconds of a coordinate must be under 60.", "place")
    side = before or after
    size = abs(float(degrees)) + float(minutes or 0) / 60 + float(seconds or 0) / 3600
    return (-size if degrees.startswith("-") or side in ("S", "W") else size), side
