"""Conditions on land, as curators write them: `land_use in (cropland, orchard) and soil_ph < 5.5 and not irrigated`.

Each is true, false or unknown (None), by Kleene's logic. Python's parser reads them, and nothing is ever executed.
"""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from advisor.domain.facts import FACTS, Choice, Land, Number, Value, YesOrNo
from reading.inputs import refusal
from wording.messages import Message, listed, marked, message

MAX_CHARACTERS = 600
Truth = bool | None

_ORDERS: dict[type[ast.cmpop], Callable[[float, float], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_TYPED = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "%": "", **dict.fromkeys("“”‘’\"'", "")})
_FACT = message("condition.fact", "fact")
_EXAMPLE = message(
    "condition.example",
    "Write it like this: {example}",
    example="land_use in (cropland, orchard) and soil_ph < 5.5 and not irrigated",
)


@dataclass(frozen=True)
class Among:
    fact: str
    values: tuple[Value, ...]

    def holds(self, land: Land) -> Truth:
        return land.values[self.fact] in self.values if self.fact in land.values else None


@dataclass(frozen=True)
class Compared:
    fact: str
    order: Callable[[float, float], bool]
    edge: float

    def holds(self, land: Land) -> Truth:
        """ "Low rainfall" settles `annual_rain_mm < 900`, and leaves `annual_rain_mm < 700` unknown."""
        answers = {self.order(end, self.edge) for end in land.span(self.fact) or ()}
        return answers.pop() if len(answers) == 1 else None


@dataclass(frozen=True)
class Not:
    part: "Trigger"

    def holds(self, land: Land) -> Truth:
        return None if (truth := self.part.holds(land)) is None else not truth


@dataclass(frozen=True)
class Joined:
    parts: tuple["Trigger", ...]
    # The value of one part that settles the whole: True for "or", False for "and".
    settled_by: bool

    def holds(self, land: Land) -> Truth:
        truths = [part.holds(land) for part in self.parts]
        return self.settled_by if self.settled_by in truths else None if None in truths else not self.settled_by


Trigger = Among | Compared | Not | Joined


@lru_cache(maxsize=4096)
def parse(text: str) -> Trigger:
    """Raises InputError, with a message for the curator. Blank is always true."""
    if len(text) > MAX_CHARACTERS:
        template = marked("A condition can be {most} characters long, and this is {length}.")
        raise refusal("condition.too_long", template, most=MAX_CHARACTERS, length=len(text))
    plain = " ".join(text.lower().translate(_TYPED).split())
    plain = re.sub(r"(?<![<>!=])=(?!=)", "==", re.sub(r"(?<=[a-z])-(?=[a-z])", "_", plain))
    if not plain:
        return Joined((), settled_by=False)
    try:
        return _read(ast.parse(re.sub(r"(?<=\d),(?=\d{3}\b)", "", plain), mode="eval").body)
    except (SyntaxError, RecursionError, MemoryError, OverflowError):
        raise refusal("condition.unreadable", "The condition cannot be read. {example}", example=_EXAMPLE) from None


def holds(text: str, land: Land) -> Truth:
    return parse(text).holds(land)


def comparisons(trigger: Trigger) -> Iterator[Among | Compared]:
    match trigger:
        case Not():
            yield from comparisons(trigger.part)
        case Joined():
            for part in trigger.parts:
                yield from comparisons(part)
        case _:
            yield trigger


def deciding_facts(trigger: Trigger, land: Land) -> Iterator[str]:
    """The facts that made it true or false. When it is unknown, those that would settle it."""
    match trigger:
        case Not():
            yield from deciding_facts(trigger.part, land)
        case Joined():
            truth = trigger.holds(land)
            for part in trigger.parts:
                if part.holds(land) is truth:
                    yield from deciding_facts(part, land)
        case _:
            yield trigger.fact


def _read(node: ast.expr) -> Trigger:
    match node:
        case ast.BoolOp(op=op, values=parts):
            return Joined(tuple(map(_read, parts)), settled_by=isinstance(op, ast.Or))
        case ast.UnaryOp(op=ast.Not(), operand=part):
            return Not(_read(part))
        case ast.Name(id=name):
            if not isinstance(FACTS[_known(name, list(FACTS), _FACT)], YesOrNo):
                template = marked("{name} is not a yes-or-no fact, so compare it with something. {example}")
                raise refusal("condition.bare", template, name=name, example=_EXAMPLE)
            return Among(name, (True,))
        case ast.Compare(left=ast.Name(id=name), ops=[op], comparators=[right]):
            return _comparison(_known(name, list(FACTS), _FACT), op, right)
    raise SyntaxError


def _comparison(name: str, op: ast.cmpop, right: ast.expr) -> Trigger:
    match FACTS[name], op, right:
        case Number() as fact, _, ast.Constant(value=int() | float() as edge) if type(op) in _ORDERS:
            if not fact.least <= edge <= fact.most:
                template = marked("{name} runs from {least} to {most}, and {edge} is outside that.")
                raise refusal(
                    "condition.outside", template, name=name, least=fact.least, most=fact.most, edge=f"{edge:g}"
                )
            return Compared(name, _ORDERS[type(op)], edge)
        case Number(), _, _:
            raise refusal(
                "condition.number", "{name} is a number. Compare it with <, <=, > or >= and a number.", name=name
            )
        case Choice() as fact, ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn(), _:
            words = [ast.unparse(each) for each in (right.elts if isinstance(right, ast.Tuple | ast.List) else [right])]
            what = message("condition.value", "value of {name}", name=name)
            among = Among(name, tuple(_known(word, list(fact.options), what) for word in words))
            return Not(among) if isinstance(op, ast.NotEq | ast.NotIn) else among
        case Choice(), _, _:
            raise refusal("condition.word", "{name} is a word. Compare it with ==, != or in.", name=name)
    raise refusal("condition.yes_or_no", "{name} is yes or no. Write “{name}” or “not {name}”.", name=name)


def _known(word: str, known: list[str], what: Message) -> str:
    if word in known:
        return word
    if close := get_close_matches(word, known, 1):
        template = marked("“{word}” is not a {what}. Did you mean {close}?")
        raise refusal("condition.misspelt", template, word=word, what=what, close=close[0])
    template = marked("“{word}” is not a {what}. Use one of: {known}.")
    raise refusal("condition.unknown", template, word=word, what=what, known=listed(known, "comma"))
