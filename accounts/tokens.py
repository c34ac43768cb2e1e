"""Personal tokens for the API."""

import datetime
import hashlib
import secrets

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Token, User

MAX_TOKENS = 20
# So that a person, or a scanner, can tell what a leaked secret opens.
PREFIX = "ecoecho_"
# A busy script then costs one write a minute.
LAST_USE_PRECISION = datetime.timedelta(minutes=1)


def digest_of(secret: str) -> str:
    """256 random bits cannot be guessed, so they need no salt and no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@transaction.atomic
def issue(user: User, name: str) -> str:
    """Returns the secret, which cannot be had again."""
    # A reset revokes all tokens, and a request that began before it must not make another.
    if not User.objects.select_for_update(no_key=True).filter(pk=user.pk, password=user.password):
        raise ValidationError(_("Your password has changed. Sign in again."))
    own = Token.objects.for_user(user)
    if own.filter(name=name).exists():
        raise ValidationError(_("You have a token of that name. Choose another name, or revoke that token first."))
    if own.count() >= MAX_TOKENS:
        raise ValidationError(_("You can keep {most} tokens. Revoke one first.").format(most=MAX_TOKENS))
    secret = PREFIX + secrets.token_hex(32)
    Token.objects.create(user=user, name=name, digest=digest_of(secret), ending=secret[-4:])
    return secret


def user_of(secret: str) -> User | None:
    """Counts as a use of the token."""
    token = Token.objects.select_related("user").filter(digest=digest_of(secret), user__is_active=True).first()
    if not token:
        return None
    now = timezone.now()
    if not token.last_used_at or now - token.last_used_at >= LAST_USE_PRECISION:
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token.user
