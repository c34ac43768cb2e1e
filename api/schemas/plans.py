"""A bed's plan for one season."""

import uuid

from api.schemas.base import Reply, Sent, doc, example
from api.schemas.layouts import LeftOut, Sowing
from api.schemas.plants import Toxicities
from climate.domain.request import YEARS
from planner.domain.goals.reading import MAX_GOAL_CHARACTERS
from planner.domain.periods import Season
from planner.domain.validation import MAX_PROPOSED


class NewPlan(Sent):
    model_config = example(year=2031, season="rabi")

    year: int = doc("In which the season starts.", ge=YEARS[0], le=YEARS[-1])
    season: Season = doc("Spring or autumn; on India's plains zaid, kharif or rabi.")
    copy_of: uuid.UUID | None = doc("Another of this bed's plans, to start from.", default=None)


class Revised(Sent):
    revision: int = doc("The plan's, as you last read it.", ge=0, lt=2**31 - 1)


class PlacementGiven(Sent):
    """One of a plan's `placements` can be sent back as it is."""

    slug: str = doc("From `GET /plans/{id}/palette`.", max_length=100)
    x: int
    y: int
    locked: bool = doc("A layout leaves it where it is.", default=False)
    side: int = doc("Only to keep a footprint that the plan holds already.", default=0)
    plant: str = doc("Ignored.", default="")
    count: int = doc("Ignored.", default=0)


class Placements(Revised):
    model_config = example(revision=0, placements=[{"slug": "ocimum-basilicum", "x": 0, "y": 0, "locked": True}])

    placements: list[PlacementGiven] = doc("All of them.", max_length=MAX_PROPOSED)


class Goal(Revised):
    """Give `goal` or `preset`, or `another` alone."""

    model_config = example(revision=0, goal="3 tomatoes, basil and no onions")

    goal: str = doc("What to grow, in your own words.", default="", max_length=MAX_GOAL_CHARACTERS)
    preset: str = doc("Such as salsa, three-sisters or indian-kitchen.", default="")
    another: bool = doc("A layout unlike the present one.", default=False)


class PlanSummary(Reply):
    id: uuid.UUID
    bed: uuid.UUID
    year: int
    season: Season
    revision: int = doc("Every change must name it.")


class Placement(Reply):
    """One square footprint, in one-foot cells."""

    slug: str
    plant: str = doc("Its common name.")
    x: int = doc("From 0 at the left, along the width.")
    y: int = doc("From 0 at the top.")
    side: int
    count: int = doc("Of plants.")
    locked: bool


class BedPlant(Reply):
    slug: str
    plant: str = doc("Its common name.")
    botanical_name: str
    side: int = doc("Of its footprint, in feet.")
    count: int = doc("Of plants in a footprint.")
    sowing: Sowing | None = doc("Null when the plan's season does not suit it.")
    toxicity: Toxicities
    cautions: list[str]


class Plan(PlanSummary):
    width_ft: int = doc("The bed's, unless the goal gave a size.")
    length_ft: int
    goal: str
    preset: str
    placements: list[Placement]
    plants: list[BedPlant] = doc("Each kind that is placed, unless the catalogue has lost it.")
    fit_score: int = doc("From 0 to 100. It is 50 where nothing helps or harms.")
    warnings: list[str]
    companions: list[str] = doc("Sentences on the good neighbours.")
    left_out: list[LeftOut] = doc("What the goal asked for and did not get.")
    notes: list[str]


class EditedPlan(Plan):
    changes: list[str] = doc("What had to be moved or discarded. Empty when it is stored as it was sent.")
