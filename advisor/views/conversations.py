import uuid
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.preferences import units_of
from advisor import conversations
from advisor.domain.requests import MAX_MESSAGE_CHARACTERS
from advisor.forms import LandForm, MessageForm, MoveForm, TitleForm
from advisor.models import Conversation
from advisor.views.shared import UNSENT, facts_and_advice, owned, status_of, take_turn
from common import refusals
from gardens.models import Garden


def _move_form(request: HttpRequest, conversation: Conversation, data: QueryDict | None) -> MoveForm:
    form = MoveForm(data, Garden.objects.for_user(request.user))
    form.initial["garden"] = conversation.garden_id
    return form


def _page(request: HttpRequest, conversation: Conversation, **forms: Any) -> HttpResponse:
    """For htmx, only the parts that can have changed."""
    turns = conversations.caught_up(conversation)
    is_part = bool(request.headers.get("HX-Request"))
    context = {
        **facts_and_advice(conversation),
        "turns": turns,
        "title_form": TitleForm(initial={"title": conversation.title}),
        **({} if is_part else {"form": MessageForm(), "move_form": _move_form(request, conversation, None)}),
        **forms,
    }
    template = "_changes" if is_part else "conversation"
    return render(request, f"advisor/{template}.html", context, status=status_of(*forms.values()))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def detail(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    try:
        conversation = owned(request, pk)
    except Http404:
        if not request.headers.get("HX-Request"):
            raise
        request.session[UNSENT] = request.POST.get("message", "")[:MAX_MESSAGE_CHARACTERS].replace("\0", "")
        return refusals.gone(
            request, _("That conversation has been deleted. Your message can start a new one."), "advisor"
        )
    if request.method != "POST":
        return _page(request, conversation)
    form = MessageForm(request.POST)
    if not take_turn(request, form, "message", lambda: conversations.say(conversation, form.cleaned_data["message"])):
        return _page(request, conversation, form=form)
    if request.headers.get("HX-Request"):
        return _page(request, conversation, form=MessageForm())
    return redirect(conversation)


@never_cache
@require_safe
def waiting(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    """Asked every second while the model works. It leaves alone whatever is being typed."""
    conversation = owned(request, pk)
    if not request.headers.get("HX-Request"):
        return redirect(conversation)
    if conversations.is_waiting(conversation):
        return HttpResponse()
    return _page(request, conversation)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def facts(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    conversation = owned(request, pk)
    form = LandForm(request.POST if request.method == "POST" else None, conversation.now.land, units_of(request))
    is_unchanged = form.is_valid() and not form.changes
    if is_unchanged or take_turn(request, form, None, lambda: conversations.set_facts(conversation, form.changes)):
        return redirect(conversation)
    template = "_land_form" if request.headers.get("HX-Request") else "land"
    context = {"conversation": conversation, "land_form": form}
    return render(request, f"advisor/{template}.html", context, status=status_of(form))


@never_cache
@require_POST
def rename(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    conversation, form = owned(request, pk), TitleForm(request.POST)
    if not form.is_valid():
        return _page(request, conversation, title_form=form)
    conversations.rename(conversation, form.cleaned_data["title"])
    return redirect(conversation)


@never_cache
@require_POST
def move(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    conversation = owned(request, pk)
    form = _move_form(request, conversation, request.POST)
    if form.has_changed():
        take_turn(request, form, "garden", lambda: conversations.set_garden(conversation, form.cleaned_data["garden"]))
    return _page(request, conversation, move_form=form) if form.errors else redirect(conversation)


@never_cache
@require_http_methods(["GET", "POST"])
def delete(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    conversation = owned(request, pk)
    if request.method == "GET":
        what = _("“%(name)s”, with its messages and facts. Gardens and saved plants stay.") % {
            "name": conversation.name
        }
        context = {"title": _("Delete this conversation?"), "what": what, "back": conversation}
        return render(request, "confirm.html", context)
    conversation.delete()
    messages.success(request, _("The conversation was deleted."))
    return redirect("advisor")
