"""A question put to the finder."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator

from climate.domain.request import SiteQuery
from reading.inputs import clean_text, is_blank, number, printable, read_number, read_word
from recommendations.domain.understanding.merging import MAX_CONDITIONS
from species.domain.conditions import CHOICES, FIGURES, NAMINGS, Condition, Source, condition_json
from species.domain.vocabulary import WHO, Form

T = TypeVar("T")

MAX_QUERY_CHARACTERS = 2000
DEFAULT_LIMIT = 5
MAX_LIMIT = 50
MAX_NAMED_PLANTS = 500

FORM_WORDS = {
    **dict.fromkeys(("tree", "trees", "palm", "palms"), Form.TREE),
    **dict.fromkeys(("shrub", "shrubs", "bush", "bushes"), Form.SHRUB),
    **dict.fromkeys(("climber", "climbers", "vine", "vines", "creeper", "creepers"), Form.CLIMBER),
    **dict.fromkeys(("herb", "herbs", "wildflower", "wildflowers", "fern", "ferns"), Form.HERB),
    **dict.fromkeys(("grass", "grasses", "bamboo", "bamboos"), Form.GRASS),
}
WHO_WORDS = {word: who for who in WHO for word in (who, who.removesuffix("s"))} | {"children": "people"}
# Says that no child or animal uses the garden, which an empty list does not.
NOBODY = "nobody"
USER_CHOICES = {who: who.capitalize() for who in WHO} | {"people": "Children", NOBODY: "None of these"}


def _read_query(value: object) -> str:
    query = clean_text(value, "question", MAX_QUERY_CHARACTERS)
    if is_blank(query):
        raise ValueError("The question is empty. Say what you are looking for, such as “a shade tree”.")
    return query


def _words(what: str, known: Mapping[str, T], example: str) -> BeforeValidator:
    def read(value: object) -> tuple[T, ...]:
        words = re.findall(r"[^,;\s]+", value) if isinstance(value, str) else value
        if not isinstance(words, list | tuple):
            raise ValueError(f"The {example}.")
        return tuple(dict.fromkeys(read_word(word, what, known) for word in words))

    return BeforeValidator(read)


def read_condition(data: object) -> Condition:
    """As `condition_json` writes it. Only `kind` and `value` are needed."""
    if isinstance(data, Condition):
        return data
    if not isinstance(data, Mapping) or not isinstance(kind := data.get("kind"), str):
        raise ValueError('A condition must be an object, such as {"kind": "max_height_m", "value": 3}.')
    if extra := data.keys() - {"kind", "value", "need", "label", "words", "name", "source"}:
        raise ValueError(f"A condition has no field called “{printable(min(extra))}”.")
    if not isinstance(is_need := data.get("need", True), bool):
        raise ValueError("A condition's “need” must be true or false.")
    if kind == "toxicity" and not is_need:
        raise ValueError("Toxicity is always a need, and cannot be a wish.")
    common: dict[str, Any] = {
        "is_need": is_need,
        "source": Source.QUESTION if data.get("source") == Source.QUESTION else Source.CHOSEN,
        **{
            name: clean_text(data.get(name, ""), f"condition's {name}", MAX_QUERY_CHARACTERS)
            for name in ("words", "name")
        },
    }
    if figure := FIGURES.get(kind):
        what = figure.title[0].lower() + figure.title[1:]
        amount = read_number(data.get("value", ""), what, figure.least, figure.most, figure.unit)
        return Condition(kind, amount=round(amount, 2), **common)
    return Condition(kind, _read_values(kind, data.get("value")), **common)


def _read_values(kind: str, value: object) -> tuple[str, ...]:
    if kind not in CHOICES and kind not in NAMINGS:
        known = ", ".join((*CHOICES, *FIGURES, *NAMINGS))
        raise ValueError(f"“{printable(kind)}” is not a kind of condition. Use one of: {known}.")
    values = [value] if isinstance(value, str) else value
    if not isinstance(values, list | tuple) or not values or not all(isinstance(each, str) for each in values):
        raise ValueError(f"Choose at least one value for “{kind}”, or remove the condition.")
    if kind in NAMINGS:
        if len(values) > MAX_NAMED_PLANTS or not all(re.fullmatch(r"[\w-]{1,100}", slug, re.A) for slug in values):
            raise ValueError(f"“{kind}” takes the slugs of up to {MAX_NAMED_PLANTS} plants.")
        return tuple(dict.fromkeys(values))
    choice = CHOICES[kind]
    options = {option.replace("_", " "): option for option in choice.options}
    chosen = tuple(dict.fromkeys(read_word(each, kind.replace("_", " "), options) for each in values))
    if len(chosen) > 1 and not choice.is_multiple:
        raise ValueError(f"“{kind}” takes one value.")
    return chosen


def read_conditions(value: object) -> tuple[Condition, ...]:
    if not isinstance(value, list | tuple):
        raise ValueError("The conditions must be a list.")
    if len(value) > 2 * MAX_CONDITIONS:
        raise ValueError(f"There are {len(value):,} conditions, and the limit is {2 * MAX_CONDITIONS}.")
    return tuple(dict.fromkeys(map(read_condition, value)))


Conditions = Annotated[
    tuple[Condition, ...],
    PlainValidator(read_conditions),
    PlainSerializer(lambda conditions: [condition_json(condition) for condition in conditions]),
]


class FinderRequest(SiteQuery):
    query: Annotated[str, BeforeValidator(_read_query), Field(validate_default=True)] = ""
    limit: Annotated[int, number("limit", 1, MAX_LIMIT, whole=True)] = DEFAULT_LIMIT
    forms: Annotated[
        tuple[Form, ...], _words("plant", FORM_WORDS, 'forms must be a list, such as ["tree", "shrub"]')
    ] = ()
    min_similarity: Annotated[float | None, number("minimum similarity", -1, 1)] = None
    # When given, these replace whatever the words say.
    conditions: Conditions | None = None
    # What is true of the garden. These hold whatever the words say, and are never relaxed.
    used_by: Annotated[
        tuple[str, ...], _words("user", WHO_WORDS | {NOBODY: NOBODY}, 'users must be a list, such as ["cats"]')
    ] = ()
    garden_conditions: Conditions = ()
