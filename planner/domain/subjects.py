"""Which plants a question is about. Only a whole name counts, since a rosary pea is no pea."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from planner.domain.goals.names import MAX_NAME_WORDS, Names, singular
from planner.domain.plants import BedPlant, bed_plant
from planner.domain.question_words import is_leading, is_ordinary, only_describes
from recommendations.domain.understanding.tokens import Token, tokenise
from recommendations.domain.understanding.users import users_in
from species.domain.entry import Entry
from species.domain.names import name_keys
from species.domain.vocabulary import Form

# After a name, each of these makes it another plant's, unless the plant has that form: "neem tree", "potato vine".
_FORMS = {"tree": Form.TREE, "bush": Form.SHRUB, "vine": Form.CLIMBER, "grass": Form.GRASS, "weed": None}
_FEEDING = ("give", "giving", "gave", "feed", "feeding", "fed")
_BEFORE_A_VERB = ("i", "we", "you")


@dataclass(frozen=True)
class Subject:
    """`plants` all go by these words, the likeliest first. With none, we do not know it, and `alike` may be meant."""

    words: str
    plants: tuple[BedPlant, ...] = ()
    alike: tuple[BedPlant, ...] = ()
    # Whether the words are for a kind of plant, as "beans" is, so that each of `plants` is meant.
    is_kind: bool = False


class _Role(Enum):
    APART = auto()
    # No name by itself, but part of one that it stands before.
    QUALIFIER = auto()
    NAME = auto()


@dataclass(frozen=True)
class _Piece:
    tokens: Sequence[Token]
    role: _Role
    subject: Subject | None = None


def possible_names(text: str) -> set[str]:
    """What to look up in the catalogue."""
    tokens = tokenise(text)
    return {name for at in range(len(tokens)) for _, name in _spellings(tokens[at : at + MAX_NAME_WORDS])}


def _spellings(tokens: Sequence[Token]) -> Iterator[tuple[int, str]]:
    """Of the names that these may begin with, each with its length. The longest are first."""
    for length in range(len(tokens), 0, -1):
        *first, last = tokens[:length]
        if not all(token.word[:1].isalpha() for token in tokens[:length]) or (is_ordinary(last) and not first):
            continue
        for ending in dict.fromkeys((last.word, last.key, singular(last.word), last.word.removesuffix("es"))):
            yield length, " ".join([*(token.word for token in first), ending])


class SubjectReader:
    def __init__(self, palette: Mapping[str, BedPlant], placed: Collection[str], catalogue: Iterable[Entry]) -> None:
        """Of the `catalogue`, it needs only the entries that go by a question's `possible_names`."""
        self._palette, self._placed, self._names = palette, placed, Names(palette.values())
        self._others: dict[str, list[BedPlant]] = {}
        for entry in catalogue:
            for key in name_keys(entry):
                self._others.setdefault(key, []).append(palette.get(entry.slug) or bed_plant(entry))

    def read(self, text: str) -> list[Subject]:
        runs: list[list[_Piece]] = [[]]
        for piece in self._pieces(text):
            run = runs[-1]
            if run and not piece.subject and _ends_a_name(run[-1]):
                runs.append([replace(piece, role=_Role.APART)])
            elif piece.role == _Role.NAME and any(each.role == _Role.NAME for each in run[-1:]):
                run.append(piece)
            elif run and run[-1].role == _Role.NAME and _changes_the_name(piece.tokens[0], run[-1]):
                run.append(replace(piece, role=_Role.NAME))
            elif piece.role == _Role.NAME and run and run[-1].role == _Role.QUALIFIER:
                run.append(piece)
            else:
                runs.append([piece])
        named = (run for run in runs if run and run[-1].role == _Role.NAME)
        return list({each.words: each for each in (self._subject(run, text) for run in named)}.values())

    def _subject(self, run: Sequence[_Piece], text: str) -> Subject:
        words = text[run[0].tokens[0].start : run[-1].tokens[-1].end]
        known = [piece.subject for piece in run if piece.subject]
        # In "chilli peppers" the second word only says what kind of thing the first is.
        if len(known) == len(run) and all(known[0].plants[0] in (*each.plants, *each.alike) for each in known):
            return replace(known[0], words=words)
        guess = self._names.misspelt(run[0].tokens[0].word) if len(run) == 1 else None
        alike = [self._palette[guess.plant]] if guess and guess.plant else [each.plants[0] for each in known]
        return Subject(words, alike=tuple(alike))

    def _pieces(self, text: str) -> Iterator[_Piece]:
        tokens, users, at = tokenise(text), users_in(text), 0
        while at < len(tokens):
            token, before = tokens[at], [each.word for each in tokens[max(0, at - 3) : at]]
            length, subject = self._name_at(tokens, at)
            is_user = any(user.start <= token.start < user.end for user in users)
            if subject and (length > 1 or not is_user):
                yield _Piece(tokens[at : at + length], _Role.NAME, subject)
                at += length
                continue
            is_verb = any(word in _BEFORE_A_VERB for word in before[-1:])
            # "Dog fennel" is a plant, but not in "can I give my dog fennel?".
            if is_leading(token) or is_verb or (is_user and any(word in _FEEDING for word in before)):
                role = _Role.APART
            else:
                role = _Role.QUALIFIER if is_user or is_ordinary(token) or only_describes(token) else _Role.NAME
            yield _Piece([token], role)
            at += 1

    def _name_at(self, tokens: Sequence[Token], at: int) -> tuple[int, Subject | None]:
        spellings = _spellings(tokens[at : at + MAX_NAME_WORDS])
        length, others = next(((n, self._others[name]) for n, name in spellings if name in self._others), (0, []))
        own_length, mention = self._names.starting(tokens, at)
        if not (mention and mention.plant in self._palette) or own_length < length:
            return length, Subject("", tuple(others)) if others else None
        words, plant = tokens[at : at + own_length], self._palette[mention.plant or ""]
        is_its_name = any(singular(words[-1].word) in map(singular, key.split()) for key in name_keys(plant.entry))
        # "Nightshades" are a family of crops, and "nightshade" is a weed.
        is_family = len(mention.refuses) > 1 and words[-1].word != words[-1].key
        if all(map(is_ordinary, words)) or not (is_its_name or is_family or own_length > 1):
            return length, Subject("", tuple(others)) if others else None
        # "The beans" are whichever beans the bed holds.
        held = [self._palette[slug] for slug in sorted(mention.refuses) if slug in self._placed]
        namesakes = [each for each in others if own_length == length and each not in (held or [plant])]
        kin = tuple(self._palette[slug] for slug in mention.refuses if slug in self._palette)
        is_kind = len(held) > 1
        return own_length, Subject("", tuple(held) if is_kind else (*(held or [plant]), *namesakes), kin, is_kind)


def _ends_a_name(piece: _Piece) -> bool:
    """A longer name is made from the singular: a potato vine is another plant, and "potatoes ripen" is not."""
    last = piece.tokens[-1].word
    return bool(piece.subject) and singular(last) != last and last.endswith("s")


def _changes_the_name(token: Token, name: _Piece) -> bool:
    forms = {plant.entry.form for plant in name.subject.plants} if name.subject else set()
    return token.key in _FORMS and _FORMS[token.key] not in forms
