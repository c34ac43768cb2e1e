"""The words of each language, as data. A language is its file in this folder, and needs no code.

English is the language that the readers reason in: en.yaml says what its words mean, and any other pack gives the
English that each of its phrases stands for. Phrases are written as `reading.phrases.Phrases` takes them.
"""

from dataclasses import dataclass, field
from importlib.resources import files
from importlib.resources.abc import Traversable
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


def merged(*tables: Table) -> Table:
    """As one, with all the phrases for each meaning."""
    return {meaning: ", ".join(each.get(meaning, "") for each in tables) for table in tables for meaning in table}


def _read(file: Traversable) -> Pack:
    # The base loader leaves every value as text, where another would make "no" a truth value.
    text = file.read_text("utf-8")
    written_out = Template(text).substitute(yaml.load(text, yaml.CBaseLoader).get("spellings", {}))
    return Pack(file.name.removesuffix(".yaml"), **yaml.load(written_out, yaml.CBaseLoader))


PACKS = [_read(file) for file in sorted(files(__name__).iterdir(), key=str) if file.name.endswith(".yaml")]
ENGLISH = next(pack for pack in PACKS if pack.language == "en")
