"""An account's own pages: its preferences, its address and its API tokens.

allauth's `ACCOUNT_CHANGE_EMAIL` does not serve: its pending address can ask for a reset, anyone who holds its link can
confirm it, and it replaces an unconfirmed address at once.
"""

from http import HTTPStatus
from typing import cast

from allauth.account.adapter import get_adapter
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts import emails, tokens
from accounts.forms import ChangeEmailForm, PreferencesForm, TokenForm
from accounts.models import Token, User

# Carries a new secret across the redirect. The session would put it in the database.
TOKEN_COOKIE = "new_token"
TOKEN_COOKIE_SECONDS = 60


@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: HttpRequest) -> HttpResponse:
    form = PreferencesForm(request.POST if request.method == "POST" else None, cast(User, request.user))
    if form.is_valid():
        form.save()
        messages.success(request, _("Your preferences were saved."))
        return redirect("preferences")
    return render(request, "accounts/preferences.html", {"form": form}, status=form.status)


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


@require_http_methods(["GET", "HEAD", "POST"])
def token_list(request: HttpRequest) -> HttpResponse:
    user, form = cast(User, request.user), TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            secret = tokens.issue(user, form.cleaned_data["name"])
        except ValidationError as error:
            form.add_error("name", error)
        else:
            made = redirect("tokens")
            made.set_cookie(
                TOKEN_COOKIE,
                secret,
                TOKEN_COOKIE_SECONDS,
                path=request.path,
                secure=request.is_secure(),
                httponly=True,
                samesite="Strict",
            )
            return made
    own, secret = list(Token.objects.for_user(user)), request.COOKIES.get(TOKEN_COOKIE, "")
    new = next((token for token in own if token.digest == tokens.digest_of(secret)), None)
    context = {"form": form, "tokens": own, "new": new, "secret": new and secret}
    response = render(request, "accounts/tokens.html", context, status=HTTPStatus.BAD_REQUEST if form.errors else None)
    if secret:
        response.delete_cookie(TOKEN_COOKIE, request.path, samesite="Strict")
    return response


@require_POST
def revoke(request: HttpRequest, pk: int) -> HttpResponse:
    token = get_object_or_404(Token.objects.for_user(cast(User, request.user)), pk=pk)
    token.delete()
    messages.success(request, _("“{name}” was revoked, and no longer works.").format(name=token.name))
    return redirect("tokens")
