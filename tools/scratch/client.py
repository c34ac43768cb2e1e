"""An HTTP client that is signed in, without the cost of hashing a password."""

from importlib import import_module
from typing import Any
from urllib.parse import urljoin

import requests
from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.middleware.csrf import CSRF_SECRET_LENGTH
from django.utils.crypto import get_random_string

from accounts.models import User

TIMEOUT_SECONDS = 120


class Gardener(requests.Session):
    """Takes paths as well as whole addresses, and passes the CSRF check."""

    def __init__(self, url: str, user: User) -> None:
        super().__init__()
        self.url, self.user = url, user
        # No proxy from the environment.
        self.trust_env = False
        session = import_module(settings.SESSION_ENGINE).SessionStore()
        session[SESSION_KEY] = str(user.pk)
        session[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
        session[HASH_SESSION_KEY] = user.get_session_auth_hash()
        session.save()
        self.headers["X-CSRFToken"] = secret = get_random_string(CSRF_SECRET_LENGTH)
        self.cookies.set(settings.CSRF_COOKIE_NAME, secret)
        self.cookies.set(settings.SESSION_COOKIE_NAME, session.session_key)

    def request(self, method: str, url: str, *args: Any, **options: Any) -> requests.Response:  # type: ignore[override]
        options.setdefault("timeout", TIMEOUT_SECONDS)
        return super().request(method, urljoin(self.url, url), *args, **options)
