"""Makes the spellings of one name compare equal."""

import unicodedata

_LATIN_ACCENTS = range(0x300, 0x370)


def fold(name: str) -> str:
    """Drop case, Latin accents and punctuation. The vowel signs of Indian scripts are letters here, and stay."""
    kept = []
    for character in unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold()):
        category = unicodedata.category(character)
        if ord(character) in _LATIN_ACCENTS or category == "Cf" or character in "'’‘ʻ`":
            continue
        kept.append(character if category[0] in "LMN" else " ")
    return " ".join("".join(kept).split())
