"""How a plant is shown on a plan: a few letters and a colour."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, count, product
from string import ascii_lowercase, ascii_uppercase


@dataclass(frozen=True)
class Look:
    code: str
    hue: int


def looks_for(names: Mapping[str, str], besides: Iterable[Look] = ()) -> dict[str, Look]:
    """By slug. No two codes are alike, and those that come first get the plainest, and the most unlike colours."""
    taken, looks = {look.code for look in besides}, {}
    # Every code, the shortest first, and without end.
    spare = ("".join(letters) for more in count(1) for letters in product(ascii_uppercase, *[ascii_lowercase] * more))
    for slug, name in names.items():
        first, *others = name.split()
        seconds = (letter.lower() for letter in [*(word[0] for word in others), *name[1:]] if letter.isalpha())
        code = next(each for each in chain((first[0].upper() + s for s in seconds), spare) if each not in taken)
        # There are 24 hues, 15° apart, and a step of 7 visits them all.
        looks[slug] = Look(code, 7 * len(taken) % 24 * 15)
        taken.add(code)
    return looks


def told_apart(looks: Mapping[str, Look]) -> dict[str, Look]:
    """For the plants of one plan. One whose hue is too like an earlier one's takes the most unlike that is left."""
    own: dict[str, Look] = {}

    def distance(hue: int) -> int:
        return min((abs((hue - look.hue + 180) % 360 - 180) for look in own.values()), default=180)

    for slug, look in looks.items():
        own[slug] = look if distance(look.hue) > 15 else Look(look.code, max(range(0, 360, 15), key=distance))
    return own
