"""Finds a gardener's sessions. Django keeps no index of them, so every session is read."""

from contextlib import suppress

from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing

from accounts.models import User

# Where allauth keeps a sign-in that is waiting for an address to be confirmed.
WAITING_KEY = "account_login"


def session_keys(user: User) -> list[str]:
    salt, signed_in, waiting = SessionStore().key_salt, str(user.pk), user_pk_to_url_str(user)
    keys = []
    for key, signed in Session.objects.values_list("session_key", "session_data").iterator():
        # One that was signed with an earlier secret key opens nothing.
        with suppress(signing.BadSignature):
            data = signing.loads(signed, salt=salt)
            if data.get(SESSION_KEY) == signed_in or data.get(WAITING_KEY, {}).get("user_pk") == waiting:
                keys.append(key)
    return keys
