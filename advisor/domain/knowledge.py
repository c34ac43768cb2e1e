"""What the advisor knows: documents, findings in them, metrics, and the relationships that tie them to land."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict

from advisor.domain import triggers
from advisor.domain.practices import Practice, Theme, Worded
from planner.domain.mixes.request import Purpose
from wording.messages import marked

# It is stored as a curator's words are. Pages show it through `prose`, which finds it in a translation.
NOT_STATED = marked("not stated")


def _readable(text: str) -> str:
    triggers.parse(text)
    return text


When = Annotated[str, AfterValidator(_readable)]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class Evidence(Worded):
    META_ANALYSIS = "meta_analysis", marked("a meta-analysis")
    # A finding to which the IPCC or IPBES gives its own rating of confidence, medium or better.
    ASSESSMENT = "assessment", marked("a rated finding of an international assessment")
    REVIEW = "review", marked("a review")
    EXPERIMENT = "experiment", marked("a field experiment")
    SURVEY = "survey", marked("a survey")
    GUIDANCE = "guidance", marked("published guidance")


class Document(Record):
    key: str
    short_name: str
    citation: str
    url: str = ""
    licence: str = NOT_STATED


class Finding(Record):
    """A restatement of one result, and never a quotation."""

    key: str
    document: str
    section: str = ""
    page: int | None = None
    evidence: Evidence
    text: str
    # How much of the source its writer saw.
    read_in: str
    is_model_written: bool = True


class Metric(Record):
    key: str
    name: str
    # "More soil carbon", "less erosion".
    improved: str
    # Blank when nothing that we can be told shows it to be a problem.
    problem_when: When = ""
    problem: str = ""
    measure: str


class Link(Record):
    """Improving `cause` improves `effect`."""

    cause: str
    effect: str
    finding: str


class Severity(Worded):
    RULES_OUT = "rules_out", marked("Rules it out")
    HARM = "harm", marked("May do harm")
    NOTE = "note", marked("A note")


class Limit(Record):
    """Where an action does harm or does not apply. With no finding, it is our own judgement, and says so."""

    when: When = ""
    severity: Severity = Severity.NOTE
    text: str
    finding: str = ""


class Relationship(Record):
    key: str
    practice: Practice
    theme: Theme
    title: str
    when: When
    action: str
    mechanism: str
    moves: tuple[str, ...]
    effect: str
    time_horizon: str = NOT_STATED
    # The effect is this finding's, and so is the kind of evidence.
    finding: str
    more_findings: tuple[str, ...] = ()
    studied: str
    studied_when: When
    trade_off: str
    limits: tuple[Limit, ...]
    links: tuple[Link, ...] = ()
    # For an action that means planting: what to ask the finder, and which mix to make.
    plant_query: str = ""
    mix: Purpose | None = None

    @property
    def cited(self) -> tuple[str, ...]:
        """The findings behind the action, the main one first."""
        return tuple(dict.fromkeys((self.finding, *self.more_findings)))


@dataclass(frozen=True)
class Knowledge:
    documents: Mapping[str, Document]
    findings: Mapping[str, Finding]
    metrics: Mapping[str, Metric]
    relationships: Mapping[str, Relationship]
