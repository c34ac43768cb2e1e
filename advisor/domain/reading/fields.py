"""Reads one field of a form or of a JSON request."""

from math import isfinite

from advisor.domain.facts import FACTS, RATING_OF, Choice, Land, Value, YesOrNo, forms_of
from advisor.domain.reading.measures import KEY_OF, MeasureError, measure
from advisor.domain.reading.messages import marked, read_sentences
from advisor.domain.reading.pairs import fits
from advisor.domain.reading.words import words_of
from reading.folding import fold
from reading.inputs import clean_text, printable

LONGEST = 200
_YES_OR_NO = {"y": True, "on": True, "1": True, "n": False, "off": False, "0": False}


def read_fact(key: str, value: object) -> dict[str, Value | None]:
    """One value can say several things: "monoculture wheat" is a land use, a crop and a monoculture."""
    if key not in FACTS:
        raise ValueError(f"There is no fact called “{printable(key)}”.")
    fact = FACTS[key]
    if value is None:
        return {key: None}
    if isinstance(value, bool):
        if isinstance(fact, YesOrNo):
            return {key: value}
        raise ValueError(f"{fact.label} must be {_expected(key)}, not {str(value).lower()}.")
    if isinstance(value, int | float):
        if abs(value) > 1e15 or not isfinite(value):
            raise ValueError(f"{fact.label} must be {_expected(key)}, not NaN, infinity or so vast a number.")
        # Four decimals, so that 1.234 is not taken for 1,234.
        text = str(int(value)) if value == int(value) else f"{value:.4f}"
    elif isinstance(value, str):
        text = clean_text(value, f"value of “{key}”", LONGEST)
    else:
        raise ValueError(f"{fact.label} must be {_expected(key)}, not a list or an object.")
    if found := _exact(key, text) or _figure(key, text) or _worded(key, text):
        return found
    raise ValueError(f"{fact.label} must be {_expected(key)}, not “{printable(value)}”.")


def _expected(key: str) -> str:
    if isinstance(FACTS[key], YesOrNo):
        return "yes or no"
    forms = [FACTS[form] for form in forms_of(key)]
    return " or ".join(
        f"one of {', '.join(each.options)}" if isinstance(each, Choice) else "a number" for each in forms
    )


def _exact(key: str, text: str) -> dict[str, Value | None] | None:
    if isinstance(FACTS[key], YesOrNo):
        return {key: _YES_OR_NO[text.lower()]} if text.lower() in _YES_OR_NO else None
    for form in forms_of(key):
        if isinstance(fact := FACTS[form], Choice):
            for option, label in fact.options.items():
                if fold(text) in (fold(option), fold(label)):
                    return {form: option}
    return None


def _figure(key: str, text: str) -> dict[str, Value | None] | None:
    """A field has its unit on its label, and no way to ask again, so whatever is possible is taken."""
    terms = [term for sentence in marked(words_of(text)) for term in sentence.terms]
    figures = [term for term in terms if term.figure]
    if (
        key not in RATING_OF
        or len(figures) != 1
        or any(term.is_strange or term.denied or "brief" in term.cues for term in terms)
    ):
        return None
    number = RATING_OF[key].number
    subjects = [term.subject for term in terms if term.subject and term.subject != "soil"]
    subject = subjects[0] if subjects else next(name for name, each in KEY_OF.items() if each == number)
    figure = figures[0].figure
    if KEY_OF.get(subject) != number or not figure or not fits(subject, figures[0]):
        return None
    if key == "rainfall" and figure.unit is None:
        return None
    try:
        return {number: measure(subject, figure).value}
    except MeasureError as error:
        raise ValueError(str(error)) from None


def _worded(key: str, text: str) -> dict[str, Value | None] | None:
    sentences = marked(words_of(text))
    if key in RATING_OF and key != "rainfall" and any(term.figure for each in sentences for term in each.terms):
        return None
    reading = read_sentences(sentences, Land(), key, is_land=True)
    if reading.doubts:
        raise ValueError(reading.doubts[0].question)
    forms = [form for form in forms_of(key) if form in reading.changes]
    if forms and reading.changes[forms[0]] is None:
        return {key: None} if any("unknown" in clause.cues for each in sentences for clause in each.clauses) else None
    if forms and key == "crop":
        # A garden grows vegetables too, so the crop does not settle the use.
        return {name: value for name, value in reading.changes.items() if name != "land_use"}
    return dict(reading.changes) if forms else None
