"""An account's one e-mail address, and the links that prove who reads it.

allauth signs in and resets by any row of its `EmailAddress` table, confirmed or not. So that table holds nothing but
each account's own address, and an address that someone wants to change to exists only inside its link.
"""

import datetime
from typing import Any

from allauth.account import app_settings
from allauth.account.models import EmailAddress
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core import signing
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.models import User
from common import limits


class ChangeError(Exception):
    """The message is fit to show."""


@transaction.atomic
def record(user: User) -> Any:
    """allauth's row for the account's address. Any earlier address stops working, and so do its links."""
    EmailAddress.objects.filter(user=user).exclude(email=user.email).delete()
    return EmailAddress.objects.update_or_create(user=user, email=user.email, defaults={"primary": True})[0]


@transaction.atomic
def confirm(user: User) -> None:
    """For when the reader of `user.email` has shown that they are this gardener."""
    user.must_confirm = False
    user.save(update_fields=["email", "must_confirm"])
    record(user).set_verified()
    # Someone else's guesses should not keep them out.
    limits.forget(limits.WRONG_PASSWORD, user.email.casefold())


def holder(email: str) -> User | None:
    return User.objects.filter(email=email.lower()).first()


def change_key(user: User, email: str) -> str:
    return signing.dumps(email, salt=_change_salt(user))


def wanted_address(user: User, key: str) -> str:
    """A key works for this account alone, so a link sent to a mistyped address gives its reader nothing."""
    lifetime = datetime.timedelta(days=app_settings.EMAIL_CONFIRMATION_EXPIRE_DAYS)
    try:
        return str(signing.loads(key, salt=_change_salt(user), max_age=lifetime))
    except signing.BadSignature:
        raise ChangeError(_("This link has been used, has expired, or was made for another account.")) from None


@transaction.atomic
def change_address(user: User, key: str) -> str:
    # Read again under a lock, so that a reset which has just ended this session also ends its link.
    user = User.objects.select_for_update().get(pk=user.pk)
    user.email = wanted_address(user, key)
    # Nobody has been inside such an account, so it has no claim against the address's proven reader.
    User.objects.filter(email=user.email, must_confirm=True).delete()
    try:
        confirm(user)
    except IntegrityError:
        taken = _("Another account has {email}. To free it, sign out, reset that account's password, and delete it.")
        raise ChangeError(taken.format(email=user.email)) from None
    return user.email


def _change_salt(user: User) -> str:
    return f"accounts.emails.change:{user.pk}:{user.email}:{user.password}"


class ResetTokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        if user.is_confirmed:
            return super()._make_hash_value(user, timestamp)
        # Django's link dies at each sign-in or new password, with which a squatter could keep the owner out for good.
        # This one still works only once, because a reset confirms the address.
        return f"unconfirmed:{user.pk}:{timestamp}:{user.email}"
