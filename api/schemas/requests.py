"""Describes what the five verbs take. The commands' own models judge it, and a test keeps the two in step."""

import datetime
import uuid
from typing import Annotated, Any, Literal

from pydantic import WithJsonSchema

from advisor.domain.facts import FACTS, Choice, Fact, Number
from advisor.domain.requests import MAX_MESSAGE_CHARACTERS
from api.schemas.base import Json, Sent, Who, doc, example
from climate.domain.ground import Soil, Sun
from climate.domain.request import MAX_PLACE_CHARACTERS
from planner.domain.goals.reading import MAX_GOAL_CHARACTERS
from planner.domain.grid import MAX_SIDE_FT, Edge
from planner.domain.periods import Season
from planner.domain.requests import MAX_VARIANT
from recommendations.domain.request import DEFAULT_LIMIT, MAX_LIMIT, MAX_QUERY_CHARACTERS
from species.domain.conditions import CHOICES, FIGURES, NAMINGS, Source
from species.domain.vocabulary import Form
from species.services import MAX_NAME_CHARACTERS

# Tighter than the commands' limits, since a request holds one of the server's threads.
MAX_LAYOUT_CELLS = 3200
MAX_MESSAGES = 20

PLACE = "A town, a PIN or ZIP code, or coordinates. Of namesakes, the most populous in India or the US is taken."


def _fact_schema(fact: Fact) -> Json:
    own: Json = {"type": "boolean"}
    if isinstance(fact, Number):
        own = {"type": "number", "minimum": fact.least, "maximum": fact.most}
    elif isinstance(fact, Choice):
        own = {"type": "string", "enum": list(fact.options)}
    return {"description": f"{fact.label}.", "anyOf": [own, {"type": "null"}]}


Land = Annotated[
    Any,
    WithJsonSchema(
        {
            "type": "object",
            "properties": {key: _fact_schema(fact) for key, fact in FACTS.items()},
            "additionalProperties": False,
        }
    ),
]


class SiteGiven(Sent):
    """Give `place`, or `lat` and `lon`. The rest are optional."""

    place: str | None = doc(PLACE, default=None, max_length=MAX_PLACE_CHARACTERS)
    lat: float | None = doc("Degrees north.", default=None, ge=-90, le=90)
    lon: float | None = doc("Degrees east.", default=None, ge=-180, le=180)
    elevation_m: float | None = doc("Worth giving in the hills.", default=None, ge=-450, le=8850)
    date: datetime.date | None = doc("The day of planting. Today at the site, by default.", default=None)
    annual_rain_mm: float | None = doc("Replaces our figure.", default=None, ge=0, le=13000)
    zone: str | None = doc("A hardiness zone, 1a to 13b. It replaces the winter low.", default=None)
    irrigated: bool = doc("It can be watered in dry months, for good.", default=False)
    in_pots: bool = False
    is_wet: bool = doc("The ground stays wet, or floods.", default=False)
    is_salty: bool = doc("The soil, water or wind is salty.", default=False)
    sun: Sun | None = None
    soil: Soil | None = None
    ph: float | None = doc("Of the soil.", default=None, ge=2, le=12)


class ConditionGiven(Sent):
    """One of a reply's `understood.conditions` can be sent back as it is."""

    kind: Annotated[str, WithJsonSchema({"type": "string", "enum": [*CHOICES, *FIGURES, *NAMINGS]})]
    value: float | list[str] | str = doc("A number for a size or pH. Otherwise words, or the slugs of plants.")
    need: bool = doc("A need removes the plants that miss it. A wish only ranks them lower.", default=True)
    label: str = doc("Ignored.", default="")
    words: str = ""
    name: str = ""
    source: Source = Source.CHOSEN


class SiteRequest(Sent):
    model_config = example(site={"place": "Jodhpur"})

    site: SiteGiven | None = doc("Needed, unless `garden` is given. With `garden` it may hold `date`.", default=None)
    garden: uuid.UUID | None = doc("The id of one of your gardens, to use as the site.", default=None)


class RecommendRequest(SiteRequest):
    model_config = example(site={"place": "Jodhpur"}, query="a shade tree that needs no watering", limit=3)

    query: str = doc("What you are looking for, in your own words.", min_length=1, max_length=MAX_QUERY_CHARACTERS)
    limit: int = doc("How many plants.", default=DEFAULT_LIMIT, ge=1, le=MAX_LIMIT)
    forms: list[Form] = doc("These replace any in the query or `conditions`.", default=[])
    min_similarity: float | None = doc("Leaves out plants less like the query.", default=None, ge=-1, le=1)
    conditions: list[ConditionGiven] | None = doc("These replace all that the query says.", default=None)
    used_by: list[Who | Literal["nobody"]] = doc(
        "Who must not be poisoned, whatever the query says. Not with `garden`.", default=[]
    )
    garden_conditions: list[ConditionGiven] = doc("These are never relaxed. Not with `garden`.", default=[])


class VerdictRequest(SiteRequest):
    model_config = example(site={"lat": 26.9, "lon": 70.9}, species="kadamba")

    species: str = doc("Any botanical, old, common or local name.", min_length=1, max_length=MAX_NAME_CHARACTERS)


class LayoutRequest(Sent):
    """Give `goal`, `preset` or both."""

    model_config = example(site={"place": "Pune"}, width_ft=4, length_ft=6, goal="bhindi, baingan and mirchi")

    site: SiteGiven
    width_ft: int | None = doc("Needed, unless the goal gives a size.", default=None, ge=1, le=MAX_SIDE_FT)
    length_ft: int | None = doc("Needed, unless the goal gives a size.", default=None, ge=1, le=MAX_SIDE_FT)
    goal: str = doc("What to grow, in your own words.", default="", max_length=MAX_GOAL_CHARACTERS)
    preset: str = doc("Such as salsa, three-sisters or indian-kitchen.", default="")
    north: Edge = doc("The edge that faces north.", default=Edge.TOP)
    season: Season | None = doc("By default, the first in which the most of the goal can be sown.", default=None)
    used_by: list[Who] = doc("Who must not be poisoned.", default=[])
    variant: int = doc(
        f"Each is another layout. The bed's square feet × (variant + 1) can be at most {MAX_LAYOUT_CELLS:,}.",
        default=0,
        ge=0,
        le=MAX_VARIANT,
    )


class AdviseRequest(Sent):
    """Give at least one of the three."""

    model_config = example(messages=["My soil is dry", "0.3", "low", "monoculture wheat, semi-arid"])

    messages: list[str] = doc(
        f"Yours, in order, each of up to {MAX_MESSAGE_CHARACTERS:,} characters. For more, use a conversation.",
        default=[],
        max_length=MAX_MESSAGES,
    )
    land: Land = doc("Facts that are known from the start. Null means “I don't know”.", default={})
    site: SiteGiven | None = doc("Gives the rain and the region, and natives to plant.", default=None)
