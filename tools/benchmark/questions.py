"""What the benchmark's gardeners ask, and where."""

import datetime
from dataclasses import dataclass
from itertools import cycle

from django.test import override_settings
from django.utils import timezone
from pydantic import TypeAdapter

from climate import places, weather_cache
from climate.domain.normals import Climate
from climate.domain.request import SiteRequest
from climate.domain.site import Site
from climate.domain.weather import Forecast, ForecastDay
from climate.services import resolve_site, site_from_cache
from reading.inputs import parse
from recommendations import finder
from recommendations.domain.request import FinderRequest
from recommendations.evaluation import runs

CARDS = 5
PLACES = ("Bengaluru", "Jodhpur", "43215", "Pune", "Guwahati", "Austin, Texas", "Bhopal", "Atlanta, Georgia")


@dataclass(frozen=True)
class Question:
    words: str
    place: str
    augmented: str = ""

    @property
    def form(self) -> dict[str, str]:
        return {"query": self.words, "place": self.place}

    @property
    def request(self) -> FinderRequest:
        return parse(FinderRequest, {"site": {"place": self.place}, "query": self.words})

    @property
    def site(self) -> Site:
        with override_settings(OFFLINE=False):
            return site_from_cache(self.request.site, places.find(self.place))


def that_fill_a_page() -> list[Question]:
    """The evaluation's tuning questions, dealt out among the places, less those that get fewer than five cards."""
    found = []
    distinct = dict.fromkeys(case.query for case, _ in runs.questions(runs.TUNING))
    for words, place in zip(distinct, cycle(PLACES)):
        question = Question(words, place)
        reply = finder.recommend(question.request, question.site)
        if len(reply.results) == CARDS:
            found.append(Question(words, place, reply.augmented_query))
    return found


def cache_weather() -> None:
    """A made-up mild fortnight, and the normals in place of the archive, so that no search waits for either."""
    now = timezone.now()
    days = tuple(ForecastDay(now.date() + datetime.timedelta(ahead), 2, 16, 29) for ahead in range(16))
    for place in PLACES:
        location = places.find(place)
        climate = resolve_site(parse(SiteRequest, {"place": place}), location).climate
        cell = weather_cache.use_cell(location.lat, location.lon, None)
        cell.forecast = TypeAdapter(Forecast).dump_python(Forecast(now.replace(tzinfo=None), 24, 40, days), mode="json")
        cell.archive = TypeAdapter(Climate).dump_python(climate, mode="json")
        cell.last_year_rain_mm = climate.annual_rain_mm
        cell.forecast_at = cell.last_year_at = now
        cell.save()
