"""Reads one field of a form or of a JSON request."""

from collections.abc import Sequence
from math import isfinite

from advisor.domain.facts import FACTS, RATING_OF, Choice, Fact, Land, Value, YesOrNo, forms_of
from advisor.domain.reading.measures import KEY_OF, measure
from advisor.domain.reading.messages import read_sentences
from advisor.domain.reading.pairs import fits
from advisor.domain.reading.scope import marked_sentences
from advisor.domain.reading.terms import Sentence
from advisor.domain.reading.words import words_of
from reading.folding import fold
from reading.inputs import InputError, clean_text, printable, refusal
from wording.messages import Message, Param, listed, marked, message

LONGEST = 200
_YES_OR_NO = {"y": True, "on": True, "1": True, "n": False, "off": False, "0": False}


def read_fact(key: str, value: object) -> dict[str, Value | None]:
    """One value can say several things: "monoculture wheat" is a land use, a crop and a monoculture."""
    if value is None or (isinstance(value, bool) and isinstance(FACTS[key], YesOrNo)):
        return {key: value}
    if isinstance(value, bool):
        raise _refused(key, str(value).lower())
    if isinstance(value, int | float):
        if abs(value) > 1e15 or not isfinite(value):
            raise _refused(key, message("fact.given.vast", "NaN, infinity or so vast a number"))
        # Four decimals, so that 1.234 is not taken for 1,234.
        text = str(int(value)) if value == int(value) else f"{value:.4f}"
    elif isinstance(value, str):
        text = clean_text(value, message("fact.value_of", "value of “{fact}”", fact=key), LONGEST)
    else:
        raise _refused(key, message("fact.given.collection", "a list or an object"))
    sentences = marked_sentences(words_of(text))
    if found := _exact(key, text) or _figure(key, sentences) or _worded(key, sentences):
        return found
    raise _refused(key, message("fact.given.text", "“{text}”", text=printable(value)))


def _refused(key: str, given: Param) -> InputError:
    expected = listed((_expected(FACTS[form]) for form in forms_of(key)), "or")
    template = marked("{fact} must be {expected}, not {given}.")
    return refusal("fact.refused", template, fact=FACTS[key].label, expected=expected, given=given)


def _expected(fact: Fact) -> Message:
    if isinstance(fact, Choice):
        return message("fact.expected.choice", "one of {options}", options=listed(fact.options, "comma"))
    if isinstance(fact, YesOrNo):
        return message("fact.expected.yes_or_no", "yes or no")
    return message("fact.expected.number", "a number")


def _exact(key: str, text: str) -> dict[str, Value | None] | None:
    if isinstance(FACTS[key], YesOrNo):
        return {key: _YES_OR_NO[text.lower()]} if text.lower() in _YES_OR_NO else None
    for form in forms_of(key):
        if isinstance(fact := FACTS[form], Choice):
            for option, label in fact.options.items():
                if fold(text) in (fold(option), fold(label)):
                    return {form: option}
    return None


def _figure(key: str, sentences: Sequence[Sentence]) -> dict[str, Value | None] | None:
    """A field has its unit on its label, and no way to ask again, so whatever is possible is taken."""
    terms = [term for sentence in sentences for term in sentence.terms]
    figures = [term for term in terms if term.figure]
    is_plain = not any(term.is_strange or term.denied or "brief" in term.cues for term in terms)
    if key not in RATING_OF or len(figures) != 1 or not is_plain:
        return None
    number = RATING_OF[key].number
    subjects = [term.subject for term in terms if term.subject and term.subject != "soil"]
    subject = subjects[0] if subjects else next(name for name, each in KEY_OF.items() if each == number)
    figure = figures[0].figure
    if KEY_OF.get(subject) != number or not figure or not fits(subject, figures[0]):
        return None
    if key == "rainfall" and figure.unit is None:
        return None
    return {number: measure(subject, figure)[0]}


def _worded(key: str, sentences: Sequence[Sentence]) -> dict[str, Value | None] | None:
    if key in RATING_OF and key != "rainfall" and any(term.figure for each in sentences for term in each.terms):
        return None
    reading = read_sentences(sentences, Land(), key, is_land=True)
    if reading.doubts:
        raise InputError(reading.doubts[0].question)
    forms = [form for form in forms_of(key) if form in reading.changes]
    if forms and reading.changes[forms[0]] is None:
        return {key: None} if any("unknown" in clause.cues for each in sentences for clause in each.clauses) else None
    if forms and key == "crop":
        # A garden grows vegetables too, so the crop does not settle the use.
        return {name: value for name, value in reading.changes.items() if name != "land_use"}
    return dict(reading.changes) if forms else None
