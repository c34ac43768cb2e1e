"""What a gardener asks of a planting mix."""

import math
from dataclasses import dataclass
from enum import StrEnum

from gardens.domain.sizes import Size
from reading.inputs import refusal
from wording.messages import Message, Quantity, marked, message
from wording.units import HECTARE_M2

# These keep every count under the most that a garden can save of one plant.
MOST_HECTARES = 500
LEAST_LENGTH_M, MOST_LENGTH_M = 2, 20_000


class Purpose(StrEnum):
    SHELTERBELT = "shelterbelt"
    HEDGE = "hedge"
    FOOD_FOREST = "food_forest"
    STREAM_BANK = "stream_bank"
    MEADOW = "meadow"
    WOODLAND = "woodland"

    @property
    def label(self) -> Message:
        return _LABELS[self]

    @property
    def is_strip(self) -> bool:
        return self in (Purpose.SHELTERBELT, Purpose.HEDGE, Purpose.STREAM_BANK)

    @property
    def is_forest(self) -> bool:
        return self in (Purpose.FOOD_FOREST, Purpose.WOODLAND)


_LABELS = {
    Purpose.SHELTERBELT: message("purpose.shelterbelt", "shelterbelt"),
    Purpose.HEDGE: message("purpose.hedge", "hedge"),
    Purpose.FOOD_FOREST: message("purpose.food_forest", "food forest"),
    Purpose.STREAM_BANK: message("purpose.stream_bank", "stream bank"),
    Purpose.MEADOW: message("purpose.meadow", "meadow"),
    Purpose.WOODLAND: message("purpose.woodland", "woodland"),
}


class Cover(StrEnum):
    """What grows there now."""

    BARE = "bare"
    WEEDS = "weeds"
    GRASSLAND = "grassland"
    SCRUB = "scrub"
    TREES = "trees"
    UNKNOWN = "unknown"


class Stock(StrEnum):
    """As the catalogue's toxicity names them."""

    LIVESTOCK = "livestock"
    HORSES = "horses"


@dataclass(frozen=True)
class MixRequest:
    """A strip needs a size or a length, and any other purpose a size. Raises InputError without them."""

    purpose: Purpose
    size: Size | None = None
    length_m: float | None = None
    cover: Cover = Cover.UNKNOWN
    grazed_by: tuple[Stock, ...] = ()
    # Whether a stream runs, or its bed stays damp, through the dry season.
    stream_lasts: bool = False

    def __post_init__(self) -> None:
        purpose, is_strip = self.purpose.label, self.purpose.is_strip
        if not is_strip and not self.size:
            raise refusal("mix.no_size", "Give the size of the plot.", "size")
        if not is_strip and self.area_m2 > MOST_HECTARES * HECTARE_M2:
            template = marked("A mix can cover up to {most} hectares. Plan it in parts.")
            raise refusal("mix.too_large", template, "size", most=MOST_HECTARES)
        if is_strip and not (self.size or self.length_m):
            template = marked("Give the size of the plot, or the length of the {purpose}.")
            raise refusal("mix.no_length", template, "size", purpose=purpose)
        if is_strip and not LEAST_LENGTH_M <= self.line_m <= MOST_LENGTH_M:
            template = marked("A {purpose} can be {lengths} long. Give a length in between.")
            lengths = Quantity(LEAST_LENGTH_M, "m", MOST_LENGTH_M)
            raise refusal("mix.length", template, "length", purpose=purpose, lengths=lengths)

    @property
    def has_lasting_stream(self) -> bool:
        return self.purpose == Purpose.STREAM_BANK and self.stream_lasts

    @property
    def area_m2(self) -> float:
        return self.size.area_m2 if self.size else math.inf

    @property
    def long_side_m(self) -> float:
        """A plot whose sides were not given is taken as a square."""
        if self.size and self.size.length_m and self.size.width_m:
            return max(self.size.length_m, self.size.width_m)
        return math.sqrt(self.area_m2)

    @property
    def line_m(self) -> float:
        """The length of a strip."""
        return self.length_m or round(self.long_side_m, 1 if self.size and self.size.length_m else 0)

    @property
    def depth_m(self) -> float:
        """The room across: behind a strip, or at a plot's narrowest."""
        if not self.size:
            return math.inf
        return self.area_m2 / max(self.long_side_m, (self.length_m or 0) if self.purpose.is_strip else 0)
