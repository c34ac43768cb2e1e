"""Joins each figure, and each word such as "low" or "dry", to the thing it is said of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from advisor.domain.reading.terms import Clause, Meaning, Sentence, Term

_RATED = {state: f"soil_carbon={state}" for state in ("low", "medium", "high")} | {"good": "soil_carbon=high"}
_REACTIONS = {state: f"soil_reaction={state}" for state in ("acid", "neutral", "alkaline")}
_GROUND = {
    **_REACTIONS,
    "dry": "+dry_soil",
    "hard": "+compaction",
    "salty": "+salinity",
    "washes": "+erosion",
    "blows": "+wind_erosion",
    "soggy": "+waterlogging",
    "flat": "-sloping",
}
_NOTATION = {
    "carbon": _RATED,
    "matter": _RATED,
    "rain": {
        **dict.fromkeys(("low", "dry", "seldom"), "rainfall=low"),
        **dict.fromkeys(("medium", "good", "mild"), "rainfall=moderate"),
        **dict.fromkeys(("high", "wet"), "rainfall=high"),
    },
    "ph": {**_REACTIONS, "low": _REACTIONS["acid"], "medium": _REACTIONS["neutral"], "high": _REACTIONS["alkaline"]},
    "soil": {**_GROUND, "wet": "+waterlogging"},
    "land": _GROUND,
    "climate": {
        "parched": "region_type=arid hint",
        "dry": "region_type=semi_arid hint",
        "wet": "region_type=humid hint",
        "cold": "region_type=cold",
        "between": "region_type=sub_humid hint",
        "mild": "region_type=temperate hint",
        "flat": "-sloping",
    },
    "wildlife": {**dict.fromkeys(("decline", "low"), "+biodiversity_loss"), "recover": "-biodiversity_loss"},
    "straw": {"burnt": "+residue_removed", "removed": "+residue_removed", "kept": "-residue_removed"},
    "fertiliser": {"high": "+heavy_fertiliser", "low": "-heavy_fertiliser", "medium": "-heavy_fertiliser"},
    "forest": {
        **dict.fromkeys(("cleared", "removed"), "+deforestation land_use=degraded_forest cleared"),
        "degraded": "land_use=degraded_forest",
        "burnt": "+fire land_use=degraded_forest",
        "patchy": "+fragmented",
    },
    "trees": {"cleared": "+deforestation"},
    "habitat": {"patchy": "+fragmented", "decline": "+biodiversity_loss"},
    "water": {"soggy": "+waterlogging", "salty": "+salinity"},
    "drainage": {"low": "+waterlogging", "good": "-waterlogging"},
    "grazing": {"high": "+overgrazing"},
}
_SAYS = {(subject, state): Meaning.of(says) for subject, row in _NOTATION.items() for state, says in row.items()}
_UNITS = {
    "carbon": (None, "%", "g/kg", "stock"),
    "matter": (None, "%", "g/kg", "stock"),
    "rain": (None, "mm", "cm", "in", "m", "ft"),
    "ph": (None,),
}
_REACH = 12
OF_THE_PLACE = ("soil", "land", "climate")


@dataclass(frozen=True)
class Pair:
    """With no `subject`, the word or figure stands alone and may answer a question."""

    subject: Term | None
    said: Term
    clause: Clause


def says(subject: str | None, said: Term) -> Meaning | None:
    return next((_SAYS[subject, state] for state in said.states if subject and (subject, state) in _SAYS), None)


def fits(subject: str | None, said: Term) -> bool:
    if said.figure:
        return said.figure.unit in _UNITS.get(subject or "", ()) and (subject == "rain" or not said.figure.may_be_year)
    return says(subject, said) is not None


def pairs_of(sentence: Sentence) -> Iterator[Pair]:
    if in_order := _respectively(sentence):
        yield from in_order
        return
    taken: dict[Term, Term] = {}
    for index, clause in enumerate(sentence.clauses):
        for at, term in enumerate(clause.terms):
            if not (term.figure or term.states):
                continue
            subject = _in_clause(clause.terms, at, taken) or _across_clauses(sentence.clauses, index, term, taken)
            if subject is None:
                yield Pair(None, term, clause)
            elif fits(_subject_for(subject), term):
                taken[subject] = term if term.figure else taken.get(subject, term)
                yield Pair(subject, term, clause)
                yield from (Pair(other, term, clause) for other in _sharing(sentence.clauses, index, term, subject))
            else:
                taken[subject] = term


def _respectively(sentence: Sentence) -> list[Pair]:
    if sentence.terms[-1].text != "respectively":
        return []
    subjects = [term for term in sentence.terms if term.subject in _UNITS]
    said = [(term, clause) for clause in sentence.clauses for term in clause.terms if term.figure or term.states]
    in_order = zip(subjects, said, strict=False)
    return [Pair(subject, term, clause) for subject, (term, clause) in in_order if fits(subject.subject, term)]


def _subject_for(subject: Term) -> str | None:
    """A garden or a pasture can be dry or hard, as any land can."""
    is_ground = "land_use" in subject.facts and not subject.subject and "hint" not in subject.cues
    return "land" if is_ground else subject.subject


def meaning_of(pair: Pair) -> Meaning | None:
    return says(_subject_for(pair.subject), pair.said) if pair.subject else None


def _takes(subject: Term, said: Term) -> bool:
    """A yield takes "low" too, which keeps it from the rain."""
    if subject.subject == "other":
        return "event" not in subject.cues and (not said.figure or said.figure.unit not in ("area", "other"))
    return fits(_subject_for(subject), said)


def _in_clause(terms: Sequence[Term], at: int, taken: dict[Term, Term]) -> Term | None:
    """What is said belongs to the subject before it, unless that one has its value or another follows directly."""
    said = terms[at]
    before, following = (terms[at - 1].cues if at else frozenset()), (terms[at + 1] if at + 1 < len(terms) else None)
    # A depth that has had its "15 cm" no longer stands between the carbon and its figure.
    behind = [term for term in terms[max(at - _REACH, 0) : at] if not (term.subject == "other" and term in taken)]
    back, back_gap = _nearest(behind[::-1], said)
    ahead, ahead_gap = _nearest(terms[at + 1 : at + 1 + _REACH], said)
    is_measured = back is not None and back.subject in _UNITS

    # "With high winds" and "in 3 plots" are said of the word that follows, even one that we do not know.
    is_apart = back_gap > 1 or back in taken or "setting" in before
    if is_measured and is_apart and following and following is not ahead and _is_noun_for(following, said):
        return following
    if back and back not in taken and back_gap == 0 and not ("setting" in before and ahead and ahead is following):
        is_predicate = "verb" in before and not (following and following.is_content)
        if is_measured or is_predicate or ahead_gap > 0 or back.subject == "other":
            return back
    if ahead and (ahead_gap == 0 or (not back and ahead_gap <= (1 if ahead.subject in _UNITS else 3))):
        return ahead
    held = taken.get(back) if back and is_measured else None
    # In "average rainfall is low", "average" was no rating after all.
    is_second = held is not None and bool(held.figure) == bool(said.figure) and held.text not in ("average", "normal")
    if held and is_second and not (_replaces(said, held) or (terms[at - 1].text == "to" and _is_change(terms, at))):
        # It takes itself, and so answers nothing.
        return said
    return back if back_gap <= (2 if is_measured else 4) else None


def _is_noun_for(term: Term, said: Term) -> bool:
    has_unit = bool(said.figure and said.figure.unit)
    return term.is_strange or (bool(term.facts or term.subject) and not has_unit)


def _is_change(terms: Sequence[Term], at: int) -> bool:
    """“From low to high” is, and “low to moderate” is not."""
    return any(term.text == "from" for term in terms[max(at - 4, 0) : at])


def _replaces(said: Term, earlier: Term) -> bool:
    return said.denied or earlier.denied or earlier.past or said.round > earlier.round


def _nearest(terms: Sequence[Term], said: Term) -> tuple[Term | None, int]:
    """The first term that can take what is said, and how many weighty words lie before it."""
    gap = 0
    for term in terms:
        if not (term.subject or term.facts or term.practices):
            gap += term.is_strange
        elif _takes(term, said):
            return term, gap
        else:
            gap += term.subject not in OF_THE_PLACE and "region_type" not in term.facts
    return None, _REACH


def _is_bare(clause: Clause) -> bool:
    return not clause.strange and not any(term.subject or term.facts or term.practices for term in clause.terms)


def _across_clauses(clauses: Sequence[Clause], index: int, said: Term, taken: dict[Term, Term]) -> Term | None:
    """As in "the soil is dry, hard and salty", "a dry, hard soil" and "carbon is 0.3, sorry, 0.8"."""
    clause = clauses[index]
    is_quantity = bool(said.figure or says("carbon", said))
    if len(clause.terms) > 12 or (is_quantity and not _is_bare(clause)) or clause.strange > 2:
        return None
    for earlier in reversed(clauses[max(index - 4, 0) : index]):
        subjects = [term for term in earlier.terms[-_REACH:] if term.subject or "land_use" in term.facts]
        if subject := next((term for term in reversed(subjects) if _takes(term, said)), None):
            held = taken.get(subject)
            if held and is_quantity and not (said.figure and not held.figure) and not _replaces(said, held):
                return None
            return subject
        if subjects and is_quantity:
            break
    if said.figure and index + 1 < len(clauses):
        return _named_after(clauses[index + 1], said)
    for later in clauses[index + 1 : index + 3] if not is_quantity else ():
        subject, gap = _nearest(later.terms[:3], said)
        if subject and gap == 0 and later.terms[0].is_content:
            return subject
    return None


def points_back(clause: Clause) -> bool:
    return any(term.text in ("that", "thats", "it", "its", "this") for term in clause.terms[:3])


def _named_after(clause: Clause, said: Term) -> Term | None:
    """As in "4%, but that is organic matter"."""
    content = [term for term in clause.content if not term.denied]
    is_plain = len(content) == 1 and clause.is_plain and "unknown" not in clause.cues
    is_naming = is_plain and (points_back(clause) or clause.opener == "which")
    return content[0] if is_naming and fits(content[0].subject, said) else None


def _sharing(clauses: Sequence[Clause], index: int, said: Term, subject: Term) -> Iterator[Term]:
    """The other subject in "carbon and rainfall are low" and in "low carbon and rainfall"."""
    terms = clauses[index].terms
    if said.figure or subject.subject not in _UNITS or len(terms) > _REACH or subject not in terms:
        return
    comes_first = terms.index(subject) < terms.index(said)
    other = index - 1 if comes_first else index + 1
    if 0 <= other < len(clauses) and clauses[max(index, other)].opener == "and" and len(clauses[other].terms) < 4:
        content = clauses[other].content
        is_plain = not clauses[other].strange and not clauses[other].cues & {"unknown", "not"}
        if is_plain and len(content) == 1 and content[0].subject in _UNITS and fits(content[0].subject, said):
            yield content[0]
