"""Whether a recorded plant is watered, from the columns that surveys have for it.

Doubt counts as watered. That only keeps a record from moving the dry limit, while a watered tree taken for a wild one
would have us recommend it for a desert.
"""

import re
from collections.abc import Sequence

from species.domain.importing.words import YES_OR_NO, word_of

WATERED, UNWATERED, PLANTED, WILD = KINDS = ("watered", "not watered", "planted", "not planted")

_NOT = "(?:un|non ?|not |no |never |without )"
_WATERING = r"(?:is)?(?:watered|watering|irrig\w*|drip|sprinklers?)"
_PLANTING = "(?:is)?(?:planted|planting|plantation|cultivated|cultivation|captive)"
_UNWATERED = rf"{_NOT}(?:{_WATERING}|water)|(?:is)?rain ?fed|dryland"
_WILD = rf"{_NOT}{_PLANTING}|(?:is)?wild|spontaneous|self (?:sown|seeded)"
# The plain forms come first, so that "Irrigated or rainfed" is a column about watering.
_HEADINGS = {
    WATERED: rf"(.* )?{_WATERING}( .*)?|((extra|added|supplement\w+|gets) )?water( source| supply| regime| given)?",
    PLANTED: rf"(.* )?{_PLANTING}( .*)?",
}
_OPPOSITES = {UNWATERED: _UNWATERED, WILD: _WILD}
_LEFT_ALONE = re.compile(
    rf"{_UNWATERED}|{_WILD}|none|nil|never|natural|rain|rainfall|(?:rain|rainfall) only|not at all"
)
_TENDED = re.compile("living.?specimen|managed|cultivated|captive", re.I)


def kind_of(heading: str) -> str | None:
    """What a yes under this folded heading would mean."""
    plain = re.sub(rf"\b(?:{_UNWATERED}|{_WILD})\b", "", heading)
    for kind, pattern in _HEADINGS.items():
        if re.fullmatch(pattern, plain):
            return kind
    return next((kind for kind, pattern in _OPPOSITES.items() if re.search(rf"\b(?:{pattern})\b", heading)), None)


def is_watered(cells: Sequence[tuple[str, str]], about: str) -> bool:
    """`cells` pair a kind of column with its text, and `about` is how GBIF describes the record.

    A planted tree is taken to be watered, unless a column about watering says otherwise.
    """
    for kinds in ((WATERED, UNWATERED), (PLANTED, WILD)):
        if said := [_is_tended(kind, word) for kind, text in cells if kind in kinds and (word := word_of(text))]:
            return any(said) or (PLANTED in kinds and bool(_TENDED.search(about)))
    return bool(_TENDED.search(about))


def _is_tended(kind: str, word: str) -> bool:
    # A spreadsheet may write 0 as 0.0.
    answer = YES_OR_NO.get(word.removesuffix(" 0"))
    return not _LEFT_ALONE.fullmatch(word) if answer is None else answer != (kind in _OPPOSITES)
