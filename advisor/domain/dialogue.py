"""One step of a conversation: from what was known and what was said, to what is known and what we answer."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from advisor.domain import phrasing
from advisor.domain.advice import advise
from advisor.domain.facts import Changes, Land, Value, forms_of
from advisor.domain.follow_ups import follow_up
from advisor.domain.knowledge import Knowledge
from advisor.domain.reading.messages import read
from advisor.domain.reading.result import Pleasantry, Reading, Route
from advisor.domain.replies import Answer, Kind, Known
from recommendations.domain.understanding.eaten import whom_to_call
from wording.messages import Message, joined, marked, message


class Origin(StrEnum):
    """Where a fact came from, when it was not the gardener's own word."""

    SITE = "site"
    MODEL = "model"


@dataclass(frozen=True)
class State:
    land: Land = field(default_factory=Land)
    pending: str | None = None
    # What the latest change was to, for "sorry, I meant 1.8".
    last: tuple[str, ...] = ()
    origins: Mapping[str, str] = field(default_factory=dict)
    # A figure whose unit the pending question asks for.
    held: str = ""

    @property
    def known(self) -> Known:
        return Known(facts=dict(self.land.values), not_known=sorted(self.land.not_known), asks_for=self.pending)

    def as_json(self) -> dict[str, Any]:
        return {
            "facts": dict(self.land.values),
            "not_known": sorted(self.land.not_known),
            "pending": self.pending,
            "last": list(self.last),
            "origins": dict(self.origins),
            "held": self.held,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "State":
        # PostgreSQL keeps no order among the keys.
        land = Land(data["facts"], frozenset(data["not_known"])).changed({})
        return cls(land, data["pending"], tuple(data["last"]), data["origins"], data["held"])


@dataclass(frozen=True)
class Step:
    state: State
    kind: Kind
    paragraphs: tuple[Message | None, ...]
    # It says whom to call, and no model may reword that.
    is_urgent: bool = False
    from_model: bool = False
    model_failure: Message | None = None

    @property
    def answer(self) -> Answer:
        return Answer(**vars(self), text=joined(filter(None, self.paragraphs), "line"))


def reading_of(text: str, state: State) -> Reading:
    return replace(read(text, state.land, state.pending, state.last, state.held), message=text)


def answer(state: State, text: str, knowledge: Knowledge) -> Step:
    """An interruption leaves the state as it was, so a pending question survives it."""
    reading = reading_of(text, state)
    if reading.route == Route.LAND:
        step = take_reading(state, reading, {}, knowledge)
    elif reading.route == Route.OFF_TOPIC:
        step = Step(state, Kind.OFF_TOPIC, (phrasing.OFF_TOPIC, way_back(state)))
    else:
        kind = reading.pleasantry or Pleasantry.GREETING
        is_closing = kind == Pleasantry.FAREWELL or (kind == Pleasantry.THANKS and not state.pending)
        step = Step(state, Kind.SMALL_TALK, (phrasing.PLEASANTRIES[kind], None if is_closing else way_back(state)))
    if not (call := whom_to_call(text)):
        return step
    return replace(step, paragraphs=(call, *(step.paragraphs if reading.route == Route.LAND else ())), is_urgent=True)


def take_reading(state: State, reading: Reading, missed: Mapping[str, Value], knowledge: Knowledge) -> Step:
    """`missed` is what a chat model found in the message beyond the rules' reading."""
    after = _changed(state, reading.changes)
    said = [*phrasing.acknowledgement(state.land, after.land), *reading.notes]
    if missed:
        after = replace(_changed(after, missed, Origin.MODEL), last=(*reading.changes, *missed))
        template = marked("A chat model also read this in your message, so check it: {facts}.")
        said.append(message("talk.model_read", template, facts=phrasing.described(missed, after.land)))
    return _next(state, after, reading, said, knowledge)


def take_facts(state: State, changes: Changes, knowledge: Knowledge) -> Step:
    """From the form, or a request's `land`."""
    return take_reading(state, Reading(Route.LAND, changes=changes), {}, knowledge)


def take_site(
    state: State, facts: Mapping[str, Value], source: Message, knowledge: Knowledge, *, is_opening: bool = False
) -> Step:
    """It takes the place of any earlier site, and the gardener's own word stands."""
    before, state = state, _without_site(state)
    new = {key: value for key, value in facts.items() if state.land.values.keys().isdisjoint(forms_of(key))}
    after = replace(_changed(state, new, Origin.SITE), last=state.last)
    said = []
    if before.land != state.land:
        said.append(message("talk.set_aside", "I have set aside what came from the earlier garden."))
    if new:
        taken = phrasing.described(new, after.land)
        said.append(message("talk.taken", "From {source} I have taken {facts}.", source=source, facts=taken))
    if differing := disagreements(state.land, facts, ("rainfall", "region_type")):
        template = marked(
            "By our figures {source} has {facts}. That is not what you told me, and I have kept your word."
        )
        theirs = phrasing.described(differing, Land().changed(facts))
        said.append(message("talk.disagrees", template, source=source, facts=theirs))
    return _next(State() if is_opening else before, after, None, said, knowledge)


def follow_site(state: State, facts: Mapping[str, Value], knowledge: Knowledge) -> Step | None:
    """The garden was edited: what came from it changes with it. None when that is nothing."""
    own = _without_site(state)
    new = {key: value for key, value in facts.items() if own.land.is_open(key)}
    after = replace(_changed(own, new, Origin.SITE), last=state.last)
    if after.land == state.land:
        return None
    said = [message("talk.edited", "Your garden was edited."), *phrasing.acknowledgement(state.land, after.land)]
    return _next(state, after, None, said, knowledge)


def leave_site(state: State, knowledge: Knowledge) -> Step:
    said = message("talk.untied", "This land is no longer tied to a garden, so I have only what you told me.")
    return _next(state, _without_site(state), None, [said], knowledge)


def _without_site(state: State) -> State:
    origins = {key: origin for key, origin in state.origins.items() if origin != Origin.SITE}
    own = {key: value for key, value in state.land.values.items() if state.origins.get(key) != Origin.SITE}
    return replace(state, land=Land(own, state.land.not_known), origins=origins)


def disagreements(land: Land, facts: Mapping[str, Value], keys: Iterable[str]) -> list[str]:
    theirs = Land().changed(facts).values
    return [key for key in keys if land.values.get(key) and land.values[key] != theirs.get(key)]


def way_back(state: State) -> Message:
    if state.pending:
        return joined([message("talk.back", "Back to your land."), phrasing.reminder(state.pending)])
    return phrasing.INVITATION if state.land.missing else phrasing.CARRY_ON


def _changed(state: State, changes: Changes, origin: Origin | None = None) -> State:
    if not changes:
        return state
    touched = {form for key in changes for form in forms_of(key)}
    origins = {key: each for key, each in state.origins.items() if key not in touched}
    origins |= dict.fromkeys(touched, origin) if origin else {}
    return State(state.land.changed(changes), state.pending, tuple(changes), origins)


def _next(before: State, state: State, reading: Reading | None, heard: Sequence[Message], knowledge: Knowledge) -> Step:
    land, state, said = state.land, replace(state, held=""), joined(heard) if heard else None
    if reading and reading.doubts:
        doubt, *others = reading.doubts
        # One question at a time, but nothing is dropped unannounced.
        template = marked("I could not take the {fact} as given, either.")
        also = [message("talk.also_doubted", template, fact=phrasing.label(each.fact)) for each in others]
        paragraphs = (said, joined(also) if also else None, doubt.question)
        return Step(replace(state, pending=doubt.fact, held=doubt.figure), Kind.QUESTION, paragraphs)
    if land.missing:
        key = land.missing[0]
        said = said or (phrasing.NO_ANSWER if key == before.pending else phrasing.NEED_MORE)
        return Step(replace(state, pending=key), Kind.QUESTION, (said, phrasing.question(key)))

    state, advice = replace(state, pending=None), advise(land, knowledge)
    if not advice.recommendations:
        return Step(state, Kind.NO_EVIDENCE, (said, joined(phrasing.no_evidence(advice, land))))
    answers = [line for each in (reading.asks_about if reading else ()) for line in phrasing.about(each, advice)]
    if land != before.land or not reading:
        earlier = None if before.land.missing else advise(before.land, knowledge)
        answers = [*phrasing.summary(advice, earlier, land), *answers]
    elif not answers:
        is_known = bool(reading.changes) and "?" not in reading.message
        answers = [phrasing.KNOWN_ALREADY] if is_known else [*follow_up(reading.message, advice, knowledge)]
    return Step(state, Kind.ADVICE, (said, *answers))
