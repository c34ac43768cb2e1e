"""EcoCrop's and USDA PLANTS' own files. Their columns are known, and so are their traps: see docs/importing.md."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from reading.folding import fold
from reading.inputs import InputError, refusal
from reading.tables.cells import split_list
from reading.tables.table import Row
from species.domain import botanical
from species.domain.entry import as_sentence
from species.domain.importing import measures, words
from species.domain.importing.headings import QUANTITIES
from species.domain.importing.rows import Record, read_form
from wording.messages import Message, marked, message

MAX_COMMON_NAMES = 3
Cells = defaultdict[str, str]


@dataclass(frozen=True)
class Dataset:
    """Each table is by a column's key, and names the field that it fills. `read` reads the `others`."""

    source: str
    figures: Mapping[str, tuple[str, str | None]]
    words: Mapping[str, str]
    others: Mapping[str, str]
    read: Callable[[Record, Cells], None]
    why_unused: Mapping[str, Message]

    @cached_property
    def columns(self) -> dict[str, str]:
        return {key: name for key, (name, _) in self.figures.items()} | {**self.words, **self.others}


_OTHER_SPELLINGS = {
    "acceptedsymbol": "symbol",
    "scientificnamewithauthor": "scientificname",
    "nationalcommonname": "commonname",
    "statecommonname": "commonname",
}


def key_of(heading: str) -> str:
    key = fold(heading[:100]).replace(" ", "")
    return _OTHER_SPELLINGS.get(key, key)


def _read_ecocrop(record: Record, row: Cells) -> None:
    if family := re.search("[A-Z][a-z]+ae$", row["famname"]):
        record.add("family", family[0])
    record.add("common_names", [name for name in split_list(row["comname"]) if name.isascii()][:MAX_COMMON_NAMES])
    read_form(record, row["lifo"])
    if len(leaves := {"evergreen", "deciduous"} & set(split_list(row["phys"]))) == 1:
        record.add("evergreen", "evergreen" in leaves)
    light = f"{row['liopmn']} {row['liopmx']}"
    suns = {"full_sun": "bright|clear", "part_shade": "cloudy|light shade", "shade": "heavy shade"}
    record.add("sun", [sun for sun, pattern in suns.items() if re.search(pattern, light)])
    soils = {"sandy": "light|wide", "loamy": "medium|wide", "clay": "heavy|wide"}
    record.add("soils", [soil for soil, pattern in soils.items() if re.search(pattern, row["textr"])])
    record.add("salt_tolerance", words.ONE_OF["salt_tolerance"].get(fold(row["salr"].partition(" ")[0])))


_USDA_SOILS = {
    f"adaptedto{texture}texturedsoils": soil
    for texture, soil in (("coarse", "sandy"), ("medium", "loamy"), ("fine", "clay"))
}


def _read_usda(record: Record, row: Cells) -> None:
    record.add("synonyms", botanical.read_old_names(row["synonyms"].splitlines()))
    record.add("common_names", [name[:1].upper() + name[1:] for name in split_list(row["commonname"])])
    record.add("family", row["family"])
    read_form(record, row["growthhabit"])
    # USDA writes 0 for a height that it does not know.
    if re.fullmatch(r"0*\.?0*", row["heightmaturefeet"]):
        del row["heightmaturefeet"]
    record.add("soils", [soil for key, soil in _USDA_SOILS.items() if words.YES_OR_NO.get(fold(row[key]))])
    suns = {"intolerant": ["full_sun"], "intermediate": ["full_sun", "part_shade"], "tolerant": ["part_shade", "shade"]}
    record.add("sun", suns.get(fold(row["shadetolerance"])))
    if colour := words.SOME_OF["flower_colours"].get(fold(row["flowercolor"])):
        record.add("flower_colours", [colour])
    # USDA does not say whom it harms, and its "None" is no test on pets. So the toxicity fields stay unknown.
    if (rating := fold(row["toxicity"])) in ("slight", "moderate", "severe"):
        record.add("care_note", f"USDA PLANTS rates its toxicity to people or livestock as {rating}.")


