import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.stages import EmailVerificationStage
from allauth.account.utils import passthrough_next_redirect_url, user_pk_to_url_str
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from accounts import emails
from accounts.models import User
from common import limits, page_threads, refusals
from common.voices import said

logger = logging.getLogger(__name__)

# The two answers to a request for a reset count alike, or the limit would tell who has an account.
RESET_TEMPLATES = ("account/email/password_reset_key", "account/email/unknown_account")


def mail_uses(request: HttpRequest, kind: limits.Limit, recipient: str) -> list[limits.Use]:
    """What one e-mail counts against."""
    uses: list[limits.Use] = [(kind, recipient.casefold()), (limits.NETWORK_MAIL, limits.address(request))]
    return [*uses, (limits.ACCOUNT_MAIL, request.user)] if isinstance(request.user, User) else uses


def newcomers_confirm() -> bool:
    return bool(settings.ACCOUNT_EMAIL_VERIFICATION == "mandatory")


class NotSent(ImmediateHttpResponse):  # type: ignore[misc]
    """Goes back to the form, so that no page after it says that the e-mail was sent."""


class ConfirmationStage(EmailVerificationStage):  # type: ignore[misc]
    """An account from before the site had mail, or one that its host made, signs in as it always has."""

    def handle(self) -> Any:
        if self.login.signup or settings.EVERYONE_CONFIRMS:
            try:
                return super().handle()
            except NotSent:
                if newcomers_confirm():
                    raise
        return None, True


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_taken": _("This address is already registered. If it is yours, sign in or reset the password."),
        "email_password_mismatch": _("The address or the password is wrong."),
        "mismatch_or_unconfirmed": (
            _("The address or the password is wrong. If you have just signed up, first follow the link in our e-mail.")
        ),
    }

    def get_login_stages(self) -> list[str]:
        return ["accounts.adapter.ConfirmationStage"]

    def new_user(self, request: HttpRequest) -> User:
        return User(must_confirm=newcomers_confirm())

    def unstash_verified_email(self, request: HttpRequest) -> None:
        """We stash none, and allauth's look for one starts a session, whose cookie would tell of a new account."""

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        network, account = limits.address(request), credentials.get("email", "").casefold()
        failure = ((limits.FAILED_SIGN_IN, network), (limits.WRONG_PASSWORD, account))
        try:
            # Counted as a failure until it succeeds, so that guesses sent at once cannot slip past.
            limits.spend_all((limits.SIGN_IN, network), *failure)
        except limits.LimitError as error:
            raise ValidationError(refusals.shown(request, error)) from None
        user = super().authenticate(request, **credentials)
        # Alike, or signing up and then trying to sign in would tell whether the address had been free.
        if newcomers_confirm() and (not user or user.must_confirm):
            raise self.validation_error("mismatch_or_unconfirmed")
        if user:
            limits.give_back(*failure)
        return user

    def login(self, request: HttpRequest, user: User) -> None:
        # The host may have stopped asking for confirmation since this person signed up.
        User.objects.filter(pk=user.pk, must_confirm=True).update(must_confirm=False)
        super().login(request, user)

    def set_password(self, user: User, password: str) -> None:
        """Only over the password that this request began with, so that it cannot undo a reset that overtook it."""
        unchanged = User.objects.filter(pk=user.pk, password=user.password)
        user.set_password(password)
        unchanged.update(password=user.password)

    def confirm_email(self, request: HttpRequest, email_address: Any) -> bool:
        if email_address.email != email_address.user.email:
            return False
        if email_address.user.must_confirm and not email_address.user.has_usable_password():
            messages.info(request, _("More than one sign-up gave this address. To finish, choose the password."))
            raise ImmediateHttpResponse(redirect(self._link_to_take(email_address.user)))
        emails.confirm(email_address.user)
        messages.success(request, _("You have confirmed {email}.").format(email=email_address.email))
        return True

    def send_account_already_exists_mail(self, email: str) -> None:
        """If nobody has confirmed the address, its reader gets the means to take it."""
        holder = emails.holder(email)
        if holder and holder.is_active and not holder.is_confirmed:
            # Its reader cannot tell whose sign-up the first e-mail was for, so that must confirm nobody's password.
            User.objects.filter(pk=holder.pk, must_confirm=True).update(password=make_password(None))
            self.send_mail("account/email/take_address", email, {"link": self._link_to_take(holder)})
        else:
            super().send_account_already_exists_mail(email)

    def _link_to_take(self, user: User) -> str:
        key = f"{user_pk_to_url_str(user)}-{emails.ResetTokens().make_token(user)}"
        return str(self.get_reset_password_from_key_url(key))

    def should_send_confirmation_mail(self, request: HttpRequest, email_address: Any, signup: bool) -> bool:
        """Signing in goes on without the e-mail, since the links in the earlier ones still work."""
        try:
            limits.check(*mail_uses(request, limits.CONFIRMATION_MAIL, email_address.email))
        except limits.LimitError as error:
            messages.warning(request, _("No new e-mail was sent. {reason}").format(reason=said(error.message)))
            return False
        return True

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        kind = limits.RESET_MAIL if template_prefix in RESET_TEMPLATES else limits.CONFIRMATION_MAIL
        limits.spend_all(*mail_uses(self.request, kind, email))
        # Without this, mail greets people in the name of the host, such as "127.0.0.1:8000".
        site = {"name": "EcoEcho", "domain": self.request.get_host()}
        page_threads.step_aside()
        try:
            super().send_mail(template_prefix, email, {**context, "current_site": site})
        except OSError as error:
            # The inbox got nothing, so its owner may ask again once the server is back.
            limits.give_back((kind, email.casefold()))
            logger.error("Could not send mail (%s). Check the ECOECHO_SMTP settings.", type(error).__name__)
            messages.error(
                self.request, _("Our mail server did not answer, so the e-mail was not sent. Try again later.")
            )
            raise NotSent(redirect(passthrough_next_redirect_url(self.request, self.request.path, "next"))) from None
