from http import HTTPStatus
from typing import cast

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import tokens
from accounts.models import Token, User

# Carries a new secret across the redirect. The session would put it in the database.
COOKIE = "new_token"
COOKIE_SECONDS = 60


class TokenForm(forms.Form):
    name = forms.CharField(
        label=_("What is it for?"),
        max_length=80,
        help_text=_("A name to know it by, such as “Nursery stock list”"),
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def token_list(request: HttpRequest) -> HttpResponse:
    user, form = cast(User, request.user), TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            secret = tokens.issue(user, form.cleaned_data["name"])
        except forms.ValidationError as error:
            form.add_error("name", error)
        else:
            made = redirect("tokens")
            made.set_cookie(
                COOKIE,
                secret,
                COOKIE_SECONDS,
                path=request.path,
                secure=request.is_secure(),
                httponly=True,
                samesite="Strict",
            )
            return made
    own, secret = list(Token.objects.for_user(user)), request.COOKIES.get(COOKIE, "")
    new = next((token for token in own if token.digest == tokens.digest_of(secret)), None)
    context = {"form": form, "tokens": own, "new": new, "secret": new and secret}
    response = render(request, "accounts/tokens.html", context, status=HTTPStatus.BAD_REQUEST if form.errors else None)
    if secret:
        response.delete_cookie(COOKIE, request.path, samesite="Strict")
    return response


@require_POST
def revoke(request: HttpRequest, pk: int) -> HttpResponse:
    token = get_object_or_404(Token.objects.for_user(cast(User, request.user)), pk=pk)
    token.delete()
    messages.success(request, _("“{name}” was revoked, and no longer works.").format(name=token.name))
    return redirect("tokens")
