"""How far to trust an effect on this land. The points are our own judgement."""

from typing import Literal

from advisor.domain import triggers
from advisor.domain.evidence.numbers import numbers_in
from advisor.domain.facts import Land
from advisor.domain.knowledge import Evidence, Relationship
from reading.prose import prose
from wording.messages import Message, joined, marked, message

EVIDENCE_POINTS = {
    Evidence.META_ANALYSIS: 2,
    Evidence.ASSESSMENT: 2,
    Evidence.REVIEW: 1,
    Evidence.EXPERIMENT: 1,
    Evidence.SURVEY: 0,
    Evidence.GUIDANCE: 0,
}
_SETTINGS = {
    True: (1, "confidence.like", marked("Your land is like what was studied: {studied}.")),
    None: (0, "confidence.unsure", marked("We cannot tell whether your land is like what was studied: {studied}.")),
    False: (-1, "confidence.unlike", marked("Your land is outside what was studied: {studied}.")),
}
Level = Literal["high", "medium", "low"]
LEAST_POINTS: dict[Level, int] = {"high": 4, "medium": 2}
LEVELS = {level: Message(f"confidence.{level}", level) for level in (marked("high"), marked("medium"), marked("low"))}


def confidence_in(relationship: Relationship, evidence: Evidence, land: Land) -> tuple[int, Level, Message]:
    """Its points, their level and the reason."""
    has_number, kind = bool(numbers_in(relationship.effect)), Message(f"evidence.{evidence}", evidence.words)
    if has_number:
        basis = message("confidence.figure", "It rests on {kind}, with a figure for the effect.", kind=kind)
    else:
        basis = message("confidence.no_figure", "It rests on {kind}, with no figure for the effect.", kind=kind)
    points, code, template = _SETTINGS[triggers.holds(relationship.studied_when, land)]
    setting = message(code, template, studied=prose(relationship.studied.rstrip(".")))
    points += EVIDENCE_POINTS[evidence] + has_number
    level: Level = next((level for level, least in LEAST_POINTS.items() if points >= least), "low")
    return points, level, joined([basis, setting])
