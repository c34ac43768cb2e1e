"""The words of each language, as data. A language is its file in this folder, and needs no code.

English is the language that the readers reason in: en.yaml says what its words mean, and any other pack gives the
English that each of its phrases stands for. Phrases are written as `reading.phrases.Phrases` takes them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from importlib.resources import files
from string import Template

import yaml

Table = dict[str, str]


@dataclass(frozen=True)
class Pack:
    """Each table gives the phrases for a meaning."""

    language: str
    # The spellings of words that many phrases hold.
    spellings: Table = field(default_factory=dict)
    numbers: Table = field(default_factory=dict)
    units: Table = field(default_factory=dict)
    users: Table = field(default_factory=dict)
    small_words: Table = field(default_factory=dict)
    glossary: Table = field(default_factory=dict)
    # By subject: what only its reader needs, and the sense that a word has there. These outrank the other tables.
    subjects: dict[str, Table] = field(default_factory=dict)
    # Words that are as often something else, and need their neighbours to vouch for them.
    doubtful: str = ""
    # One of these shows that a text is in the language.
    telltales: str = ""
    # The singular of each word that the rule in `key_of` gets wrong.
    singulars: Table = field(default_factory=dict)


def merged(packs: Iterable[Pack], tables: Callable[[Pack], Iterable[Table]]) -> Table:
    """Some tables of each pack as one, with their `$spellings` written out."""
    whole: Table = {}
    for pack in packs:
        for meaning, phrases in (row for table in tables(pack) for row in table.items()):
            whole[meaning] = f"{whole.get(meaning, '')}, {Template(phrases).substitute(pack.spellings)}"
    return whole


# The base loader leaves every value as text, where another would make "no" a truth value.
PACKS = [
    Pack(file.name.removesuffix(".yaml"), **yaml.load(file.read_bytes(), yaml.CBaseLoader))
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name)
    if file.name.endswith(".yaml")
]
ENGLISH = next(pack for pack in PACKS if pack.language == "en")
