"""What `recommend` gives."""

from typing import Literal

from api.schemas.base import Reply, doc
from api.schemas.plants import JudgedPlant, PlantName, Toxicities
from climate.domain.replies import SiteReply as Site
from species.domain.conditions import Source
from species.domain.suitability import Factor
from species.domain.vocabulary import Form


class Condition(Reply):
    kind: str
    value: float | list[str]
    need: bool = doc("False for a wish.")
    label: str = doc("The condition in words.")
    words: str = doc("The words of the query that it came from.")
    name: str = doc("Only for a plant that was named.", default="")
    source: Source


class Understood(Reply):
    conditions: list[Condition] = doc("These can be edited, and sent back as `conditions`.")
    forms: list[Form]
    excluded_forms: list[Form]
    unchecked: list[str] = doc("What was asked for that the catalogue cannot check.")
    unknown_names: list[str] = doc("Names that the catalogue lacks.")
    unread: list[str] = doc("Passages in a language other than English and common Hindi.")
    notes: list[str] = doc("To be shown: what was not read, and what of the site a condition overruled.")


class NamedPlant(PlantName):
    """The answer on a plant that the query named."""

    offered: bool
    viable: bool
    native: bool | None
    limiting_factor: Factor | None
    toxicity: Toxicities
    text: str
    reasons: list[str] = doc("What keeps it off the list.")
    substitutes: list[PlantName]


class Result(JudgedPlant):
    similarity: float = doc("Of its description to the query, from −1 to 1.")
    adjustment: float = doc("What the wishes add to its score, or take from it.")
    score: float = doc("What the list is ranked by.")
    wishes_met: list[str]
    wishes_missed: list[str]


class Removal(Reply):
    """Natives that one cause kept off the list."""

    kind: str
    cause: str
    count: int
    examples: list[str]


class Relaxation(Reply):
    """A change that would lengthen the list."""

    text: str
    count: int
    examples: list[str]
    conditions: list[Condition] = doc("Send these to have it.")


class Method(Reply):
    encoder: str
    encoded_words: str
    site_text_weight: float
    similarity_weight: float
    suitability_weight: float


class Recommendations(Reply):
    urgent: str | None = doc("Whom to call, when the query says that something was eaten. Show it first.")
    query: str
    site: Site
    augmented_query: str = doc("The query with the site's conditions.")
    understood: Understood
    asks_for: Literal["used_by"] | None = doc("Set when nothing is offered until the request has this field.")
    named: list[NamedPlant]
    results: list[Result] = doc("Best first.")
    message: str | None = doc("Why the list is short or empty.")
    removed: list[Removal]
    relaxations: list[Relaxation]
    method: Method
    notice: str = doc("To be shown with the results.")
