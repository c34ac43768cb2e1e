"""Botanical names as lists give them: with authors, in any case, as hybrids and cultivars.

GBIF's parser finds the species. We read what follows it, because the parser keeps only one rank, takes the author in
"Ficus lyrata warb." for a variety, and takes a second plant or a garden form for an author. Such a row would overwrite
the facts of the species.
"""

import re
from collections.abc import Container
from contextlib import suppress

import nameparser
from anyascii import anyascii

from reading.inputs import printable, refusal
from wording.messages import marked

MAX_CHARACTERS = 200
LAST_LATIN_LETTER = 0x2FF
_NO_EPITHET = {"hybrid", "hybrids", "species", "spp", "sp", "cv", "var"}
_RANKS = {"subsp": "subsp.", "ssp": "subsp.", "sp": "subsp.", "var": "var.", "f": "f.", "forma": "f.", "fo": "f."}
# "F." is an initial, and "f." is also "son of", as in Hook. f. ex Brandis.
_RANKED = re.compile(rf"\b(?!F\.)((?i:{'|'.join(_RANKS)}))\b\.? ?(?!(?:ex|et|in|subsp|ssp|var|f)\b)([a-z][a-z-]+)")
_EPITHET = re.compile(r"(^\S+ (?:[xX] )?|\b(?i:subsp|ssp|var|forma)\b\.? ?)[A-Za-z-]+(?![\w.])")
_CULTIVAR = re.compile(r"(?<!\w)'(.+?)'(?!\w)")
_MISAPPLIED = re.compile(r"\b(sensu|auct|non)\b")
_LATIN_ENDING = re.compile(r"(a|um|us|is|i|ae|ns|es|or|on|x|ale|se|oe|os|as|ger|ber|fer|ster)$")
_PARTICLES = "ex|et|in|and|de|del|der|den|du|da|la|le|van|von|y|al|f|bis|ter|sensu|non"
# Where a word is an author's even without its capital: "(linn.) correa", "cunn ex Benth.", "wight & arn".
_CITED = re.compile(rf"\([^()]*\) ?[\w.]+|\w*\.? ?(?:&|\bex\b|\bet\b) ?[\w-]+|\b(?:{_PARTICLES})\b")
# After an initial, as in "A. juss". "L." is Linnaeus, and needs no surname.
_SURNAME = re.compile(r"(?<!\w)[A-KM-Z]\. ?([a-z]+)")


def read_name(text: str, genera: Container[str] = ()) -> str:
    """The name as the catalogue writes it. Known `genera` vouch for a name whose capitals are out of place."""
    typed = printable(text)
    if len(text) > MAX_CHARACTERS:
        raise refusal("name.long", "“{name}” is too long to be a botanical name.", name=typed)
    if any(character.isalpha() and ord(character) > LAST_LATIN_LETTER for character in text):
        raise refusal("name.script", "“{name}” is not in Latin letters, as a botanical name is.", name=typed)
    plain, cultivars = split_cultivars(anyascii(text.lstrip("×").replace("×", " x ")))
    if len(cultivars) > 1:
        raise refusal("name.cultivars", "“{name}” names several cultivars. Give each its own row.", name=typed)
    # Square brackets hold a hybrid's parents.
    plain = " ".join(re.sub(r"[_*]|\[.*?\]", " ", plain).split())
    # A word with a capital is taken for an author, but lists often give epithets one.
    cased = _EPITHET.sub(lambda match: match[0].lower(), plain.lower() if plain.isupper() else plain)
    parsed = _parsed(cased, typed)
    genus, epithet = parsed.genus or "", parsed.specific_epithet or ""
    name = f"{genus} {'× ' if 'SPECIFIC' in (parsed.notho or ()) else ''}{epithet}"
    is_usual = plain.startswith(genus) and epithet in plain
    if not (is_usual or genus in genera or _LATIN_ENDING.search(epithet)):
        template = marked("“{name}” does not look like a botanical name. If it is one, write it as {usual}.")
        raise refusal("name.unusual", template, name=typed, usual=name)
    rest = re.split(rf" {re.escape(epithet)}\b", cased, maxsplit=1)[-1]
    name += "".join(f" {_RANKS[rank.lower()]} {word.lower()}" for rank, word in _RANKED.findall(rest))
    _check_authors(_RANKED.sub(".", rest), typed)
    return name + "".join(f" '{cultivar}'" for cultivar in cultivars)


def split_cultivars(text: str) -> tuple[str, list[str]]:
    """The name without its cultivars, and those. They are in quotation marks of any kind, or follow "cv."."""
    text = re.sub(r"\b[Cc][Vv]\b\.? *(?=')", "", re.sub('[‘’“”"`]', "'", text))
    text = re.sub(r"\b[Cc][Vv]\b\.? *([^'. ][^']*)$", r"'\1'", text)
    return _CULTIVAR.sub(" ", text).strip(" ,"), _CULTIVAR.findall(text)


def _parsed(text: str, typed: str) -> nameparser.ParsedName:
    try:
        parsed = nameparser.parse(text[:1].upper() + text[1:], code="BOTANICAL")
    except nameparser.UnparsableNameError as error:
        if error.name_type == "FORMULA":
            template = marked("“{name}” is a cross with no name of its own, which the catalogue cannot hold.")
            raise refusal("name.cross", template, name=typed) from None
        parsed = None
    if (
        isinstance(parsed, nameparser.ParsedName)
        and parsed.type == "SCIENTIFIC"
        and re.fullmatch("[A-Z][a-z-]+ [a-z][a-z-]+", f"{parsed.genus or ''} {parsed.specific_epithet or ''}")
        and parsed.specific_epithet not in _NO_EPITHET
        and "?" not in text
    ):
        return parsed
    raise refusal("name.no_species", "“{name}” is not a genus and a species, as in Azadirachta indica.", name=typed)


def _check_authors(rest: str, typed: str) -> None:
    uncited = _SURNAME.sub(lambda name: name[0] if _LATIN_ENDING.search(name[1]) else " ", _CITED.sub(" ", rest))
    if aside := re.search(r"\(([a-z ]+)\)", uncited):
        template = marked("“{name}” may be a form of the species. Remove “({aside})”, or quote it as a cultivar.")
        raise refusal("name.aside", template, name=typed, aside=aside[1])
    for word, stop in re.findall(r"(?<![\w'-])([a-z][a-z-]+)(\.?)", re.sub(r"\(.*?\)", " ", uncited)):
        # A full stop shortens an author's name, unless it only ends the cell.
        if not stop or word in ("syn", "subvar") or (len(word) > 4 and _LATIN_ENDING.search(word)):
            template = marked("“{name}” has more than one plant's name in it, or a rank is missing before “{word}”.")
            raise refusal("name.several", template, name=typed, word=word)
    words = rest.split()
    is_plain = all(word.isalpha() and word.istitle() and not _CITED.match(word.lower()) for word in words)
    if len(words) > 1 and is_plain:
        template = marked("“{name}” may end in a cultivar or an author. Quote a cultivar: '{words}'.")
        raise refusal("name.unquoted", template, name=typed, words=" ".join(words))


def read_old_names(texts: list[str], genera: Container[str] = ()) -> list[str]:
    """Those that are true synonyms. A name that someone misapplied belongs to another plant."""
    names = []
    for text in texts:
        with suppress(ValueError):
            names += [] if _MISAPPLIED.search(text) else [read_name(text, genera)]
    return names


def slug_of(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", anyascii(name).lower()))
