"""Asks a chat model to reword advice, and refuses whatever adds to it.

It sees our own action and mechanism, and no message or passage. Effects, cautions and sources are never its to touch.
"""

import hashlib
import json
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import TypedDict

from pydantic import BaseModel

from advisor.domain.knowledge import Knowledge, Relationship
from advisor.domain.practices import Practice
from wording.messages import message
from wording.voice import WordedError

MOST_GROWTH = 2
# Our judgement: of the longer words, the share of ours that must stay, and of theirs that may be new.
LEAST_KEPT, MOST_NEW = 0.5, 0.4

RULES = """\
You reword land advice so that a smallholder can follow it easily. The user's message is JSON: a list of items.

Rules:
- Return exactly one item for each, with its id. Merge none, and drop none.
- Copy each sentence under "keep" exactly: it holds a warning or a condition.
- Keep the meaning, and most of the words. Add no claim, plant, product, number, name or source.
- Write plain English text, no longer than it.
"""

# A number with what it counts, so that "10%" cannot come back as "10 years".
_QUANTITY = re.compile(r"\d+(?:[.,]\d+)*\s*(?:%|[a-z]+)?")
_NUMBER_WORDS = (
    "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|"
    "(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundreds?|thousands?|lakhs?|crores?|[mb]illions?|dozens?|decades?|"
    r"half|halve[sd]?|thirds?|quarters?|fifths?|tenths?|twice|(?:doubl|tripl|trebl|quadrupl)\w+|\w+fold|per ?cent|"
    r"one|per|(?:bag|sack|cart|acre|hectare|kilo|litre|gallon|pound|tonne|metre|day|week|month|year)s?"
)
_SOURCE_WORDS = (
    r"https?|www|doi|\w+\.(?:com|org|net|gov|edu|in|io|example)|et al|according|stud(?:y|ies)|research\w*|scien\w+|"
    r"journals?|papers?|report\w*|surveys?|trials?|experts?|universit\w+|institutes?|sources?|prove[dn]?|published|"
    "found|showed|shown|shows|says|said|recommends|advises|suggests|notes|confirms"
)
_WARNING_WORDS = r"not|no|never|only|until|before|unless|avoid|if|without|away|off|safe\w*|harmless|\w+n['’]t"
_CLAIM = re.compile(rf"\b(?:{_NUMBER_WORDS}|{_SOURCE_WORDS})\b")
_WARNING = re.compile(rf"\b(?:{_WARNING_WORDS})\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_OPENERS = "a an the this these that it they you your then so also next first and but simply just try in put use"

ADDED_A_CLAIM = message("rewording.added_claim", "the model added a number or a source")
_MISCOUNTED = message("rewording.miscounted", "the model did not give one item for each action")


class Reworded(BaseModel):
    id: str
    action: str
    mechanism: str


class Rewording(BaseModel):
    items: list[Reworded]


class Wording(TypedDict):
    action: str
    mechanism: str


# By the digest of the text that each stands for.
Wordings = Mapping[str, Wording]


class UnusableReplyError(WordedError):
    """Its message is a clause to show a gardener."""


def may_be_reworded(relationship: Relationship) -> bool:
    """Not advice that guards people's health."""
    return relationship.practice != Practice.CONTAMINATION_CARE


def _warnings(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if _WARNING.search(sentence)]


def digest(relationship: Relationship) -> str:
    """Of the text that a rewording stands for, so that a curator's edit retires it."""
    return hashlib.sha256(question([relationship]).encode()).hexdigest()[:16]


def question(relationships: Sequence[Relationship]) -> str:
    items = [
        {
            "id": each.key,
            "action": each.action,
            "mechanism": each.mechanism,
            "keep": _warnings(f"{each.action} {each.mechanism}"),
        }
        for each in relationships
    ]
    return json.dumps(items, ensure_ascii=False)


def first_that_fit(relationships: Sequence[Relationship], fits: Callable[[str], bool]) -> Sequence[Relationship]:
    """As many as can go in one question, and at least one. The rest wait for a later turn."""
    fitting = (count for count in range(len(relationships), 1, -1) if fits(question(relationships[:count])))
    return relationships[: next(fitting, 1)]


def accepted(reply: Rewording, relationships: Sequence[Relationship], knowledge: Knowledge) -> Wordings:
    """All of it or none."""
    texts = (f"{each.action} {each.mechanism} {each.trade_off}" for each in knowledge.relationships.values())
    common = set(re.findall(r"\b[a-z]+", " ".join([_OPENERS, *texts])))
    if sorted(item.id for item in reply.items) != sorted(each.key for each in relationships):
        raise UnusableReplyError(_MISCOUNTED)
    items = {item.id: item for item in reply.items}
    result = {
        digest(each): Wording(
            action=_checked(items[each.key].action, each.action, common),
            mechanism=_checked(items[each.key].mechanism, each.mechanism, common),
        )
        for each in relationships
    }
    if len({each["action"] for each in result.values()}) < len(result):
        raise UnusableReplyError(_MISCOUNTED)
    return result


def _checked(text: str, own: str, common: set[str]) -> str:
    """`common` holds ordinary words, which may open a sentence without being a name."""
    new, old = (" ".join(unicodedata.normalize("NFKC", each).split()) for each in (text, own))
    if not new or len(new) > MOST_GROWTH * len(old):
        raise UnusableReplyError(message("rewording.length", "the model's wording was empty or far too long"))
    if _quantities(new) - _quantities(old) or set(_CLAIM.findall(new.lower())) - set(_CLAIM.findall(old.lower())):
        raise UnusableReplyError(ADDED_A_CLAIM)
    own_words = set(re.findall(r"\w+", old.lower()))
    for sentence in _SENTENCE_END.split(new):
        for at, word in enumerate(re.findall(r"\w+", sentence)):
            is_ordinary = at == 0 and word.istitle() and word.lower() in common
            if word != word.lower() and word.lower() not in own_words and not is_ordinary:
                raise UnusableReplyError(message("rewording.added_name", "the model added a name"))
    if sorted(_warnings(new)) != sorted(_warnings(old)):
        raise UnusableReplyError(message("rewording.warning", "the model changed a warning or a condition"))
    ours, theirs = _stems(old), _stems(new)
    if len(ours & theirs) < LEAST_KEPT * len(ours) or len(theirs - ours) > MOST_NEW * len(theirs):
        raise UnusableReplyError(message("rewording.strayed", "the model strayed too far from our words"))
    return new


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[^\W\d]{4,}", text.lower())}


def _quantities(text: str) -> set[str]:
    return {"".join(each.split()) for each in _QUANTITY.findall(text.lower())}
