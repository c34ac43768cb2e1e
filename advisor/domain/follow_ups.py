"""Answers a question about the advice from the advice itself."""

import re
from collections.abc import Callable, Iterator, Sequence

from advisor.domain.advice import Advice, Recommendation
from advisor.domain.confidence import LEVELS
from advisor.domain.knowledge import Knowledge, Relationship
from advisor.domain.phrasing import ruled_out
from reading.prose import prose
from wording.messages import Message, joined, listed, marked, message

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NUMBERED = re.compile(
    rf"(?:\b(?:number|no|action|step|item|option|point)\.? ?|#)(\d\d?)\b|\bthe ({'|'.join(_ORDINALS)})\b"
)

Answer = Callable[[Recommendation, Knowledge], Message]


def _time(item: Recommendation, knowledge: Knowledge) -> Message:
    return message("follow_up.time", "Time: {time}.", time=prose(item.relationship.time_horizon))


def _sources(item: Recommendation, knowledge: Knowledge) -> Message:
    documents = (knowledge.documents[knowledge.findings[key].document] for key in item.relationship.cited)
    return message(
        "follow_up.sources",
        "Confidence is {level}. {reason} See {names}.",
        level=LEVELS[item.confidence.level],
        reason=item.confidence.reason,
        names=listed(dict.fromkeys(each.short_name for each in documents), "semicolon"),
    )


def _risks(item: Recommendation, knowledge: Knowledge) -> Message:
    return joined([*(prose(each.limit.text) for each in item.cautions), prose(item.relationship.trade_off)])


# The words that ask for it, what to say first, and what to say of each action.
_TOPICS: tuple[tuple[str, tuple[Message, ...], Answer], ...] = (
    (
        r"costs?|price|expensive|cheap\w*|afford|money|budget|kharcha",
        (message("follow_up.cost", "I hold no figures for cost. These are the trade-offs:"),),
        lambda item, _: prose(item.relationship.trade_off),
    ),
    (r"how (?:long|soon|quickly|fast)|when will", (), _time),
    (r"sources?|evidence|proof|sure|confiden\w+|trust|cit\w+|references?", (), _sources),
    (r"risks?|harm\w*|danger\w*|downsides?|drawbacks?|trade.?offs?|safe", (), _risks),
    (
        r"measure|monitor|track|working|worked",
        (),
        lambda item, knowledge: joined(prose(knowledge.metrics[key].measure) for key in item.relationship.moves[:2]),
    ),
)


def follow_up(question: str, advice: Advice, knowledge: Knowledge) -> Iterator[Message]:
    """Of the action that it names by number, or else of the first steps."""
    text, items = question.lower(), advice.recommendations
    chosen: Sequence[Recommendation] = advice.first_steps or items[:1]
    if named := _NUMBERED.search(text):
        number = int(named[1]) if named[1] else _ORDINALS.index(named[2]) + 1
        if not 1 <= number <= len(items):
            template = marked("There is no action {number}. The last is number {last}.")
            yield message("follow_up.no_such", template, number=number, last=len(items))
            return
        chosen = [items[number - 1]]
    for words, opening, answer in _TOPICS:
        if re.search(rf"\b(?:{words})\b", text):
            yield from opening
            yield from (_titled(each.relationship, answer(each, knowledge)) for each in chosen)
            return
    if named:
        own = chosen[0].relationship
        yield _titled(own, prose(own.action))
        yield from (joined([prose(own.mechanism), prose(own.effect)]), _risks(chosen[0], knowledge))
    elif re.search(r"\b(?:plants?|trees?|species|natives?|shrubs?)\b", text):
        yield from _plantings(advice)
    else:
        template = marked("I found no new fact in that, so the advice stands. These come first, as they help the most:")
        yield message("follow_up.stands", template)
        yield from (_titled(each.relationship, prose(each.relationship.mechanism)) for each in chosen)


def _plantings(advice: Advice) -> Iterator[Message]:
    if actions := [each.relationship for each in advice.recommendations if each.relationship.plant_query]:
        template = marked("These actions mean planting, and each leads to natives that will survive at your own place:")
        yield message("follow_up.plantings", template)
        yield from map(_titled, actions)
    else:
        yield message("follow_up.no_planting", "None of these actions means planting natives.")
    yield from (ruled_out(each, limit) for each, limit in advice.ruled_out if each.plant_query)


def _titled(action: Relationship, *sentences: Message) -> Message:
    return joined([message("follow_up.title", "“{title}”.", title=prose(action.title)), *sentences])
