"""How many tokens a call to a chat model may take, and a count that needs no tokenizer."""

import re
from urllib.parse import urlsplit

from django.conf import settings

# Ollama's default context. It cuts the start of a longer prompt and says nothing, and a request cannot ask for more.
SMALL_CALL = 4000
# Groq's free plan refuses a call whose prompt and reply limit pass a minute's allowance: 6,000 for some of its models.
GROQ_CALL = 6000
LARGE_CALL = 32_000
# A model's thinking counts as part of its reply.
LEAST_REPLY, MOST_REPLY = 1500, 8000
# What a chat template puts round each message.
MESSAGE_TOKENS = 10
RULES_TOKENS = 400

_PIECES = re.compile(r"[A-Za-z]{1,4}|[!-/:-@\[-`{-~]{1,2}|[^ ]")


def count(text: str) -> int:
    """On the high side. Small vocabularies spend up to two tokens on each letter of an Indian script."""
    return sum(1 if piece.isascii() else len(piece.encode()) - 1 for piece in _PIECES.findall(text))


def _is_at(*domains: str) -> bool:
    return f".{urlsplit(settings.CHAT_URL).hostname}".endswith(tuple(f".{domain}" for domain in domains))


def is_openais_own() -> bool:
    """Its reasoning models are known by name too, since a gateway may stand in front of them."""
    return _is_at("openai.com", "azure.com") or bool(re.match(r"(openai/)?(o\d|gpt-([5-9]|\d\d))", settings.CHAT_MODEL))


def for_a_call() -> int:
    """The prompt and the reply together."""
    if settings.CHAT_CALL_TOKENS:
        return int(settings.CHAT_CALL_TOKENS)
    if settings.CHAT_PROVIDER == "anthropic" or is_openais_own():
        return LARGE_CALL
    return GROQ_CALL if _is_at("groq.com") else SMALL_CALL


def can_be_echoed(text: str) -> bool:
    """Whether one call has room for this, for a reply as long, and for some rules."""
    return count(text) <= min((for_a_call() - RULES_TOKENS) // 2, MOST_REPLY // 2)
