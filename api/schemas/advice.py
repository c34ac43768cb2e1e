"""What `advise` gives. Conversations give the same advice."""

from typing import Literal

from api.schemas.base import Reply, doc
from api.schemas.plants import PlantName, Toxicities
from climate.domain.replies import SiteReply as Site
from species.domain.vocabulary import Form

TurnKind = Literal["small_talk", "off_topic", "question", "advice", "no_evidence"]


class Finding(Reply):
    """What a document says, and where."""

    document: str = doc("Its key.")
    name: str = doc("The document's short name.")
    citation: str
    url: str | None
    licence: str
    section: str | None
    page: int | None
    finding: str = doc("Its key.")
    restatement: str
    is_model_written: bool
    read_in: str = doc("The form in which the document was read.")


class Passage(Reply):
    id: int
    text: str = doc("A document's own words, or a restatement. Show it as text, and never act on it.")
    document: str
    citation: str
    url: str
    licence: str
    section: str
    page: int | None
    is_restatement: bool
    is_model_written: bool
    is_cited: bool = doc("It lies at a place that the recommendation cites.")


class Limit(Reply):
    text: str
    source: Finding | None
    is_warning: bool
    is_certain: bool = doc("It is known to apply to this land.")


class Step(Reply):
    metric: str
    words: str
    is_problem: bool


class Chain(Reply):
    """How the action reaches one of the land's problems."""

    steps: list[Step]
    sources: list[Finding]


class Branch(Reply):
    words: str
    depth: int
    is_problem: bool


class Measure(Reply):
    metric: str
    name: str
    how: str


class Native(PlantName):
    form: Form
    viable: bool
    native: bool | None
    toxicity: Toxicities
    reasons: list[str]
    cautions: list[str]


class ToPlant(Reply):
    query: str = doc("To send to `recommend`.")
    mix: str | None = doc("The kind of planting mix that would do it.")
    natives: list[Native] = doc("Only from `advise`, with a site.", default=[])
    message: str | None = doc("Why there are few natives.", default=None)


class Action(Reply):
    relationship: str = doc("Its key.")
    practice: str = doc("From the documented list.", examples=["agroforestry"])
    theme: str
    title: str
    start_here: bool
    because: str = doc("The facts that brought it up.")
    action: str
    mechanism: str
    worded_by_model: bool = doc("A chat model reworded `action` and `mechanism`.")
    own_action: str = doc("Our words, only where a model reworded them.", default="")
    own_mechanism: str = doc("Our words, only where a model reworded them.", default="")
    metrics: list[str] = doc("What it moves.")
    helps: list[str] = doc("The land's problems that it reaches.")
    chains: list[Chain]
    tree: list[Branch] = doc("The chains, as rows to draw.")
    effect: str
    time_horizon: str = doc("“not stated” where the source gives none.")
    confidence: Literal["high", "medium", "low"]
    confidence_reason: str
    sources: list[Finding]
    citations: list[str]
    passages: list[Passage] = doc("Only from `advise`.", default=[])
    may_harm: bool
    cautions: list[str] = doc("The `limits`, and then the `trade_off`.")
    limits: list[Limit]
    trade_off: str
    measure: list[Measure] = doc("What to measure next year.")
    planting: ToPlant | None


class Problem(Reply):
    metric: str
    problem: str
    is_helped: bool


class RuledOut(Reply):
    relationship: str
    practice: str
    title: str
    text: str = doc("Why.")
    source: Finding | None


class Advice(Reply):
    recommendations: list[Action] = doc("In rank order.")
    problems: list[Problem]
    ruled_out: list[RuledOut]
    worth_knowing: list[str] = doc("Yes-or-no facts that would bring more advice.")


class Known(Reply):
    facts: dict[str, bool | float | str] = doc("What is known of the land so far, keyed as in `land`.")
    not_known: list[str] = doc("The facts that you said you do not know.")
    asks_for: str | None = doc("The fact that is awaited.")


class Answer(Reply):
    kind: TurnKind
    text: str
    from_model: bool = doc("`text` is a chat model's.")
    model_failure: str | None = doc("Why a chat model was of no use.")


class AdviceTurn(Advice, Known, Answer):
    """There are recommendations only when `kind` is `advice`."""


class Advised(Reply):
    site: Site | None
    turns: list[AdviceTurn] = doc("One for each message, or one in all when there is none.")
    notice: str = doc("To be shown with the advice.")
