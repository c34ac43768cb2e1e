"""Who is asking. Cookies count for nothing here, so no other site can ask on a gardener's behalf."""

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.urls import reverse
from ninja.security.http import HttpAuthBase

from accounts import tokens
from accounts.models import User
from api.errors import ApiError
from common import limits
from wording.messages import marked, message


class Call(HttpRequest):
    """A request whose token was good."""

    user: User


class PersonalToken(HttpAuthBase):
    openapi_scheme = "bearer"
    openapi_description = "Made on the API tokens page of your account."

    def __call__(self, request: HttpRequest) -> bool:
        anyone(request)
        if not request.user.is_authenticated:
            template = marked("Send a token as “Authorization: Bearer …”. Make one at {path}.")
            raise ApiError(401, message("api.no_token", template, path=reverse("tokens")))
        return True


def anyone(request: HttpRequest) -> bool:
    """A token is not needed, but one that is sent must be good. Every request counts, against its token or address."""
    scheme, _, secret = request.headers.get("Authorization", "").strip().partition(" ")
    is_sent = scheme.lower() == "bearer"
    user = tokens.user_of(secret.strip()) if is_sent else None
    request.user = user or AnonymousUser()
    limits.spend(limits.API, limits.spender(request))
    if is_sent and not user:
        raise ApiError(
            401, message("api.bad_token", "That token is mistyped or was revoked, or its account is closed.")
        )
    return True
