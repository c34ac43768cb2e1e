"""Compares the numbers of a restatement with those of its source."""

import re

from reading.tokens import Token, split


def numbers_in(text: str) -> set[float]:
    """Those in figures."""
    return {token.number for token in _figures(text) if token.number is not None}


def missing_numbers(restatement: str, source: str) -> list[str]:
    """Those that the source lacks. It compares values alone, so it cannot tell that one is misapplied."""
    # "2015 300" may be two numbers, and "1 200" one.
    tokens = [*split(source), *split(re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", source))]
    held = set(map(_value, tokens))
    return list(dict.fromkeys(token.word for token in _figures(restatement) if _value(token) not in held))


def _figures(text: str) -> list[Token]:
    """Not the 2 of CO2."""
    figures = (token for token in split(text) if token.is_figure and not token.word[0].isalpha())
    return [token for token in figures if not text[token.start - 1 : token.start].isalpha()]


def _value(token: Token) -> float | str:
    return token.word if token.number is None else token.number
