import uuid
from http import HTTPStatus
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
from advisor.views.shared import UNSENT, facts_and_advice, owned, send_to_model
from common import limits, refusals
from common.voices import said
from gardens.models import Garden
from reading.inputs import InputError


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
    status = HTTPStatus.BAD_REQUEST if any(form.errors for form in forms.values()) else HTTPStatus.OK
    return render(request, f"advisor/{'_changes' if is_part else 'conversation'}.html", context, status=status)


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
    if form.is_valid() and refusals.allows(request, limits.CHAT, form, "message"):
        try:
            send_to_model(conversations.say(conversation, form.cleaned_data["message"]))
        except InputError as error:
            form.add_error("message", said(error.message))
    if form.errors:
        return _page(request, conversation, form=form)
    return (
        _page(request, conversation, form=MessageForm())
        if request.headers.get("HX-Request")
        else redirect(conversation)
    )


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
    if form.is_valid() and refusals.allows(request, limits.CHAT, form):
        try:
            if form.changes:
                send_to_model(conversations.set_facts(conversation, form.changes))
            return redirect(conversation)
        except InputError as error:
            form.add_error(None, said(error.message))
    template = "_land_form" if request.headers.get("HX-Request") else "land"
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, f"advisor/{template}.html", {"conversation": conversation, "land_form": form}, status=status)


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
    if form.is_valid() and form.has_changed() and refusals.allows(request, limits.CHAT, form, "garden"):
        try:
            send_to_model(conversations.set_garden(conversation, form.cleaned_data["garden"]))
        except InputError as error:
            form.add_error("garden", said(error.message))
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
