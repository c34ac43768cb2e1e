"""Reads what people send. Pages and commands both come through here, so they accept and refuse the same things."""

import math
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from reading.folding import fold
from reading.quantities import METRES, amount_at, field_tokens, unit_at
from reading.units import from_typed
from wording.messages import Message, Param, joined, listed, marked, message, verbatim
from wording.voice import WordedError, english

T = TypeVar("T")
RequestT = TypeVar("RequestT", bound="Request")


class InputError(WordedError, ValueError):
    """A request that cannot be answered. The message is for the person who made it."""

    def __init__(self, message: Message, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


def refusal(code: str, template: str, field: str | None = None, /, **params: Param) -> InputError:
    """An error with its message. Like `message`, it is known to gettext."""
    return InputError(Message(code, template, params), field)


class Request(BaseModel):
    """A misspelt field is refused, since ignoring it would quietly change the advice."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_means_not_given(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        return {key: value for key, value in data.items() if value is not None and not is_blank(value)}


def is_blank(value: object) -> bool:
    return isinstance(value, str) and all(c.isspace() or unicodedata.category(c) == "Cf" for c in value)


def parse(model: type[RequestT], data: object) -> RequestT:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
    field = next((printable(part) for part in reversed(fault["loc"]) if isinstance(part, str)), None)
    raise InputError(fault_in_words(fault, field), field)


def fault_in_words(fault: ErrorDetails, field: str | None) -> Message:
    if isinstance(error := fault.get("ctx", {}).get("error"), InputError):
        return error.message
    match fault["type"], field:
        case "value_error", _:
            return verbatim(str(error))
        case "model_type", None:
            return message("input.not_object", "The request must be a JSON object.")
        case _, None:
            return verbatim(f"{fault['msg']}.")
        case "extra_forbidden", str():
            return message("input.unknown_field", "There is no field called “{field}”.", field=field)
        case "missing", str():
            return message("input.missing", "The request needs “{field}”.", field=field)
        case "model_type", str():
            return message("input.field_not_object", "“{field}” must be a JSON object.", field=field)
    return verbatim(f"“{field}”: {fault['msg']}.")


def printable(value: object, longest: int = 60) -> str:
    """A value as it can be quoted in a message."""
    text = str(value)
    return "".join(c if c.isprintable() else " " for c in text[:longest]) + ("…" if len(text) > longest else "")


def clean_text(value: object, what: Message, longest: int) -> str:
    """One line of text, with its white space tidied."""
    if not isinstance(value, str):
        raise refusal("input.not_text", "The {what} must be text.", what=what)
    if (length := len(value.strip().replace("\r\n", "\n"))) > longest:
        template = marked("The {what} is {length} characters long, and the limit is {longest}.")
        raise refusal("input.too_long", template, what=what, length=length, longest=longest)
    if "\0" in value:
        raise refusal("input.nul", "The {what} contains a NUL character. Remove it and try again.", what=what)
    if any(unicodedata.category(character) == "Cs" for character in value):
        raise refusal("input.not_unicode", "The {what} is not valid Unicode text.", what=what)
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in value).split())


def one_line(what: Message, longest: int) -> BeforeValidator:
    """For a request's field, whose schema then has this limit."""
    return BeforeValidator(lambda value: clean_text(value, what, longest), Annotated[str, Field(max_length=longest)])


def one_of(what: Message, words: Mapping[str, object]) -> BeforeValidator:
    return BeforeValidator(lambda value: read_word(value, what, words))


def number(what: Message, least: float, most: float, unit: str = "", *, whole: bool = False) -> BeforeValidator:
    """For a request's field, whose schema then has these bounds."""
    schema: Any = Annotated[int if whole else float, Field(ge=least, le=most)]
    return BeforeValidator(lambda value: read_number(value, what, least, most, unit, whole=whole), schema)


def read_number(
    value: object, what: Message, least: float, most: float, unit: str = "", *, whole: bool = False
) -> float:
    """Takes a number as JSON gives it or as people type it: "1,200 mm", "35 in", "6,5", "−83", "4½", "six"."""
    given: dict[str, Param] = {"what": what, "value": printable(value)}
    tokens = field_tokens(text := str(value))
    amount = amount_at(tokens, 0)
    typed_unit = amount.unit if amount else unit_at(tokens, len(tokens) - 1)[1]
    factor = 1.0
    if unit and typed_unit in METRES:
        factor, unit = METRES[typed_unit] / METRES[unit], typed_unit
    shown_unit = Message(f"unit.{unit}", unit)
    if not amount or amount.end < len(tokens) or amount.unit not in (None, unit) or math.isnan(amount.value):
        if unit:
            template = marked("The {what} must be a number in {unit}, not “{value}”.")
            raise refusal("input.not_figure", template, unit=shown_unit, **given)
        raise refusal("input.not_number", "The {what} must be a number, not “{value}”.", **given)
    result = amount.read(is_large=most >= 1000 and isinstance(value, str))
    if result != amount.value and abs(result) >= 1000:
        template = marked("The {what} “{text}” can be read two ways. Write it without a full stop.")
        raise refusal("input.ambiguous", template, what=what, text=next(t.word for t in tokens if t.is_figure))
    if factor != 1:
        result = from_typed(result, factor, 0 if most >= 1000 else 2)
    if not least <= result <= most:
        low, high = (f"{round(limit / factor, 2):,.10g}" for limit in (least, most))
        given |= {"least": low, "most": joined([high, shown_unit]) if unit else high}
        raise refusal("input.out_of_range", "The {what} must be between {least} and {most}, not {value}.", **given)
    if whole and (not result.is_integer() or ("," in text and result < 1000)):
        raise refusal("input.not_whole", "The {what} must be a whole number, not {value}.", **given)
    return result


def read_word(value: object, what: Message, words: Mapping[str, T]) -> T:
    key = fold(value[:100]) if isinstance(value, str) else ""
    key = key if key in words else key.removesuffix(f" {english(what)}")
    if key not in words:
        known = listed(dict.fromkeys(map(str, words.values())), "comma")
        template = marked("“{value}” is not a kind of {what} that we know. Use one of: {known}.")
        raise refusal("input.unknown_word", template, value=printable(value), what=what, known=known)
    return words[key]


YesOrNo = Annotated[bool, BeforeValidator(lambda value: value.strip() if isinstance(value, str) else value)]
