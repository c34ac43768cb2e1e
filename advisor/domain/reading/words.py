"""Makes a message into plain English tokens, with its slips mended."""

import re
from bisect import bisect
from dataclasses import replace
from itertools import accumulate

from advisor.domain.reading.spelling import respelt
from reading.glossary import in_english
from reading.phrases import key_of
from reading.tokens import Token, tokenise

_NEITHER = r"not (?:too|so|very) (?:{0}),? (?:and |but )?(?:not|n?or) (?:too|so|very) (?:{0})"
_REWRITTEN = {
    r"(?:[^\S\n]|[_*•])+": " ",
    # The marks of a list, and quotation marks, which after a figure would be inches.
    r"(?m)^ ?(?:\d{1,2}[.)] (?=\S)|[-+>#]{1,6} )": "",
    r'(?<!\d)["“]([^"“”\n]*)["”]': r" \1 ",
    r": ?\n": ": ",
    # These full stops end no sentence.
    r"\b(approx|avg|org|abt|ca|est|vs|dist)\.": r"\1 ",
    r"\b([ops])\.(?:(o)\.)?([chm])\b\.?": r"\1\2\3 ",
    r"\boc(?=\.\d)": "oc ",
    # Without their apostrophes these would be other words.
    r"\bwe['’]re\b": "we are",
    r"\bwe['’]d\b": "we would",
    r"\b(we|i)['’]ll\b": r"\1 will",
    _NEITHER.format("high|low|much|little|less"): "moderate",
    _NEITHER.format("wet|dry"): "neither wet nor dry",
    # Left in place, the "actually" of "we don't actually spray" would end the denial.
    r"\b((?:do|does|did|is|are|was|have|has)n['’]?t|not|never) actually\b": r"actually \1",
}
# In a chat, "*0.8" and "0.8*" mend the message before.
_STARRED = re.compile(r"\*[^*\s][^*\n]{0,40}|[^*\n]{1,40}\*\.?")
_MARKS = {
    **{mark: mark for mark in ".,:?-+$₹^×"},
    **dict.fromkeys("\n!;", "."),
    **{"=": ":", "—": "-", "|": ",", "&": "and", "/": "per", "<": "under", ">": "over"},
    **{"%": "percent", '"': "inches", "°": "degrees"},
}
# Where the verb stands does not matter here, and whatever is excepted is denied.
_MARKERS = {"<is": "is", "<except": "<not"}
_BREAKS = frozenset(".,?")
# Bounds the time that a message takes. Prose of 4,000 characters costs about 1,200.
_BUDGET = 1500


def words_of(message: str) -> list[Token]:
    text = "\n".join(message.lower().splitlines())
    if _STARRED.fullmatch(text.replace("**", "").strip()):
        text = f"correction, {text}"
    for pattern, replacement in _REWRITTEN.items():
        text = re.sub(pattern, replacement, text)
    tokens = in_english(_within_budget(tokenise(text, _MARKS)), "land")
    return [word for token in tokens for word in _respelt(token)]


def _respelt(token: Token) -> list[Token]:
    """One slip may be two words, as "semiarid" is. "Desert-like" is read as "desert"."""
    words = respelt(_MARKERS.get(token.word, token.word.removesuffix(" like")))
    if token.is_figure or words == token.word:
        return [token]
    return [replace(token, word=word, key=key_of(word)) for word in words.split()]


def _within_budget(tokens: list[Token]) -> list[Token]:
    """Keeps both ends of a message that is too dense, since that is where people put what matters."""
    costs = [6 if token.is_figure else 4 if token.word in _BREAKS else 1 for token in tokens]
    if sum(costs) <= _BUDGET:
        return tokens
    head, tail = (bisect(list(accumulate(each)), _BUDGET // 2) for each in (costs, reversed(costs)))
    return [*tokens[:head], Token(".", ".", tokens[head].start, tokens[head].end), *tokens[-tail:]]
