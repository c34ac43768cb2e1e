"""Matches relationships to land, and ranks them: one recommendation for each that matches."""

from collections import Counter
from dataclasses import dataclass

from advisor.domain import triggers
from advisor.domain.chains import Chain, chains_from
from advisor.domain.confidence import Confidence, confidence_in
from advisor.domain.facts import FACTS, Land, YesOrNo, forms_of
from advisor.domain.knowledge import Knowledge, Limit, Relationship, Severity
from advisor.domain.practices import Practice

FIRST_STEPS = 3


@dataclass(frozen=True)
class Caution:
    limit: Limit
    # False when it may or may not hold here. What is unknown is never taken as safe.
    is_certain: bool


@dataclass(frozen=True)
class Recommendation:
    relationship: Relationship
    confidence: Confidence
    cautions: tuple[Caution, ...]
    # One for each of this land's problems that it helps.
    chains: tuple[Chain, ...]
    may_harm: bool

    @property
    def help(self) -> float:
        return sum(chain.weight for chain in self.chains)


@dataclass(frozen=True)
class Advice:
    problems: tuple[str, ...] = ()
    recommendations: tuple[Recommendation, ...] = ()
    # These match, but a limit rules them out.
    ruled_out: tuple[tuple[Relationship, Limit], ...] = ()
    # Facts that were not given, each of which could alone bring more advice. The most fruitful comes first.
    worth_knowing: tuple[str, ...] = ()

    @property
    def first_steps(self) -> tuple[Recommendation, ...]:
        return tuple(each for each in self.recommendations[:FIRST_STEPS] if not each.may_harm)


def advise(land: Land, knowledge: Knowledge) -> Advice:
    problems = tuple(
        key for key, each in knowledge.metrics.items() if each.problem_when and triggers.holds(each.problem_when, land)
    )
    matched, ruled_out = [], []
    for _, relationship in sorted(knowledge.relationships.items()):
        if triggers.holds(relationship.when, land):
            bars = (each for each in relationship.limits if each.severity == Severity.RULES_OUT)
            if bar := next((each for each in bars if triggers.holds(each.when, land)), None):
                ruled_out.append((relationship, bar))
            else:
                matched.append(relationship)

    # Only the links of relationships that match, so that a forest is promised no better harvest.
    links = [link for relationship in matched for link in relationship.links]
    recommendations = [
        Recommendation(
            relationship,
            confidence_in(relationship, knowledge.findings[relationship.finding].evidence, land),
            cautions := _cautions(relationship, land),
            tuple(
                each for each in chains_from(relationship.moves, [*relationship.links, *links]) if each.end in problems
            ),
            may_harm=any(_is_likely_harm(each, land) for each in cautions),
        )
        for relationship in matched
    ]
    return Advice(problems, _ranked(recommendations), tuple(ruled_out), _worth_knowing(land, knowledge))


def _worth_knowing(land: Land, knowledge: Knowledge) -> tuple[str, ...]:
    counts: Counter[str] = Counter()
    for _, relationship in sorted(knowledge.relationships.items()):
        trigger = triggers.parse(relationship.when)
        if trigger.holds(land) is None:
            for key in dict.fromkeys(triggers.deciding_facts(trigger, land)):
                is_open = land.not_known.isdisjoint(forms_of(key)) and isinstance(FACTS[key], YesOrNo)
                counts[key] += bool(is_open and trigger.holds(land.changed({key: True})))
    return tuple(key for key, count in counts.most_common() if count)


def _cautions(relationship: Relationship, land: Land) -> tuple[Caution, ...]:
    truths = ((limit, triggers.holds(limit.when, land)) for limit in relationship.limits)
    cautions = [Caution(limit, is_certain=bool(truth)) for limit, truth in truths if truth is not False]
    return tuple(sorted(cautions, key=lambda each: (each.limit.severity == Severity.NOTE, not each.is_certain)))


def _is_likely_harm(caution: Caution, land: Land) -> bool:
    """Also when a rating straddles the edge: "low rainfall" may well be under 700 mm."""
    tests = triggers.comparisons(triggers.parse(caution.limit.when))
    unsettled = [test for test in tests if test.holds(land) is None]
    is_near = any(isinstance(test, triggers.Compared) and land.span(test.fact) for test in unsettled)
    return caution.limit.severity == Severity.HARM and (caution.is_certain or is_near)


def _ranked(recommendations: list[Recommendation]) -> tuple[Recommendation, ...]:
    """People's health comes first, and what may do harm here last. The first steps are different practices."""

    def order(each: Recommendation) -> tuple[bool, bool, float, int]:
        guards_health = each.relationship.practice == Practice.CONTAMINATION_CARE
        return each.may_harm, not guards_health, -each.help, -each.confidence.points

    ordered = sorted(recommendations, key=order)
    first: list[Recommendation] = []
    for each in ordered:
        is_new = all(each.relationship.practice != other.relationship.practice for other in first)
        if len(first) < FIRST_STEPS and is_new and not each.may_harm:
            first.append(each)
    return (*first, *(each for each in ordered if each not in first))
