"""Takes secrets and coordinates out of the log, whichever library wrote the line."""

import logging
import re
from functools import cache
from typing import Any

from django.conf import settings

from common.outages import is_outage

HIDDEN = "[hidden]"
SECRET_SETTINGS = ("SECRET_KEY", "EMAIL_HOST_PASSWORD", "OPEN_METEO_API_KEY", "CHAT_API_KEY")
# Hiding a short word wherever it stands would garble the log, and give the word away.
SHORTEST_SECRET = 8
QUOTED = r"'(?:\\.|[^'\\\n])*'|\"[^\"\n]*\""

# Each pattern keeps its first group and hides the rest.
SECRETS = (
    # A password in an address, any query string, and the links that work as keys.
    r"(://[^\s:/@]*:)\S+(?=@)",
    r"([\w/]\?)[\w%.-]+=[^\s'\"]*",
    r"(/(?:reset/key|confirm-email|shared|stop-emails)/)[^\s/'\"]+",
    # Anything that is named as a secret, and our own tokens.
    r"(?i)(\bBearer )[^\s'\"]+",
    rf"(?i)((?:password\d?|secret|token|api.?key|secret.key)['\"]?(?: ?= ?|: ))(?:{QUOTED}|\S+)",
    r"(\becoecho_)(?=[\w-]*[A-Z0-9])[\w-]{30,}",
)
PLACES = (
    # PostgreSQL quotes rows and statements, and Celery the arguments of a task that it cannot run.
    r"(?ms)^((?:DETAIL|CONTEXT|LINE \d+): ).*?(?=\n\n|\Z)",
    r"(?s)(full contents of the message body|Can't decode message body).*",
    # Degrees, and any decimal but a duration, a version or an IP address.
    r"()\d+(?:\.\d+)?°(?: ?[\d.]+['′’\"″])*",
    r"()(?<![\w.])\d{1,3}[.,]\d+(?!\d|\.\d| ?s(?:econds)?\b)",
)


@cache
def _secrets() -> list[str]:
    values = [getattr(settings, name) for name in SECRET_SETTINGS] + [settings.DATABASES["default"].get("PASSWORD")]
    return [value for value in values if value and len(value) >= SHORTEST_SECRET]


def _hide(patterns: tuple[str, ...], text: str) -> str:
    for pattern in patterns:
        text = re.sub(pattern, rf"\1{HIDDEN}", text)
    return text


def without_secrets(text: str) -> str:
    for secret in _secrets():
        text = text.replace(secret, HIDDEN)
    return _hide(SECRETS, text)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _hide(PLACES, without_secrets(super().format(record)))

    def formatException(self, exc_info: Any) -> str:  # noqa: N802
        # An outage fails every request alike, and is no fault of the code.
        if is_outage(error := exc_info[1]):
            return f"{type(error).__name__}: {' '.join(str(error).splitlines()[:1])}"
        return super().formatException(exc_info)
