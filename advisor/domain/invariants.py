"""What every relationship must satisfy, whether it is shipped or written in the admin."""

import itertools
import math
from collections.abc import Iterable, Iterator

from advisor.domain import triggers
from advisor.domain.evidence.numbers import numbers_in
from advisor.domain.facts import FACTS, Choice, Land, Number, Value
from advisor.domain.knowledge import Knowledge, Relationship, Severity
from wording.messages import Message, listed, marked, message
from wording.voice import english

# Beyond this many combinations of facts, a trigger is taken on trust.
MOST_LANDS_TRIED = 50_000
_UNSOURCED = marked("In the {part}, {numbers} is not in {keys}. Every number must be one that its source gives.")
_UNFOUNDED = marked("In the {part}, {numbers} has no finding. Every number must be one that its source gives.")


def _telling_values(key: str, conditions: Iterable[str]) -> list[Value]:
    fact = FACTS[key]
    if not isinstance(fact, Number):
        return list(fact.options) if isinstance(fact, Choice) else [True, False]
    tests = [each for text in conditions for each in triggers.comparisons(triggers.parse(text)) if each.fact == key]
    edges = sorted({fact.least, fact.most, *(each.edge for each in tests if isinstance(each, triggers.Compared))})
    return [*edges, *((low + high) / 2 for low, high in itertools.pairwise(edges))]


def _trials(when: str, *bars: str) -> dict[str, list[Value]]:
    """Each fact of a trigger, with the values that are worth trying."""
    return {each.fact: _telling_values(each.fact, [when, *bars]) for each in triggers.comparisons(triggers.parse(when))}


def lands_that_fire(own: Relationship) -> Iterator[Land]:
    """Lands that it is advised on, described by the facts of its trigger alone."""
    bars = [limit.when for limit in own.limits if limit.severity == Severity.RULES_OUT]
    trials = _trials(own.when, *bars)
    for values in itertools.islice(itertools.product(*trials.values()), MOST_LANDS_TRIED):
        land = Land().changed(dict(zip(trials, values, strict=True)))
        if triggers.holds(own.when, land) and not any(triggers.holds(bar, land) for bar in bars):
            yield land


def problems_of(own: Relationship, knowledge: Knowledge) -> Iterator[Message]:
    limits, links = own.limits, own.links
    cited = {*own.cited, *(each.finding for each in limits if each.finding), *(each.finding for each in links)}
    measured = {*own.moves, *(metric for link in links for metric in (link.cause, link.effect))}
    unknown = [*sorted(cited - knowledge.findings.keys()), *sorted(measured - knowledge.metrics.keys())]
    if unknown:
        why = marked("There is no finding or metric called {keys}.")
        yield message("relationship.unknown", why, keys=listed(unknown, "comma"))
        return
    if not own.when:
        yield message("relationship.no_trigger", "It needs a trigger: advice for all land is no advice.")
    elif math.prod(map(len, _trials(own.when).values())) <= MOST_LANDS_TRIED and not any(lands_that_fire(own)):
        why = marked("It can never fire: its trigger contradicts itself, or a limit rules out all that it matches.")
        yield message("relationship.never_fires", why)
    if not own.studied_when:
        yield message("relationship.no_setting", "It must say which land lies inside what was studied.")
    if not own.moves:
        yield message("relationship.moves_nothing", "It must move at least one metric.")
    if not limits:
        why = marked("It must record at least one limit: where it does harm or does not apply.")
        yield message("relationship.no_limit", why)
    if any(link.cause == link.effect for link in links):
        yield message("relationship.loop", "A link must join two different metrics.")
    if own.mix and not own.plant_query:
        yield message("relationship.no_query", "An action with a planting mix also needs a question for the finder.")
    yield from _number_problems(own, knowledge)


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
            figures = listed((f"{number:g}" for number in sorted(numbers)), "comma")
            code, why = ("relationship.unsourced", _UNSOURCED) if keys else ("relationship.unfounded", _UNFOUNDED)
            yield message(code, why, part=part, numbers=figures, keys=listed(keys, "or"))


def knowledge_problems(knowledge: Knowledge) -> Iterator[str]:
    """For the log of whoever loads the shipped files."""
    for key, finding in knowledge.findings.items():
        if finding.document not in knowledge.documents:
            yield f"{key}: There is no document called {finding.document}."
        if not finding.section and not finding.page:
            yield f"{key}: It needs a page or a section."
    for key, relationship in knowledge.relationships.items():
        yield from (f"{key}: {english(problem)}" for problem in problems_of(relationship, knowledge))
