"""Splits a question into words, figures and marks, and finds known phrases among them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Generic, TypeVar

from reading.folding import fold
from reading.numerals import NUMERAL, value_of

T = TypeVar("T")

# Python does not count the vowel signs of Indian scripts as letters.
_LETTER = r"(?:[^\W\d_½¼¾²]|[\u0300-\u036f\u0900-\u0963\u0970-\u0dff\u00ad\u200c\u200d])"
_TOKEN = re.compile(
    rf"(?P<numeral>(?ai:{NUMERAL}|1/2)(?!(?<=[a-zA-Z])(?:{_LETTER}|['’]s)))"
    r"|(?P<number>\d{1,9}(?:[.,]\d{1,3})?|(?<![\w.])\.\d{1,3})"
    rf"|(?P<word>{_LETTER}+(?:['’]{_LETTER}+)*(?:-like\b)?)"
    r"""|(?P<mark>(?<=\d)(?:''|['’′"”″])|(?<=[\d'’′] )[-–—](?= ?\d)|[-–—](?=\d)| [-–—] |[—.,;:!?()<>≤≥~+×*&/²।])"""
)
_MARKS = {
    **dict.fromkeys("!?;।", "."),
    **dict.fromkeys((":", "(", ")", "—", " - ", " – ", " — "), ","),
    **dict.fromkeys("’′", "'"),
    **dict.fromkeys(("”", "″", "''"), '"'),
    **dict.fromkeys("×*", "x"),
    **{"–": "-", "≤": "<", "≥": ">", "&": "and", "/": "or", "²": "sq"},
}
# People leave out the nukta, and write either nasal sign.
_HINDI_SPELLING = str.maketrans({"\u093c": None, "\u0901": "\u0902"})


@dataclass(frozen=True)
class Token:
    """`word` is folded, as the catalogue's names are. `key` also drops a plural, as the vocabulary does."""

    word: str
    key: str
    start: int
    end: int
    number: float | None = None


def tokenise(question: str) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(question):
        text = match[0]
        if match.lastgroup == "numeral":
            tokens.append(Token(text.lower(), text.lower(), *match.span(), value_of(text)))
        elif match.lastgroup == "number":
            tokens.append(Token(text, text, *match.span(), _number(text)))
        else:
            word = _MARKS.get(text, text) if match.lastgroup == "mark" else _folded(text)
            tokens.append(Token(word, key_of(word), *match.span()))
    return tokens


_folded = lru_cache(maxsize=20_000)(fold)


@lru_cache(maxsize=20_000)
def key_of(word: str) -> str:
    if not word.isascii():
        return unicodedata.normalize("NFKD", word).translate(_HINDI_SPELLING)
    if len(word) <= 3 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes", "goes")) else word[:-1]


def _number(text: str) -> float:
    return float(text.replace(",", "" if re.search(r",\d{3}", text) else "."))


class Phrases(Generic[T]):
    """Meanings, each with its phrases between commas. In a phrase, `a|b` is either word and `a?` optional."""

    def __init__(self, table: Mapping[T, str]) -> None:
        self._meanings: dict[tuple[str, ...], T] = {}
        self._longest: dict[str, int] = {}
        for meaning, phrases in table.items():
            for phrase in filter(str.strip, phrases.split(",")):
                slots = [[*slot.rstrip("?").split("|"), *[""] * slot.endswith("?")] for slot in phrase.split()]
                for words in product(*slots):
                    self._add(tuple(key_of(word) for word in words if word), meaning)
        self.keys = frozenset(key for phrase in self._meanings for key in phrase)

    def _add(self, keys: tuple[str, ...], meaning: T) -> None:
        if self._meanings.setdefault(keys, meaning) != meaning:
            raise ValueError(f"“{' '.join(keys)}” has two meanings.")
        self._longest[keys[0]] = max(len(keys), self._longest.get(keys[0], 0))

    def starting(self, keys: Sequence[str], start: int) -> tuple[int, T | None]:
        """The longest phrase that starts here: its length and its meaning."""
        if start < len(keys):
            for length in range(min(self._longest.get(keys[start], 0), len(keys) - start), 0, -1):
                if (meaning := self._meanings.get(tuple(keys[start : start + length]))) is not None:
                    return length, meaning
        return 0, None
