"""What every relationship must satisfy, whether it is shipped or written in the admin."""

import itertools
from collections.abc import Iterable, Iterator

from advisor.domain import triggers
from advisor.domain.evidence.numbers import numbers_in
from advisor.domain.facts import FACTS, Choice, Land, Number, Value
from advisor.domain.knowledge import Knowledge, Relationship, Severity
from wording.messages import Message, Param, joined, listed, message
from wording.voice import english

# Beyond this many combinations of facts, a trigger is taken on trust.
MOST_LANDS_TRIED = 50_000


def _telling_values(key: str, conditions: Iterable[triggers.Trigger]) -> list[Value]:
    fact = FACTS[key]
    if isinstance(fact, Choice):
        return list(fact.options)
    if not isinstance(fact, Number):
        return [True, False]
    tests = [each for condition in conditions for each in triggers.comparisons(condition) if each.fact == key]
    edges = sorted({fact.least, fact.most, *(each.edge for each in tests if isinstance(each, triggers.Compared))})
    return [*edges, *((low + high) / 2 for low, high in itertools.pairwise(edges))]


def lands_that_fire(relationship: Relationship) -> Iterator[Land]:
    """Lands that it is advised on, described by the facts of its trigger alone."""
    when = triggers.parse(relationship.when)
    bars = [triggers.parse(limit.when) for limit in relationship.limits if limit.severity == Severity.RULES_OUT]
    keys = list(dict.fromkeys(each.fact for each in triggers.comparisons(when)))
    lands = itertools.product(*(_telling_values(key, [when, *bars]) for key in keys))
    for values in itertools.islice(lands, MOST_LANDS_TRIED):
        land = Land().changed(dict(zip(keys, values, strict=True)))
        if when.holds(land) and not any(bar.holds(land) for bar in bars):
            yield land


def _can_fire(relationship: Relationship) -> bool:
    when = triggers.parse(relationship.when)
    count = 1
    for key in {each.fact for each in triggers.comparisons(when)}:
        count *= len(_telling_values(key, [when]))
    return count > MOST_LANDS_TRIED or any(lands_that_fire(relationship))


def problems_of(relationship: Relationship, knowledge: Knowledge) -> Iterator[Message]:
    limits, links = relationship.limits, relationship.links
    cited = {*relationship.cited, *(each.finding for each in limits if each.finding), *(each.finding for each in links)}
    measured = {*relationship.moves, *(metric for link in links for metric in (link.cause, link.effect))}
    unknown = [*sorted(cited - knowledge.findings.keys()), *sorted(measured - knowledge.metrics.keys())]
    if unknown:
        yield message(
            "relationship.unknown", "There is no finding or metric called {keys}.", keys=listed(unknown, "comma")
        )
        return
    if not relationship.when:
        yield message("relationship.no_trigger", "It needs a trigger: advice for all land is no advice.")
    elif not _can_fire(relationship):
        yield message(
            "relationship.never_fires",
            "It can never fire: its trigger contradicts itself, or a limit rules out all that it matches.",
        )
    if not relationship.studied_when:
        yield message("relationship.no_setting", "It must say which land lies inside what was studied.")
    if not relationship.moves:
        yield message("relationship.moves_nothing", "It must move at least one metric.")
    if not limits:
        yield message(
            "relationship.no_limit", "It must record at least one limit: where it does harm or does not apply."
        )
    if any(link.cause == link.effect for link in links):
        yield message("relationship.loop", "A link must join two different metrics.")
    if relationship.mix and not relationship.plant_query:
        yield message("relationship.no_query", "An action with a planting mix also needs a question for the finder.")
    yield from _number_problems(relationship, knowledge)


def _number_problems(own: Relationship, knowledge: Knowledge) -> Iterator[Message]:
    claims = [
        (message("relationship.effect", "effect"), own.effect, own.cited[:1]),
        (message("relationship.title", "title"), own.title, own.cited),
        (message("relationship.action", "action"), own.action, own.cited),
        (message("relationship.mechanism", "mechanism"), own.mechanism, own.cited),
        (message("relationship.time_horizon", "time horizon"), own.time_horizon, own.cited),
        (message("relationship.studied", "studied"), own.studied, own.cited),
        (message("relationship.trade_off", "trade off"), own.trade_off, own.cited),
        *((message("relationship.limit", "limit"), e.text, (e.finding,) if e.finding else ()) for e in own.limits),
    ]
    for part, text, keys in claims:
        if numbers := numbers_in(text) - numbers_in(" ".join(knowledge.findings[key].text for key in keys)):
            named: dict[str, Param] = {"part": part, "numbers": listed((f"{n:g}" for n in sorted(numbers)), "comma")}
            fault = (
                message(
                    "relationship.unsourced",
                    "In the {part}, {numbers} is not in {keys}.",
                    keys=listed(keys, "or"),
                    **named,
                )
                if keys
                else message("relationship.unfounded", "In the {part}, {numbers} has no finding.", **named)
            )
            yield joined([fault, message("relationship.rule", "Every number must be one that its source gives.")])


def knowledge_problems(knowledge: Knowledge) -> Iterator[str]:
    """For the log of whoever loads the shipped files."""
    for key, finding in knowledge.findings.items():
        if finding.document not in knowledge.documents:
            yield f"{key}: There is no document called {finding.document}."
        if not finding.section and not finding.page:
            yield f"{key}: It needs a page or a section."
    for key, relationship in knowledge.relationships.items():
        yield from (f"{key}: {english(problem)}" for problem in problems_of(relationship, knowledge))
