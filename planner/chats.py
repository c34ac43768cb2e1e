"""Questions about a plan. Nothing here writes to one."""

import uuid

from django.db import transaction
from django.db.models import QuerySet

from accounts.allowance import take_model_call
from language_models import chat
from planner import beds, goals, plans
from planner.domain import answers, prompts
from planner.domain.questions import Question, read_question
from planner.domain.subjects import possible_names
from planner.models import Plan, Turn
from planner.proposals import NO_ALLOWANCE
from species import memory
from species.models import Species

KEPT_TURNS = 50
TURNS_SHOWN_TO_THE_MODEL = 6
TURNS_POINTED_BACK_TO = 3
MAX_ANSWER_CHARACTERS = 3000


def ask(plan: Plan, question: str) -> Turn:
    """The data answers what it can. A turn that comes back with no answer is for the model."""
    read = _read(plan, question, plan.turns.all())
    text = answers.answer(read)
    if text is None and not chat.is_configured():
        text = answers.without_a_model(read)
    with transaction.atomic():
        beds.lock(plan.bed)
        turn = Plan.objects.get(pk=plan.pk).turns.create(question=question, answer=text or "")
    plan.turns.exclude(pk__in=plan.turns.order_by("-created_at").values("pk")[:KEPT_TURNS]).delete()
    if text is None and not take_model_call(plan.bed.garden.owner):
        give_up(turn, NO_ALLOWANCE)
    return turn


def _read(plan: Plan, text: str, turns: QuerySet[Turn]) -> Question:
    earlier = list(turns.order_by("-created_at").values_list("question", flat=True)[:TURNS_POINTED_BACK_TO])
    names = [name for each in (text, *earlier) for name in possible_names(each)]
    entries = memory.entries(Species.objects.published().filter(name_keys__overlap=names).order_by("slug"))
    garden = plan.bed.garden
    staples, units = goals.staples(garden.where), garden.owner.units_at(garden.where.country)
    return read_question(text, plan.draft.placements, plans.setting_of(plan), staples, entries, earlier, units)


def give_up(turn: Turn, why: str) -> None:
    before = turn.plan.turns.filter(created_at__lt=turn.created_at)
    text = answers.without_a_model(_read(turn.plan, turn.question, before))
    _finish(turn, f"This is from our data alone, because {why}.\n{text}")


def _finish(turn: Turn, answer: str, *, is_from_model: bool = False) -> None:
    turn.answer = answer
    Turn.objects.filter(pk=turn.pk, answer="").update(answer=answer, is_from_model=is_from_model)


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
        give_up(turn, str(error))
        return
    text = reply.answer[:MAX_ANSWER_CHARACTERS].strip()
    if not reply.on_topic:
        _finish(turn, answers.OFF_TOPIC)
    elif text:
        _finish(turn, text, is_from_model=True)
    else:
        give_up(turn, chat.UNREADABLE)
