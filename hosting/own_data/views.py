from http import HTTPStatus
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import User
from advisor.models import Conversation
from common.limits import Limit, spend
from common.page_threads import step_aside
from gardens.models import Garden
from hosting.own_data import deleting, exporting
from planner.models import Bed
from recommendations.models import Search
from wording.messages import marked

EXPORTS = Limit(marked("exports"), 3, per_day=20)
# Raising the other limits must not make a password easier to guess.
PASSWORD_TRIES = Limit(marked("tries at deleting an account"), 5, per_day=20, is_scaled=False)


class DeletionForm(forms.Form):
    password = forms.CharField(
        label=_("Your password"), strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, *args: Any, user: User) -> None:
        super().__init__(*args)
        self.user = user

    def clean_password(self) -> None:
        spend(PASSWORD_TRIES, self.user)
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password. Nothing was deleted."))


@require_safe
def own_data(request: HttpRequest) -> HttpResponse:
    return render(request, "own_data/own_data.html")


@require_POST
def export(request: HttpRequest) -> StreamingHttpResponse:
    user = cast(User, request.user)
    spend(EXPORTS, user)
    step_aside()
    disposition = content_disposition_header(True, f"ecoecho-my-data-{timezone.localdate()}.json")
    return StreamingHttpResponse(
        exporting.export(user), content_type="application/json", headers={"Content-Disposition": disposition}
    )


@require_http_methods(["GET", "HEAD", "POST"])
def delete_account(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeletionForm(request.POST if request.method == "POST" else None, user=user)
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    if form.is_valid():
        if deleting.delete_account(user):
            logout(request)
            messages.success(request, _("Your account and everything in it were deleted."))
            return redirect("finder")
        status = HTTPStatus.CONFLICT
    context = {
        "form": form,
        "is_last_superuser": deleting.is_last_superuser(user),
        "gardens": Garden.objects.for_user(user).count(),
        "beds": Bed.objects.for_user(user).count(),
        "searches": Search.objects.for_user(user).count(),
        "conversations": Conversation.objects.for_user(user).count(),
    }
    return render(request, "own_data/delete.html", context, status=status)