ECOCROP = Dataset(
    "ecocrop",
    figures={
        **{"rmin": ("rain_min_mm", "mm"), "rmax": ("rain_max_mm", "mm")},
        **{"phmin": ("ph_min", None), "phmax": ("ph_max", None), "altmx": ("elevation_max_m", "m")},
    },
    words={"lispa": "lifespan"},
    others={
        **{"scientificname": "botanical_name", "famname": "family", "comname": "common_names", "lifo": "form"},
        **{"phys": "evergreen", "liopmn": "sun", "liopmx": "sun", "textr": "soils", "salr": "salt_tolerance"},
    },
    read=_read_ecocrop,
    why_unused={
        **dict.fromkeys(
            ("tmin", "tmax", "topmn", "topmx"), message("ecocrop.growth", "it bounds growth, not survival")
        ),
        **dict.fromkeys(("ktmp", "ktmpr"), message("ecocrop.placeholder", "it is mostly a placeholder")),
        "syno": message("ecocrop.synonyms", "it gives other species as synonyms"),
    },
)
USDA = Dataset(
    "usda-plants",
    figures={
        "heightmaturefeet": ("height_max_m", "ft"),
        "precipitationminimum": ("rain_min_mm", "in"),
        "precipitationmaximum": ("rain_max_mm", "in"),
        "temperatureminimumf": ("lowest_winter_low_c", "f"),
        "phminimum": ("ph_min", None),
        "phmaximum": ("ph_max", None),
    },
    words={
        "growthrate": "growth_rate",
        "leafretention": "evergreen",
        "duration": "lifespan",
        "moistureuse": "water_demand",
        "anaerobictolerance": "waterlogging_tolerance",
        "droughttolerance": "drought_tolerance",
        "salinitytolerance": "salt_tolerance",
    },
    others={
        **{"symbol": "botanical_name", "scientificname": "botanical_name", "synonymsymbol": "synonyms"},
        **{"commonname": "common_names", "family": "family", "growthhabit": "form", "toxicity": "care_note"},
        **{"shadetolerance": "sun", "flowercolor": "flower_colours"},
        **dict.fromkeys(_USDA_SOILS, "soils"),
    },
    read=_read_usda,
    why_unused={
        **dict.fromkeys(
            ("nativestatus", "status", "state", "stateandprovince"),
            message("usda.native", "USDA's “native” is not true state by state"),
        ),
        "lifespan": message("usda.lives", "its “short” and “long” are not ours, which are under 20 and over 60 years"),
    },
)


def is_heading(text: str) -> bool:
    return key_of(text) in ("symbol", "ecoportcode", "ropmn", "rmin")


def recognise(header: Sequence[str]) -> Dataset | None:
    keys = set(map(key_of, header))
    if {"scientificname", "rmin", "rmax"} <= keys:
        return ECOCROP
    is_usda = keys & {"synonymsymbol", "growthhabit", "heightmaturefeet", "precipitationminimum", "state"}
    return USDA if "symbol" in keys and is_usda else None


def _by_key(header: Sequence[str], rows: Sequence[Row], dataset: Dataset) -> list[Cells]:
    used = [(index, key) for index, key in enumerate(map(key_of, header)) if key in dataset.columns]
    return [
        defaultdict(str, {key: row.cells[at] for at, key in used if row.cells[at] not in ("", "NA")}) for row in rows
    ]


def usda_names(header: Sequence[str], rows: Sequence[Row]) -> dict[str, str]:
    """Each symbol's accepted name, from USDA's checklist."""
    if not {"symbol", "scientificname"} <= set(map(key_of, header)):
        raise refusal("usda.names", "USDA's list of names needs the columns Symbol and Scientific Name.", "usda_names")
    return {c["symbol"]: c["scientificname"] for c in _by_key(header, rows, USDA) if not c["synonymsymbol"]}


def read_records(
    dataset: Dataset, header: Sequence[str], rows: Sequence[Row], names: Mapping[str, str]
) -> list[Record]:
    """`names` are USDA's, by symbol, for its files that give only symbols."""
    keyed = _by_key(header, rows, dataset)
    accepted = {cells["symbol"]: cells for cells in keyed if not cells["synonymsymbol"]}
    for cells in keyed:
        if cells["synonymsymbol"] and cells["symbol"] in accepted:
            accepted[cells["symbol"]]["synonyms"] += f"{cells['scientificname']}\n"

    records = []
    for row, cells in zip(rows, keyed, strict=True):
        if cells["synonymsymbol"] and cells["symbol"] in accepted:
            continue
        record = Record(row.number, cells["scientificname"] or names.get(cells["symbol"], ""), fault=row.fault)
        if cells["symbol"] and (cells["synonymsymbol"] or not record.name):
            record.name = record.name or cells["symbol"]
            template = marked("No accepted name is listed for the symbol {symbol}.")
            record.fault = message("usda.symbol", template, symbol=cells["symbol"])
        try:
            dataset.read(record, cells)
            for key, name in dataset.words.items():
                record.add(name, words.ONE_OF[name].get(fold(cells[key])))
            for key, (name, unit) in dataset.figures.items():
                if cells[key]:
                    record.add(name, measures.read_span(cells[key], QUANTITIES[name], unit).high)
        except InputError as error:
            record.fault = record.fault or as_sentence(error.message)
        records.append(record)
    return records
