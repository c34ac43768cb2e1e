"""People who have not signed in: how we know them again, and how much they may ask."""

import uuid

from django.conf import settings
from django.http import HttpRequest

from accounts.models import User
from common import limits
from wording.messages import marked, message

SESSION_KEY = "visitor_token"


def visitor_token(request: HttpRequest) -> uuid.UUID | None:
    token = request.session.get(SESSION_KEY)
    return uuid.UUID(token) if token else None


def ensure_visitor_token(request: HttpRequest) -> uuid.UUID:
    """Kept in the session's data, which survives the change of session key at sign-in."""
    return uuid.UUID(request.session.setdefault(SESSION_KEY, str(uuid.uuid4())))


def spend_search(request: HttpRequest) -> None:
    """Each answer may cost a call to the weather service, so visitors have a smaller allowance than gardeners."""
    if isinstance(request.user, User):
        return limits.spend(limits.SEARCH, request.user)
    if not (most := settings.VISITOR_SEARCHES_PER_HOUR):
        none = message("limit.no_visitors", "Visitors get no searches here. Sign up or sign in to search.")
        raise limits.LimitError(none, limits.HOUR)
    try:
        limits.spend(limits.Limit("searches as a visitor", per_hour=most, is_scaled=False), limits.address(request))
    except limits.LimitError as error:
        seconds, wait = error.retry_after_seconds, limits.duration(error.retry_after_seconds)
        template = marked(
            "Visitors get {most} searches an hour. Sign up or sign in to go on now, or try again in {wait}."
        )
        raise limits.LimitError(message("limit.visitors", template, most=most, wait=wait), seconds) from None
