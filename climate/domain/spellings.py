"""The ways in which a name in an Indian script may be spelt in Latin letters.

The nine scripts from Devanagari to Malayalam share one alphabet, and Unicode names its letters alike in all of them.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

_SCRIPTS = re.compile("[\u0900-\u0d7f]")
# The usual spelling comes first.
_CONSONANTS = {
    **{"KA": "k|c|q", "KHA": "kh|k", "GA": "g", "GHA": "gh|g", "NGA": "n|ng"},
    **{"CA": "ch|c", "CHA": "chh|ch", "JA": "j|z", "JHA": "jh|j|z", "NYA": "n|ny|nj|y"},
    **{"TTA": "t", "TTHA": "th|t", "DDA": "d|r", "DDHA": "dh|rh|d|r", "NNA": "n"},
    **{"TA": "t|th", "THA": "th|t", "DA": "d|dh", "DHA": "dh|d", "NA": "n", "NNNA": "n"},
    **{"PA": "p", "PHA": "ph|f", "BA": "b", "BHA": "bh|b", "MA": "m"},
    **{"YA": "y|i", "YYA": "y|i|", "RA": "r", "RRA": "r|t|d", "LA": "l", "LLA": "l", "LLLA": "zh|l"},
    **{"VA": "v|w|u", "WA": "w|v|u", "SHA": "sh|s", "SSA": "sh|s", "SA": "s|sh", "HA": "h"},
    **{"RA WITH MIDDLE DIAGONAL": "r", "RA WITH LOWER DIAGONAL": "w|v"},
}
_VOWELS = {
    **{"A": "a", "AA": "a|aa|ah", "I": "i|ee|y", "II": "i|ee|y|ii", "U": "u|oo", "UU": "u|oo|uu"},
    **{"E": "e|ay", "EE": "e|ay", "AI": "ai|ay|ei|e", "O": "o", "OO": "o", "AU": "au|ou|ow|o"},
    **{"VOCALIC R": "ri|ru|r", "CANDRA E": "a|e", "CANDRA O": "o|a", "SHORT E": "e", "SHORT O": "o"},
}
# These write a voiced sound and a voiceless one with the same letter.
_SOUTHERN = {"KA": "g|gh", "CA": "s|j|sh", "TTA": "d", "TA": "d|dh", "PA": "b"}
# These say the unwritten vowel as "o", and have one letter for "b" and "v".
_EASTERN = {"A": "o", "O": "a", "BA": "v|w", "BHA": "v", "YA": "j", "CHA": "s"}
# After "i", a "y" often goes unwritten, and the vowel that it carries is heard as "a" or "o".
_GLIDE = {"YA": "", "A": "o"}
_ALSO = {"TAMIL": _SOUTHERN, "MALAYALAM": _SOUTHERN, "BENGALI": _EASTERN, "ORIYA": _EASTERN}
_NASALS = {"ANUSVARA": "n|m|ng", "TIPPI": "n|m", "CANDRABINDU": "n|", "BINDI": "n|"}


@dataclass(frozen=True)
class _Sound:
    spellings: str
    is_consonant: bool = False


def is_in_indian_script(text: str) -> bool:
    return bool(_SCRIPTS.search(text))


def usual_spelling(name: str) -> str:
    return "".join(sound.spellings.partition("|")[0] for sound in _sounds(name)).removesuffix("a")


def pattern_of(name: str) -> str:
    """A regular expression, for Python or PostgreSQL, for the folded spellings of a folded name. It has no anchors."""
    return " ?".join(f"(?:{sound.spellings})" + "{1,2}" * sound.is_consonant for sound in _sounds(name))


def initials_of(name: str) -> set[str]:
    """The letters that its spellings can begin with."""
    return {spelling[:1] for sound in islice(_sounds(name), 1) for spelling in sound.spellings.split("|")}


def _sounds(name: str) -> Iterator[_Sound]:
    characters = unicodedata.normalize("NFC", name).replace(" ", "")
    letters = [unicodedata.name(each, "") for each in characters]
    marked = [pair for pair in zip(characters, letters, strict=True) if not pair[1].endswith("NUKTA")]
    for at, (character, full_name) in enumerate(marked):
        script, _, letter = full_name.partition(" ")
        following = [each.partition(" ")[2] for _, each in marked[at + 1 : at + 3]]
        also = _ALSO.get(script, {})
        key = re.sub("^(LETTER|VOWEL SIGN|SIGN) ", "", letter)
        if not is_in_indian_script(character):
            yield _Sound(re.escape(character))
        elif key in _VOWELS:
            yield _Sound(_spellings(_VOWELS, also, key))
        elif key in _CONSONANTS:
            is_glide = key == "YA" and at > 0 and marked[at - 1][1].endswith((" I", " II"))
            yield from _consonant(key, also | _GLIDE if is_glide else also, following)
        elif key in _NASALS:
            yield _Sound(_NASALS[key])
        elif bare := re.fullmatch("(?:CHILLU|KHANDA) ([A-Z]+?)A?", key):
            yield _Sound(_CONSONANTS.get(f"{bare[1]}A", ""), is_consonant=True)
        elif key == "AU LENGTH MARK":
            yield _Sound(_VOWELS["AU"])


def _consonant(key: str, also: dict[str, str], following: list[str]) -> Iterator[_Sound]:
    """With the vowel that it carries unless a sign says otherwise, which Latin spellings often leave out."""
    after, then = (*following, "", "")[:2]
    # A doubled consonant is one sound here, since any consonant may be spelt double.
    if after == "SIGN VIRAMA" and then in (f"LETTER {key}", f"LETTER {key[:-1]}HA"):
        return
    yield _Sound(_spellings(_CONSONANTS, also, key), is_consonant=True)
    if not after.startswith(("VOWEL SIGN", "SIGN VIRAMA", "AU LENGTH")):
        yield _Sound(f"{_spellings(_VOWELS, also, 'A')}|")


def _spellings(table: dict[str, str], also: dict[str, str], key: str) -> str:
    return f"{table[key]}|{also[key]}" if key in also else table[key]
