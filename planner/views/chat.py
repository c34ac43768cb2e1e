import uuid
from http import HTTPStatus
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from common import background, limits, refusals
from common.voices import said
from planner import chats, tasks
from planner.domain.questions import MAX_QUESTION_CHARACTERS
from planner.forms import QuestionForm
from planner.models import Plan
from planner.proposals import NO_WORKER
from planner.views import canvas, owned
from recommendations.domain.understanding.eaten import whom_to_call
from recommendations.urgency import MOST_CHARACTERS
from wording.messages import joined, message


@never_cache
@require_http_methods(["GET", "POST"])
def bed_chat(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    """A GET gives the answers alone, for a page that is waiting for one."""
    try:
        return _chat(request, owned.plan(request, pk))
    except (Http404, ObjectDoesNotExist):
        if not request.headers.get("HX-Request"):
            raise
        question = request.POST.get("question", "").strip()[:MAX_QUESTION_CHARACTERS]
        unsent = message("bed_chat.unsent", "Your question was not sent: “{question}”", question=question)
        told = [
            whom_to_call(question),
            message("plan.gone", "That plan has been deleted."),
            unsent if question else None,
        ]
        return refusals.gone(request, said(joined(filter(None, told))), "planner")


def _chat(request: HttpRequest, plan: Plan) -> HttpResponse:
    if request.method == "GET":
        return render(request, "planner/_turns.html", {"plan": plan, "turns": chats.turns_of(plan)})
    form = QuestionForm(request.POST)
    if form.is_valid() and refusals.allows(request, limits.CHAT, form, "question"):
        turn = chats.ask(plan, form.cleaned_data["question"])
        if not turn.answer and not background.send(tasks.answer_question, str(turn.pk)):
            chats.give_up(turn, NO_WORKER)
        form = QuestionForm()
    # A question that is refused, as too long or one too many, may still tell of a poisoning.
    typed = form.data.get("question", "")[:MOST_CHARACTERS]
    context: dict[str, Any] = {"question_form": form, "call": whom_to_call(typed, plan.bed.garden.where.country)}
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    if request.headers.get("HX-Request"):
        context |= {"plan": plan, "turns": chats.turns_of(plan)}
        return render(request, "planner/_chat.html", context, status=status)
    return (
        canvas.page(request, plan, status, **context) if form.is_bound else redirect(f"{plan.get_absolute_url()}#chat")
    )
