"""Reads what people send. Pages and commands both come through here, so they accept and refuse the same things."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from reading.folding import fold
from reading.numerals import in_figures
from reading.units import LENGTHS_M, from_typed

T = TypeVar("T")
RequestT = TypeVar("RequestT", bound="Request")


class InputError(ValueError):
    """A request that cannot be answered. The message is for the person who made it."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class Request(BaseModel):
    """A misspelt field is refused, since ignoring it would quietly change the advice."""

    model_config = ConfigDict(extra="forbid", frozen=True)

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
    match fault["type"]:
        case "value_error":
            message = str(fault["ctx"]["error"])
        case "extra_forbidden":
            message = f"There is no field called “{field}”."
        case "missing":
            message = f"The request needs “{field}”."
        case "model_type":
            message = f"“{field}” must be a JSON object." if field else "The request must be a JSON object."
        case _:
            message = f"“{field}”: {fault['msg']}." if field else f"{fault['msg']}."
    raise InputError(message, field)


def printable(value: object, longest: int = 60) -> str:
    """A value as it can be quoted in a message."""
    text = str(value)
    return "".join(c if c.isprintable() else " " for c in text[:longest]) + ("…" if len(text) > longest else "")


def clean_text(value: object, what: str, longest: int) -> str:
    """One line of text, with its white space tidied."""
    if not isinstance(value, str):
        raise ValueError(f"The {what} must be text.")
    if (length := len(value.strip().replace("\r\n", "\n"))) > longest:
        raise ValueError(f"The {what} is {length:,} characters long, and the limit is {longest:,}.")
    if "\0" in value:
        raise ValueError(f"The {what} contains a NUL character. Remove it and try again.")
    if any(unicodedata.category(character) == "Cs" for character in value):
        raise ValueError(f"The {what} is not valid Unicode text.")
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in value).split())


def number(what: str, least: float, most: float, unit: str = "", *, whole: bool = False) -> BeforeValidator:
    return BeforeValidator(lambda value: read_number(value, what, least, most, unit, whole=whole))


def read_number(value: object, what: str, least: float, most: float, unit: str = "", *, whole: bool = False) -> float:
    """Takes a number as JSON gives it or as people type it: "1,200 mm", "35 in", "6,5", "−83", "4½", "six"."""
    text, factor = in_figures(str(value).strip()).lower().replace("−", "-"), 1.0
    if unit and (typed := re.search(r"""(?<![a-z])[a-z'"]+$""", text[-20:])) and typed[0] in LENGTHS_M:
        text, factor = text.removesuffix(typed[0]).strip(), LENGTHS_M[typed[0]] / LENGTHS_M[unit]
        unit = typed[0]
    # Only a quantity that can reach 1,000 is ever written with a thousands separator.
    if most >= 1000 and re.fullmatch(r"\d{1,3}(,\d{2,3})?[,\s]\d{3}(\.\d+)?", text):
        text = re.sub(r"[,\s]", "", text)
    elif most >= 1000 and re.fullmatch(r"[1-9]\d?\.\d{3}", text) and isinstance(value, str):
        raise ValueError(f"The {what} “{text}” can be read two ways. Write it without a full stop.")
    try:
        result = float(text.replace(",", "."))
    except ValueError:
        in_unit = f" in {unit}" if unit else ""
        raise ValueError(f"The {what} must be a number{in_unit}, not “{printable(value)}”.") from None
    if factor != 1:
        result = from_typed(result, factor, 0 if most >= 1000 else 2)
    if not least <= result <= most:
        bounds = f"{round(least / factor, 2):,.10g} and {round(most / factor, 2):,.10g} {unit}".strip()
        raise ValueError(f"The {what} must be between {bounds}, not {printable(value)}.")
    if whole and ("," in text or not result.is_integer()):
        raise ValueError(f"The {what} must be a whole number, not {printable(value)}.")
    return result


def read_word(value: object, what: str, words: Mapping[str, T]) -> T:
    key = fold(value[:100]) if isinstance(value, str) else ""
    key = key if key in words else key.removesuffix(f" {what}")
    if key not in words:
        known = ", ".join(dict.fromkeys(map(str, words.values())))
        raise ValueError(f"“{printable(value)}” is not a kind of {what} that we know. Use one of: {known}.")
    return words[key]


YesOrNo = Annotated[bool, BeforeValidator(lambda value: value.strip() if isinstance(value, str) else value)]
