"""Questions about a plan. Nothing here writes to one."""

import uuid

from django.db import transaction
from django.db.models import QuerySet

from accounts.allowance import take_model_call
from language_models import chat
from planner import beds, goals, plans
from planner.domain import answers, prompts
from planner.domain.questions import Question, read_question
from planner.models import CODED, Plan, Turn
from planner.proposals import NO_ALLOWANCE
from reading.tokens import tokenise
from species import memory, plant_names
from species.models import Species
from wording.messages import Message, joined, message, verbatim
from wording.voice import Voice

KEPT_TURNS = 50
TURNS_SHOWN_TO_THE_MODEL = 6
TURNS_POINTED_BACK_TO = 3
MAX_ANSWER_CHARACTERS = 3000


def ask(plan: Plan, question: str) -> Turn:
    """The data answers what it can. A turn that comes back with no answer is for the model."""
    read = _read(plan, question, plan.turns.all())
    answer = answers.answer(read)
    if answer is None and not chat.is_configured():
        answer = answers.without_a_model(read)
    with transaction.atomic():
        beds.lock(plan.bed)
        turn = Plan.objects.get(pk=plan.pk).turns.create(question=question)
        if answer:
            _finish(turn, answer)
    plan.turns.exclude(pk__in=plan.turns.order_by("-created_at").values("pk")[:KEPT_TURNS]).delete()
    if answer is None and not take_model_call(plan.bed.garden.owner):
        give_up(turn, NO_ALLOWANCE)
    return turn


def _read(plan: Plan, text: str, turns: QuerySet[Turn]) -> Question:
    earlier = list(turns.order_by("-created_at").values_list("question", flat=True)[:TURNS_POINTED_BACK_TO])
    slugs = plant_names.current().mentioned(tokenise(" . ".join([text, *earlier])))
    entries = memory.entries(Species.objects.published().filter(slug__in=slugs).order_by("slug"))
    staples = goals.staples(plan.bed.garden.where)
    return read_question(text, plan.draft.placements, plans.setting_of(plan), staples, entries, earlier)


def give_up(turn: Turn, why: Message) -> None:
    before = turn.plan.turns.filter(created_at__lt=turn.created_at)
    lead = message("bed_chat.data_alone", "This is from our data alone, because {why}.", why=why)
    _finish(turn, joined([lead, answers.without_a_model(_read(turn.plan, turn.question, before))], "line"))


def _finish(turn: Turn, answer: Message, *, is_from_model: bool = False) -> None:
    """Pages show the coded answer. The English is for the model and the gardener's export."""
    garden, coded = turn.plan.bed.garden, CODED.dump_python(answer, mode="json")
    turn.answer = Voice(garden.owner.units_at(garden.where.country)).say(answer)
    waiting = Turn.objects.filter(pk=turn.pk, answer="")
    waiting.update(answer=turn.answer, coded_answer=coded, is_from_model=is_from_model)


def turns_of(plan: Plan) -> list[Turn]:
    for turn in plan.turns.filter(answer=""):
        if turn.is_overdue:
            give_up(turn, chat.TOO_SLOW)
    return list(plan.turns.all())


def ask_model(pk: uuid.UUID | str) -> None:
    own = Turn.objects.filter(pk=pk, answer="")
    turn = own.first() if own.filter(is_claimed=False).update(is_claimed=True) else None
    if not turn or turn.is_overdue:
        return
    plan = turn.plan
    before = plan.turns.filter(created_at__lt=turn.created_at).exclude(answer="")
    shown = list(before.values_list("question", "answer"))[-TURNS_SHOWN_TO_THE_MODEL:]
    talks = prompts.chat_talks(turn.question, shown, plan.draft.placements, plans.setting_of(plan))
    try:
        reply = chat.ask_what_fits(prompts.CHAT_RULES, talks, prompts.ModelAnswer)
    except chat.ChatError as error:
        give_up(turn, error.message)
        return
    text = reply.answer[:MAX_ANSWER_CHARACTERS].strip()
    if not reply.on_topic:
        _finish(turn, answers.OFF_TOPIC)
    elif text:
        _finish(turn, verbatim(text), is_from_model=True)
    else:
        give_up(turn, chat.UNREADABLE)
