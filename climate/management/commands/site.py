import calendar
from collections.abc import Iterable

from climate.domain.replies import site_reply
from climate.domain.request import SiteQuery
from climate.management.sites import SiteCommand, describe_site
from climate.services import resolve_site
from common.verb import Json
from reading.inputs import parse
from wording.messages import Months
from wording.voice import english


class Command(SiteCommand):
    help = "Show the climate at a place."

    def answer(self, request: object) -> Json:
        return site_reply(resolve_site(parse(SiteQuery, request).site, has_worker=False)).as_json()

    def describe(self, reply: Json) -> Iterable[str]:
        yield from describe_site(reply)
        yield ""
        yield "       " + "".join(f"{name:>6}" for name in calendar.month_abbr[1:])
        yield "Rain mm" + "".join(f"{rain:6.0f}" for rain in reply["monthly_rain_mm"])
        yield "Mean °C" + "".join(f"{mean:6.0f}" for mean in reply["monthly_mean_c"])
        yield ""
        if reply["last_frost"]:
            yield f"Last frost about {reply['last_frost']}, first frost about {reply['first_frost']} (month-day)."
        else:
            yield "No frost in a typical year."
        yield f"Best time to plant: {english(Months(reply['planting_months']))}."
