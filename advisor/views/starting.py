"""The three ways into a conversation: a message, the form, and a garden."""

import uuid
from typing import cast

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import User
from accounts.preferences import units_of
from advisor import conversations
from advisor.domain.facts import Land
from advisor.forms import ChooseGardenForm, LandForm, MessageForm
from advisor.models import Conversation
from advisor.views.shared import UNSENT, send_to_model, status_of, take_turn
from common import limits
from common.voices import said
from gardens.models import Garden
from gardens.views import owned
from reading.inputs import InputError

PAGE_SIZE = 20


def _new(request: HttpRequest) -> Conversation:
    return conversations.start(cast(User, request.user))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    unsent = request.session.pop(UNSENT, "")
    form = MessageForm(request.POST if request.method == "POST" else None, initial={"message": unsent})
    form.fields["message"].label = _("Describe your land, and what is going wrong")
    form.fields["message"].widget.attrs |= {"rows": 3, "placeholder": _("My wheat field is tired, and it rarely rains")}
    if turn := take_turn(
        request, form, "message", lambda: conversations.say(_new(request), form.cleaned_data["message"])
    ):
        return redirect(turn.conversation)
    own = Conversation.objects.for_user(request.user).select_related("garden").defer("wording")
    context = {
        "form": form,
        "page": Paginator(own, PAGE_SIZE).get_page(request.GET.get("page")),
        "gardens": ChooseGardenForm(None, Garden.objects.for_user(request.user)).gardens,
    }
    return render(request, "advisor/home.html", context, status=status_of(form))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def from_form(request: HttpRequest) -> HttpResponse:
    form = LandForm(request.POST if request.method == "POST" else None, Land(), units_of(request))
    if turn := take_turn(request, form, None, lambda: conversations.set_facts(_new(request), form.changes)):
        return redirect(turn.conversation)
    return render(request, "advisor/land.html", {"land_form": form}, status=status_of(form))


@require_POST
def from_garden(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    garden = owned.garden(request, pk)
    limits.spend(limits.CHAT, limits.spender(request))
    try:
        with transaction.atomic():
            turn = conversations.set_garden(_new(request), garden)
    except InputError as error:
        messages.error(request, said(error.message))
        return redirect("advisor")
    send_to_model(turn)
    return redirect(turn.conversation)
