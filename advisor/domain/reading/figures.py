"""Finds a figure that may say something of the land: an amount or a range, its unit, and whether it is a limit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from reading.packs import ENGLISH
from reading.phrases import Phrases
from reading.quantities import LOCAL_AREAS, SQUARE_METRES, Amount, range_at, unit_at
from reading.spelt import ARTICLES
from reading.tokens import Token, word_at

_UNITS = Phrases(
    {
        **ENGLISH.units,
        "mm": f"{ENGLISH.units['mm']}, mil",
        "stock": "ppm, mg per kg, t|ton|tonne|kg|mg|lb per ha|hectare|acre",
        "other": """
            year, yr, month, week, day, hour, time, degree, kg, g, ton, tonne, quintal, lb, pound, bag, rupee, rs,
            dollar, ds, th, st, nd, rd, am, pm, season, head, x, generation, decade, minute
        """,
    }
)
# Any other unit only shows that the figure is none of ours.
_KINDS: dict[str | None, str | None] = {
    **{unit: unit for unit in (None, "%", "g/kg", "stock", "mm", "cm", "m", "in", "ft")},
    **dict.fromkeys((*SQUARE_METRES, *LOCAL_AREAS), "area"),
}
_BOUNDS = Phrases(
    {
        "under": f"{ENGLISH.small_words['under']}, not|no more than, not even",
        "over": f"{ENGLISH.small_words['over']}, upwards of",
    }
)
_YEAR = re.compile(r"(?:19|20)\d\d")


@dataclass(frozen=True)
class Figure:
    """The ends stay undecided, since "1,200" is 1.2 as carbon and 1200 as rain."""

    ends: tuple[Amount, ...]
    unit: str | None = None
    bound: str | None = None
    # The first end.
    typed: str = ""

    @property
    def may_be_year(self) -> bool:
        return self.unit is None and _YEAR.fullmatch(self.typed) is not None


def figure_at(tokens: Sequence[Token], keys: Sequence[str], start: int) -> tuple[int, Figure] | None:
    """The figure that starts here, and where it ends."""
    length, bound = _BOUNDS.starting(keys, start)
    # "A year" and "an acre" are no figures.
    if word_at(tokens, start + length) in ARTICLES or not (ends := range_at(tokens, start + length, _UNITS)):
        return None
    before, typed = word_at(tokens, start - 1), tokens[start + length].word
    # "Fell from 1.2 to 0.6" is a change, not a range.
    is_change = before == "from" and word_at(tokens, start - 2) not in ("ranges", "varies", "anywhere", "")
    if is_change or len({each.unit for each in ends} - {None}) > 1:
        ends = ends[:1]
    end, unit = ends[-1].end, ends[0].unit or ends[-1].unit
    if unit is None and word_at(tokens, end) in ("ish", "+", "odd") and not word_at(tokens, end + 1)[-1:].isdigit():
        length, unit = unit_at(tokens, end + 1, _UNITS)
        end += 1 + length
    # "No one" and "zero tillage" are not quantities, and nor is a Hindi number that counts a word that we do not know.
    is_a_word = typed in ("one", "zero") or bool(tokens[start].language)
    stands_alone = before in ("", "is", "about", ":") and word_at(tokens, end) in ("", ".", ",")
    if is_a_word and end == start + 1 and not stands_alone:
        return None
    is_date = unit is None and _YEAR.fullmatch(typed) and before in ("in", "since", "from", "for", "until", "year")
    return end, Figure(ends, "other" if is_date else _KINDS.get(unit, "other"), bound, typed)
