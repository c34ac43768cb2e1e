"""Splits a message into plain lower-case words, numbers and marks."""

import re
import unicodedata
from bisect import bisect
from functools import lru_cache
from itertools import accumulate

from advisor.domain.reading.hindi import in_english
from advisor.domain.reading.spelling import respelt
from reading.folding import fold

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("’‘ʼ`´′", "'"),
        **dict.fromkeys("“”„″", '"'),
        **dict.fromkeys("–‐‑‒−", "-"),
        **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
        **dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad", ""),
        **dict.fromkeys("_*•", " "),
        **{"—": " - ", "।": ". ", "≤": "<", "≥": ">", "½": " 1/2", "¼": " 1/4", "¾": " 3/4"},
    }
)
_NEITHER = r"not (?:too|so|very) (?:{0}),? (?:and |but )?(?:not|n?or) (?:too|so|very) (?:{0})"
_NEITHER_EXTREME = re.compile(_NEITHER.format("high|low|much|little|less"))
_NEITHER_WET_NOR_DRY = re.compile(_NEITHER.format("wet|dry"))
# Left in place, the "actually" of "we don't actually spray" would end the denial.
_DENIED_ACTUALLY = re.compile(r"\b((?:do|does|did|is|are|was|have|has)n'?t|not|never) actually\b")
# In a chat, "*0.8" and "0.8*" mend the message before.
_STARRED = re.compile(r"\*[^*\s][^*\n]{0,40}|[^*\n]{1,40}\*\.?")
_LIST_MARK = re.compile(r"^ ?(?:\d{1,2}[.)] (?=\S)|[-+>#]{1,6} |-(?=[a-z]))", re.MULTILINE)
_ABBREVIATION = re.compile(r"\b(?:(approx|avg|org|abt|ca|est|vs|dist)\.|([ops])\.(?:(o)\.)?([chm])\b\.?)")
# Python does not count the vowel signs of Indian scripts as letters.
_LETTER = r"(?:[^\W\d]|[\u0300-\u036f\u0900-\u0963\u0970-\u0dff])"
_TOKEN = re.compile(
    r"(?P<number>(?:(?<![\w%\"'.)-])(?<![\d%] )(?<!mm )(?<!cm )-)?"
    r"(?:[13]/[24](?![\d/])|\d+(?:\.\d+){2,9}|[1-9]\d{0,2}(?:,\d\d){0,3}(?:,\d{3}){1,4}(?:\.\d+)?(?!\d)"
    r"|[1-9] \d{3}(?= ?mm)|\d+\.\d+|\d+,\d+(?!\.?\d)|\d+|(?<![\w.%])\.\d+|(?<=\boc)\.\d+)(?:e[-+]?\d+)?)"
    rf"|(?P<word>{_LETTER}+(?:'{_LETTER}+)*)"
    r"""|(?P<inch>(?<=\d)(?:"(?! ?[,}] ?(?:["\n]|$))|''))"""
    r"|(?P<mark>(?<=\w)-(?= ?\.?\d)|(?<=[ %])-(?=[ \d.])|: ?\n|[\n.,;:=!?%<>/&+|°$₹^×])"
)
_MARKS = {
    **dict.fromkeys(("\n", "!", ";"), "."),
    **dict.fromkeys((":\n", ": \n", "="), ":"),
    **{"&": "and", "|": ",", "%": "percent", "<": "under", ">": "over", "/": "per", "°": "degrees"},
}


_BREAKS = frozenset(".,?")
# Bounds the time that a message takes. Prose of 4,000 characters costs about 1,200.
_BUDGET = 1500
_LONGEST = 6000


def words_of(message: str) -> list[str]:
    if _STARRED.fullmatch(message.replace("**", "").strip()):
        message = f"correction, {message}"
    # One character can unfold into eighteen.
    text = unicodedata.normalize("NFKC", message.translate(_PLAIN))[:_LONGEST].casefold()
    text = re.sub(r"[^\S\n]+", " ", re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text))
    text = _NEITHER_WET_NOR_DRY.sub("neither wet nor dry", _NEITHER_EXTREME.sub("moderate", text))
    text = _DENIED_ACTUALLY.sub(r"actually \1", text)
    text = _ABBREVIATION.sub(lambda match: "".join(filter(None, match.groups())) + " ", _LIST_MARK.sub("", text))
    words: list[str] = []
    for match in _TOKEN.finditer(text):
        if match.lastgroup == "word":
            words += _plain(match[0])
        else:
            words.append("inches" if match.lastgroup == "inch" else _MARKS.get(match[0], match[0]))
    return _within_budget(words)


def _within_budget(words: list[str]) -> list[str]:
    """Keeps both ends of a message that is too dense, since that is where people put what matters."""
    costs = [6 if is_number(word) else 4 if word in _BREAKS else 1 for word in words]
    if sum(costs) <= _BUDGET:
        return words
    head, tail = (bisect(list(accumulate(each)), _BUDGET // 2) for each in (costs, reversed(costs)))
    return [*words[:head], ".", *words[-tail:]]


def is_number(word: str) -> bool:
    return word[-1] in "0123456789"


@lru_cache(maxsize=20_000)
def _plain(word: str) -> tuple[str, ...]:
    # Without their apostrophes these would be other words.
    if word in ("we're", "we'll", "i'll", "we'd"):
        return {"we're": ("we", "are"), "we'd": ("we", "would")}.get(word, (word[:-3], "will"))
    folded = word if word.isascii() and word.isalpha() else re.sub(r"[\d ]", "", fold(word))
    return tuple((in_english(folded) or respelt(folded)).split())
