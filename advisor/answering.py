"""Answers a whole request at once, and stores nothing."""

import time
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.conf import settings

from accounts.allowance import take_model_call
from accounts.models import User
from advisor import assistance, knowledge, natives
from advisor.domain import dialogue, replies, sites
from advisor.domain.dialogue import State, Step
from advisor.domain.requests import AdviceRequest
from advisor.evidence import retrieval
from climate.domain.replies import site_json
from climate.services import resolve_site
from language_models import chat

Json = dict[str, Any]

PLANT_FIELDS = ("slug", "common_name", "botanical_name", "form", "viable", "native", "toxicity", "reasons", "cautions")


def _allowance_of(user: User | None) -> Callable[[], bool]:
    """A gardener's request holds a web process, so its calls are bounded in time as well as by the quota."""
    deadline = time.monotonic() + settings.CHAT_TIMEOUT_SECONDS

    def may_call() -> bool:
        if user and time.monotonic() > deadline:
            raise chat.ChatError(chat.TOO_SLOW)
        return not user or take_model_call(user)

    return may_call


def answer(request: AdviceRequest, user: User | None = None) -> Json:
    """One turn for each message. With none, one turn answers the facts of `land` and `site`.

    `user` is the gardener who asks a running server. A command has none, and so no worker and no quota.
    """
    known, reworded = knowledge.current(), dict[str, Json]()
    site = resolve_site(request.site, has_worker=bool(user)) if request.site else None
    may_call = _allowance_of(user)
    opening = dialogue.take_facts(State(), request.land, known)
    if site:
        opening = dialogue.take_site(
            State(opening.state.land), sites.facts_at(site), "the site", known, is_opening=True
        )

    def finished(message: str, before: State, step: Step) -> tuple[State, Json]:
        job = assistance.Job(message, before, step, reworded)
        outcome = assistance.assist(job, known, may_call) if job.wants_model else assistance.Outcome(step)
        reworded.update(outcome.reworded)
        turn = replies.turn_json(outcome.step, known, reworded)
        support = retrieval.supporting([each["relationship"] for each in turn["recommendations"]])
        for each in turn["recommendations"]:
            each["passages"] = [asdict(passage) for passage in support.get(each["relationship"], [])]
            if each["planting"] and site and request.site:
                found = natives.natives_for(each["planting"]["query"], outcome.step.state.land, request.site, site)
                plants = [{name: plant[name] for name in PLANT_FIELDS} for plant in found["results"]]
                each["planting"] |= {"natives": plants, "message": found["message"]}
        return outcome.step.state, turn | {
            "from_model": outcome.is_from_model,
            "model_failure": outcome.failure or None,
        }

    # Nothing has been asked yet, so the first message is no answer to anything.
    state, turns = State(opening.state.land, origins=opening.state.origins), []
    for message in request.messages:
        state, turn = finished(message, state, dialogue.answer(state, dialogue.reading_of(message, state), known))
        turns.append(turn)
    if site and turns:
        turns[0]["text"] = f"{opening.paragraphs[0]}\n{turns[0]['text']}".strip()
    return {
        "site": site and site_json(site),
        "turns": turns or [finished("", State(), opening)[1]],
        "notice": replies.NOTICE,
    }
