"""Going: every caller moves to `reading`."""

from reading.phrases import Phrases, key_of
from reading.tokens import Token, tokenise

__all__ = ["Phrases", "Token", "key_of", "tokenise"]
