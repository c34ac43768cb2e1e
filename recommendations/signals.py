from typing import Any

from allauth.account.signals import user_logged_in, user_signed_up
from django.core.cache import cache
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import User
from accounts.visitors import visitor_token
from recommendations.models import VISITOR_SEARCHES_KEPT, Search


@receiver(user_signed_up)
def remember_visitor(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """They may first sign in on another browser. Moving their searches now would tell that the address was free."""
    cache.set(_key(user), visitor_token(request), VISITOR_SEARCHES_KEPT.total_seconds())


@receiver(user_logged_in)
def keep_visitor_searches(request: HttpRequest, user: User, **kwargs: Any) -> None:
    for token in {visitor_token(request), cache.get(_key(user))}:
        Search.objects.for_visitor(token).update(user=user, visitor_token=None)
    cache.delete(_key(user))


def _key(user: User) -> str:
    return f"signed-up-as-visitor:{user.pk}"
