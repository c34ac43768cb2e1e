import uuid
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import limits, refusals
from climate import background
from planner import chats, tasks
from planner.domain.answers import MAX_QUESTION_CHARACTERS
from planner.forms import QuestionForm
from planner.proposals import NO_WORKER
from planner.views import canvas, owned


@never_cache
@require_http_methods(["GET", "POST"])
def bed_chat(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    """A GET gives the answers alone, for a page that is waiting for one."""
    try:
        plan = owned.plan(request, pk)
    except Http404:
        if not request.headers.get("HX-Request"):
            raise
        question = request.POST.get("question", "").strip()[:MAX_QUESTION_CHARACTERS]
        unsent = f" Your question was not sent: “{question}”" if question else ""
        return refusals.gone(request, f"That plan has been deleted.{unsent}", "planner")
    if request.method == "GET":
        return render(request, "planner/_turns.html", {"plan": plan, "turns": chats.turns_of(plan)})
    form = QuestionForm(request.POST)
    if form.is_valid() and refusals.allows(request, limits.CHAT, form, "question"):
        turn = chats.ask(plan, form.cleaned_data["question"])
        if not turn.answer and not background.send(tasks.answer_question, str(turn.pk)):
            chats.give_up(turn, NO_WORKER)
        form = QuestionForm()
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    if request.headers.get("HX-Request"):
        context = {"plan": plan, "turns": chats.turns_of(plan), "question_form": form}
        return render(request, "planner/_chat.html", context, status=status)
    return (
        canvas.page(request, plan, status, question_form=form)
        if form.is_bound
        else redirect(f"{plan.get_absolute_url()}#chat")
    )
