import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts import limits, refusals
from accounts.models import User

logger = logging.getLogger(__name__)

# The two answers to a request for a reset count alike, or the limit would tell who has an account.
RESET_TEMPLATES = ("account/email/password_reset_key", "account/email/unknown_account")


def mail_uses(request: HttpRequest, kind: limits.Limit, recipient: str) -> list[limits.Use]:
    """What one e-mail counts against."""
    uses: list[limits.Use] = [(kind, recipient.casefold()), (limits.NETWORK_MAIL, limits.address(request))]
    return [*uses, (limits.ACCOUNT_MAIL, request.user)] if isinstance(request.user, User) else uses


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        network, account = limits.address(request), credentials.get("email", "").casefold()
        failure = ((limits.FAILED_SIGN_IN, network), (limits.WRONG_PASSWORD, account))
        try:
            # Counted as a failure until it succeeds, so that guesses sent at once cannot slip past.
            limits.spend_all((limits.SIGN_IN, network), *failure)
        except limits.LimitError as error:
            raise ValidationError(refusals.shown(request, error)) from None
        if user := super().authenticate(request, **credentials):
            limits.give_back(*failure)
        return user

    def should_send_confirmation_mail(self, request: HttpRequest, email_address: Any, signup: bool) -> bool:
        """Signing in goes on without the e-mail, since the links in the earlier ones still work."""
        try:
            limits.check(*mail_uses(request, limits.CONFIRMATION_MAIL, email_address.email))
        except limits.LimitError as error:
            messages.warning(request, f"No new e-mail was sent. {error}")
            return False
        return True

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        kind = limits.RESET_MAIL if template_prefix in RESET_TEMPLATES else limits.CONFIRMATION_MAIL
        limits.spend_all(*mail_uses(self.request, kind, email))
        # Without this, mail greets people in the name of the host, such as "127.0.0.1:8000".
        site = {"name": "EcoEcho", "domain": self.request.get_host()}
        try:
            super().send_mail(template_prefix, email, {**context, "current_site": site})
        except OSError as error:
            # The inbox got nothing, so its owner may ask again once the server is back.
            limits.give_back((kind, email.casefold()))
            # By now a new account exists, so an error page would leave its owner unsure what happened.
            logger.error("Could not send mail (%s). Check the ECOECHO_SMTP settings.", type(error).__name__)
            messages.error(self.request, "Our mail server did not answer, so the e-mail was not sent. Try again later.")
