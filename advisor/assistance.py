"""What a chat model may add to a step. Whatever goes wrong, our own answer stands."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from advisor.domain import dialogue, prompts, rewording
from advisor.domain.dialogue import Kind, State, Step
from advisor.domain.knowledge import Knowledge, Relationship
from advisor.domain.reading.result import Reading, Route
from advisor.domain.replies import Answer
from advisor.domain.rewording import UnusableReplyError, Wordings
from language_models import chat, tokens
from language_models.replies import PydanticModel
from planner.proposals import NO_ALLOWANCE
from wording.messages import Message


@dataclass(frozen=True)
class Job:
    """`message` is blank when the facts came from a garden or the form."""

    message: str
    before: State
    step: Step
    reworded: Wordings

    @property
    def reading(self) -> Reading | None:
        return dialogue.reading_of(self.message, self.before) if self.message else None

    @property
    def wants_facts(self) -> bool:
        reading = self.reading
        return bool(reading and reading.route == Route.LAND and prompts.may_hold_more(self.message, reading))

    @property
    def unworded(self) -> list[Relationship]:
        advised = (each.relationship for each in (self.step.advice.recommendations if self.step.advice else ()))
        return [
            each for each in filter(rewording.may_be_reworded, advised) if rewording.digest(each) not in self.reworded
        ]

    @property
    def wants_model(self) -> bool:
        if self.step.is_urgent or not chat.is_configured():
            return False
        return self.step.kind == Kind.OFF_TOPIC or self.wants_facts or bool(self.unworded)


@dataclass(frozen=True)
class Outcome:
    step: Step
    reworded: Wordings = field(default_factory=dict)
    # Whether the step's text is the model's own.
    is_from_model: bool = False
    failure: Message | None = None

    @property
    def answer(self) -> Answer:
        step = self.step
        return Answer(kind=step.kind, text=step.text, from_model=self.is_from_model, model_failure=self.failure)


def assist(job: Job, knowledge: Knowledge, may_call: Callable[[], bool] = lambda: True) -> Outcome:
    """At most two calls: one for facts and one for wording. After a failure there is no second."""

    def ask(rules: str, question: str, reply: type[PydanticModel]) -> PydanticModel:
        if not may_call():
            raise chat.ChatError(NO_ALLOWANCE)
        return chat.ask(rules, [chat.Message("user", question)], reply)

    try:
        if job.step.kind == Kind.OFF_TOPIC:
            text = prompts.accepted_answer(ask(prompts.OFF_TOPIC_RULES, prompts.quoted(job.message), prompts.Answer))
            back = dialogue.way_back(job.before) if job.before.pending else None
            return Outcome(replace(job.step, paragraphs=(text, back)), is_from_model=True)
        if job.wants_facts and (reading := job.reading):
            land = job.step.state.land
            question = prompts.extraction_question(job.message, land, job.before.pending)
            found = ask(prompts.EXTRACTION_RULES, question, prompts.Found)
            if missed := prompts.accepted_facts(found, job.message, land):
                job = replace(job, step=dialogue.answer_with_help(job.before, reading, missed, knowledge))
        if unworded := rewording.first_that_fit(job.unworded, tokens.can_be_echoed):
            reply = ask(rewording.RULES, rewording.question(unworded), rewording.Rewording)
            return Outcome(job.step, rewording.accepted(reply, unworded, knowledge))
    except (chat.ChatError, UnusableReplyError) as error:
        return Outcome(job.step, failure=error.message)
    return Outcome(job.step)
