"""Turns words into terms with a meaning, and groups the terms into clauses and sentences."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from advisor.domain.facts import Value
from advisor.domain.practices import Practice
from advisor.domain.reading.cues import CUES
from advisor.domain.reading.figures import Figure, figure_at
from advisor.domain.reading.practice_names import PRACTICES
from advisor.domain.reading.use_names import CROPS, USES
from advisor.domain.reading.vocabulary import CONDITIONS, STATES, SUBJECTS
from reading.packs import ENGLISH
from reading.phrases import Phrases
from reading.tokens import Token


@dataclass(frozen=True)
class Meaning:
    cues: frozenset[str] = frozenset()
    subject: str | None = None
    states: tuple[str, ...] = ()
    facts: Mapping[str, Value] = field(default_factory=dict)
    practices: tuple[Practice, ...] = ()

    @classmethod
    def of(cls, notation: str) -> "Meaning":
        parts = notation.split()
        facts: dict[str, Value] = {}
        for part in parts:
            if part[0] in "+-":
                facts[part[1:]] = part[0] == "+"
            elif "=" in part:
                key, _, facts[key] = part.partition("=")
        return cls(
            frozenset(part for part in parts if part[0].isalpha() and "=" not in part),
            next((part[1:] for part in parts if part[0] == "@"), None),
            tuple(part[1:] for part in parts if part[0] == "~"),
            facts,
            tuple(Practice(part[1:]) for part in parts if part[0] == "#"),
        )


class Term:
    """A phrase or a figure. scope.py sets what the words around it do to it."""

    denied = owned = unstated = elsewhere = past = False
    # How many corrections, or words such as "now", come before it. A later round overrules an earlier one.
    round = 0

    def __init__(self, text: str, meaning: Meaning, figure: Figure | None = None) -> None:
        self.text, self.meaning, self.figure = text, meaning, figure
        self.cues, self.subject, self.states = meaning.cues, meaning.subject, meaning.states
        self.facts, self.practices = meaning.facts, meaning.practices
        self.is_content = bool(figure or self.subject or self.states or self.facts or self.practices)
        self.is_strange = meaning is _STRANGE


@dataclass(eq=False)
class Clause:
    terms: list[Term]
    # The mark or word before it.
    opener: str = "."
    # "stated", "question", "wish", "if", or "unsure" for a statement with a question mark.
    mood: str = "stated"
    cues: frozenset[str] = frozenset()
    # How many of its words we do not know, or know to be about something else.
    strange: int = 0

    @property
    def content(self) -> list[Term]:
        return [term for term in self.terms if term.is_content]

    @property
    def is_plain(self) -> bool:
        return self.mood == "stated" and not self.strange


class Sentence:
    def __init__(self, clauses: list[Clause], has_question_mark: bool) -> None:
        self.clauses, self.has_question_mark = clauses, has_question_mark
        self.terms = [term for clause in clauses for term in clause.terms]
        self.cues: frozenset[str] = frozenset().union(*(clause.cues for clause in clauses))
        self.strange = sum(clause.strange for clause in clauses)
        self.is_personal = "owner" in self.cues or "speaker" in self.cues

    @property
    def is_stated(self) -> bool:
        return all(clause.mood == "stated" for clause in self.clauses)


_STRANGE, _FIGURE = Meaning(), Meaning(frozenset({"figure"}))
_UNITS = {f"unit unit:{unit}": ENGLISH.units[unit] for unit in ("mm", "cm", "%", "g/kg")} | {"unit unit:in": "inch"}
_TABLE = CUES | SUBJECTS | STATES | CONDITIONS | USES | CROPS | PRACTICES | _UNITS
_PHRASES = Phrases(_TABLE)
_MEANINGS = {notation: Meaning.of(notation) for notation in _TABLE}
# The notation cannot spell these two.
_MARKS = {",": Meaning.of("pause"), "?": Meaning.of("stop")}
_BREAKS = frozenset({"stop", "pause", "turn"})
_FOREIGN = frozenset({"off", "aside"})


def sentences_of(words: Sequence[Token]) -> list[Sentence]:
    sentences, clauses, clause = [], [], Clause([])
    terms = [*_terms(words), Term(".", _MEANINGS["stop"])]
    for term, following in zip(terms, [*terms[1:], terms[-1]], strict=True):
        if term.text == "?" and _is_own_answer(clause, following):
            continue
        breaks = not _BREAKS.isdisjoint(term.cues) and (term.text != "which" or bool(clause.terms))
        if clause.terms and (breaks or _starts_clause(term, clause.terms[-1])):
            clause.cues = frozenset().union(*(each.cues for each in clause.terms))
            clause.strange = sum(each.is_strange or not _FOREIGN.isdisjoint(each.cues) for each in clause.terms)
            clauses.append(clause)
            clause = Clause([], "")
        if not breaks:
            clause.terms.append(term)
        elif "stop" not in term.cues:
            clause.opener = term.text if clauses else "."
        elif clauses:
            sentences.append(Sentence(clauses, term.text == "?"))
            clauses, clause = [], Clause([])
    return sentences


def _is_own_answer(clause: Clause, following: Term) -> bool:
    """As in "Pesticides? No." and "Carbon? 0.3"."""
    is_heading = 0 < len(clause.terms) <= 2 and all(term.subject or term.facts for term in clause.terms)
    return is_heading and bool(following.states or following.cues & {"figure", "yes", "no", "unknown"})


def _starts_clause(term: Term, before: Term) -> bool:
    """People leave out the comma in "it was forest now it is pasture" and "my soil is dry what should I do"."""
    if term.text in ("what", "how", "why"):
        return before.is_content or "link" in before.cues
    is_speaker = "asks" not in before.cues and term.text in ("i", "we", "i am", "im", "its")
    return is_speaker and (before.is_content or before.is_strange or "unknown" in before.cues)


def _terms(tokens: Sequence[Token]) -> Iterator[Term]:
    words, keys, at = [token.word for token in tokens], [token.key for token in tokens], 0
    while at < len(words):
        length, notation = _PHRASES.starting(keys, at)
        found = figure_at(tokens, keys, at)
        # "Four seasons" is a climate before it is a count.
        if found and found[0] >= at + length + bool(notation and _MEANINGS[notation].facts):
            end, figure = found
            yield Term(" ".join(words[at:end]), _FIGURE, figure)
        else:
            end = at + (length or 1)
            yield Term(" ".join(words[at:end]), _MEANINGS[notation] if notation else _MARKS.get(words[at], _STRANGE))
        at = end
