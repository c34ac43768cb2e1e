"""Confirming and changing an account's address.

allauth's `ACCOUNT_CHANGE_EMAIL` does not serve: its pending address can ask for a reset, anyone who holds its link can
confirm it, and it replaces an unconfirmed address at once.
"""

from typing import cast

from allauth.account.adapter import get_adapter
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import emails
from accounts.forms import ChangeEmailForm
from accounts.models import User


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def own_address(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if "action_send" in request.POST:
        if not user.is_confirmed:
            emails.record(user).send_confirmation(request)
            messages.info(request, _("We have sent an e-mail to {email}.").format(email=user.email))
        return redirect("account_email")
    form = ChangeEmailForm(request.POST if request.method == "POST" else None, user=user)
    if form.is_valid():
        wanted = form.cleaned_data["email"]
        _ask_to_confirm(request, user, wanted)
        sent = _("We have sent an e-mail to {email}. Your address changes when you follow its link.")
        messages.info(request, sent.format(email=wanted))
        return redirect("account_email")
    return render(request, "account/email.html", {"form": form})


def _ask_to_confirm(request: HttpRequest, user: User, wanted: str) -> None:
    """Only the address's reader learns whether it has an account."""
    if (holder := emails.holder(wanted)) and not holder.must_confirm:
        get_adapter().send_account_already_exists_mail(wanted)
    else:
        link = request.build_absolute_uri(reverse("confirm-new-email", args=[emails.change_key(user, wanted)]))
        get_adapter().send_mail("account/email/new_address", wanted, {"link": link})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def confirm_new_address(request: HttpRequest, key: str) -> HttpResponse:
    user = cast(User, request.user)
    try:
        if request.method != "POST":
            return render(request, "account/new_address.html", {"wanted": emails.wanted_address(user, key)})
        messages.success(request, _("Your address is now {email}.").format(email=emails.change_address(user, key)))
    except emails.ChangeError as error:
        messages.error(request, str(error))
    return redirect("account_email")
