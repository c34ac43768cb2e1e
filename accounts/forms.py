"""The forms for signing in and keeping an account, with our limits.

allauth's own limits are switched off, because its refusals name neither the limit nor the wait, and lose the form.
"""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.core import context
from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.hashers import make_password
from django.core.validators import MaxLengthValidator
from django.forms.utils import ErrorDict
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from accounts import emails
from accounts.adapter import mail_uses
from accounts.models import User
from common import limits, refusals
from common.editing import EditForm
from common.sizes import MAX_EMAIL_CHARACTERS, MAX_PASSWORD_CHARACTERS
from common.voices import said


class Limited(forms.Form):
    # The kind of e-mail that a valid form sends to its `email`.
    mail: limits.Limit | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Not `max_length`, with which a browser cuts a pasted password short and says nothing.
        for field in self.fields.values():
            if isinstance(field, forms.EmailField):
                field.validators.append(_at_most(MAX_EMAIL_CHARACTERS, _("an e-mail address")))
            elif isinstance(field.widget, forms.PasswordInput):
                field.validators.append(_at_most(MAX_PASSWORD_CHARACTERS, _("a password")))

    def count_attempt(self) -> None:
        """Runs before the fields are judged, since their errors can tell who has an account, or what password."""

    def full_clean(self) -> None:
        if not self.is_bound:
            return super().full_clean()
        try:
            self.count_attempt()
            super().full_clean()
            if self.mail and not self.errors:
                limits.check(*mail_uses(context.request, self.mail, self.cleaned_data["email"]))
        except limits.LimitError as error:
            self._errors, self.cleaned_data = ErrorDict(), {}
            self.add_error(None, refusals.shown(context.request, error))


def _at_most(characters: int, what: object) -> MaxLengthValidator:
    refusal = _("The limit is {most} characters for {what}.").format(most=said(characters), what=what)
    return MaxLengthValidator(characters, refusal)


class NewPassword(Limited):
    user: Any

    def count_attempt(self) -> None:
        limits.spend(limits.PASSWORD_CHANGE, self.user or limits.address(context.request))


class LoginForm(Limited, allauth.LoginForm):  # type: ignore[misc]
    """The adapter counts its attempts."""


class ReauthenticateForm(Limited, allauth.ReauthenticateForm):  # type: ignore[misc]
    """The adapter counts its attempts."""


class AdminLoginForm(Limited, AdminAuthenticationForm):
    """Only a curator who is signed in can reach it, but could otherwise guess at any password without limit."""

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            email, password = self.cleaned_data["username"], self.cleaned_data["password"]
            if not (user := get_adapter().authenticate(self.request, email=email, password=password)):
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(user)
            self.user_cache = user
        return self.cleaned_data


class SignupForm(Limited, allauth.SignupForm):  # type: ignore[misc]
    mail = limits.CONFIRMATION_MAIL

    def count_attempt(self) -> None:
        limits.spend(limits.SIGN_UP, limits.address(context.request))

    def try_save(self, request: HttpRequest) -> Any:
        """Hashes the password once in every case, so that its time does not tell who has an account."""
        if self.account_already_exists:
            holder, password = emails.holder(self.cleaned_data["email"]), self.cleaned_data["password1"]
            if not (holder and holder.must_confirm):
                make_password(password)
            elif holder.check_password(password):
                # The same person again, whose first e-mail may have been lost.
                return holder, None
        return super().try_save(request)


class ChangeEmailForm(Limited):
    mail = limits.CONFIRMATION_MAIL
    email = forms.EmailField(label=_("New address"), widget=forms.EmailInput({"autocomplete": "email"}))

    def __init__(self, *args: Any, user: User) -> None:
        super().__init__(*args)
        self.user = user

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if email == self.user.email:
            raise forms.ValidationError(_("That is already your address."))
        return email


class ResetPasswordForm(Limited, allauth.ResetPasswordForm):  # type: ignore[misc]
    mail = limits.RESET_MAIL


class ChangePasswordForm(NewPassword, allauth.ChangePasswordForm):  # type: ignore[misc]
    pass


class SetPasswordForm(NewPassword, allauth.SetPasswordForm):  # type: ignore[misc]
    pass


class PreferencesForm(EditForm):
    units = forms.ChoiceField(
        label=_("Units"),
        choices={"": _("As the place uses: US units in the US, and metric elsewhere"), **dict(User.Units.choices)},
        required=False,
        widget=forms.RadioSelect,
    )
    wants_alerts = User._meta.get_field("wants_alerts").formfield()
    shares_survival = User._meta.get_field("shares_survival").formfield()

    def __init__(self, data: QueryDict | None, user: User) -> None:
        ticks = {"wants_alerts": user.wants_alerts, "shares_survival": user.shares_survival}
        super().__init__(data, initial={"units": user.chosen_units, **ticks})
        self.user = user

    def save(self) -> None:
        """Only what was changed: the rest of the row may be newer than this request's copy."""
        changes = {name: self.cleaned_data[name] for name in self.changed_data}
        if (units := changes.get("units")) is not None:
            changes |= {"units": units or User.Units.METRIC, "has_chosen_metric": units == User.Units.METRIC}
        User.objects.filter(pk=self.user.pk).update(**changes)


class TokenForm(forms.Form):
    name = forms.CharField(
        label=_("What is it for?"),
        max_length=80,
        help_text=_("A name to know it by, such as “Nursery stock list”"),
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())
