"""Puts the phrases of other languages into English, so that each reader needs one vocabulary."""

from collections.abc import Callable, Sequence
from functools import cache

from reading.packs import ENGLISH, PACKS, Pack, merged
from reading.phrases import Phrases, key_of, keys_of
from reading.tokens import Token, with_numbers


class Glossary(Phrases[str]):
    """One language, as it is used of one subject."""

    def __init__(self, pack: Pack, subject: str) -> None:
        general = merged(pack.numbers, pack.units, pack.users, pack.small_words, pack.glossary)
        super().__init__(general, pack.subjects.get(subject, {}))
        self.language, self._doubtful = pack.language, keys_of(pack.doubtful)

    def length_at(self, keys: Sequence[str], start: int, *, is_sure: bool = False) -> int:
        """Of the phrase that starts here. A doubtful word counts only if the language is sure."""
        length = self.starting(keys, start)[0]
        return 0 if length == 1 and not is_sure and keys[start] in self._doubtful else length


@cache
def glossaries(subject: str = "") -> list[Glossary]:
    return [Glossary(pack, subject) for pack in PACKS if pack is not ENGLISH]


def in_english(
    tokens: Sequence[Token],
    subject: str = "",
    keeps: Callable[[int, int], int] = lambda at, length: 0,
    *,
    is_sure: bool = False,
) -> list[Token]:
    """Each English word stands where its whole phrase stood.

    `keeps` is told where a phrase starts and its length, which may be 0. It says how many tokens to leave as they are.
    With `is_sure` the caller vouches for the language, and its doubtful words count even where they stand alone.
    """
    keys = [token.key for token in tokens]
    used = [g for g in glossaries(subject) if any(g.length_at(keys, at, is_sure=is_sure) for at in range(len(keys)))]
    if not used:
        return list(tokens)
    glossed: list[Token] = []
    at = 0
    while at < len(tokens):
        found = ((*each.starting(keys, at), each.language) for each in used)
        length, english, language = max(found, key=lambda each: each[0])
        if (kept := keeps(at, length)) or not english:
            length = kept or 1
            glossed += tokens[at : at + length]
        else:
            span = tokens[at].start, tokens[at + length - 1].end
            glossed += (Token(word, key_of(word), *span, None, language) for word in english.split())
        at += length
    return with_numbers(glossed)
