"""Who must not be poisoned, and which animals are only to be kept off the plant."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from recommendations.domain.understanding.cues import Cue
from recommendations.domain.understanding.moods import WINDOW, Context, ahead, behind
from recommendations.domain.understanding.terms import Mood, Term
from species.domain.conditions import Condition

GRAZERS = {"horses", "livestock"}
_VICTIMS = ("WHO", "GRAZED", "PEOPLE", "AGE", "DEER")
# An age before one of these is no child's.
_AGED = ("house", "home", "building", "garden", "yard", "farm", "plot", "plantation", "wall", "lawn", "bed", "fence")


def mentioned(context: Context) -> Iterator[Condition]:
    """When in doubt, anyone who is mentioned must not be poisoned."""
    term, who = context.term, context.term.values
    if term.kind == "GRAZED" and context.who and not context.who & set(who[:-1]) and "horses" in context.who:
        # A horse pasture holds horses.
        who = ("horses",)
    clause = [*behind(context.terms, context.index), *ahead(context.terms, context.index)]
    is_about_harm = any(each.kind == "HARM" or each.cue == Cue.SAFE for each in clause)
    is_own = context.index > 0 and context.terms[context.index - 1].cue == Cue.OWN
    # A "dog-proof" plant is for a garden with a dog in it.
    is_kept = not set(who) & GRAZERS and any(each.text in ("proof", "resistant") for each in context.next(1))
    if not is_about_harm and not is_kept:
        is_animal = "people" not in who
        if is_animal and context.has_near(3, Cue.REPEL) and (set(who) & GRAZERS or not is_own):
            is_fence = "hedge" in context.uses or any(each.kind == "thorns" for each in clause)
            yield from [Condition("browsing", ("resists",), is_need=not is_fence)] if set(who) & GRAZERS else []
            if not is_own or is_fence:
                return
        elif not is_own and context.is_denied:
            return
    yield Condition("toxicity", who)
    if who == ("people",):
        yield Condition("thorns", ("no",), is_need=len(term.meanings) > 1)


def poison(context: Context) -> Iterator[Condition]:
    sentence = [*behind(context.terms, context.index, (Cue.STOP,)), *ahead(context.terms, context.index, (Cue.STOP,))]
    if not context.who or any(term.kind == "PEOPLE" for term in sentence):
        yield Condition("toxicity", ("people",))


def adults(context: Context) -> Iterator[Condition]:
    if context.has_near(4, Cue.SAFE):
        yield Condition("toxicity", ("people",))


def browsers(context: Context) -> Iterator[Condition]:
    if any(term.cue == Cue.ATTRACT for term in context.previous(3)) and context.term.mood == Mood.WANTED:
        yield Condition("wildlife", ("mammals",))
    elif not context.is_denied and not _is_victim(context):
        yield Condition("browsing", ("resists",), is_need="hedge" not in context.uses)


def _is_victim(context: Context) -> bool:
    spans = (unknown_victim(context.terms, index) for index in range(max(context.index - WINDOW, 0), context.index))
    return any(span and span.stop >= context.term.end for span in spans)


def child_by_age(context: Context) -> Iterator[Condition]:
    """“My 3 year old” is a child, and “my 3 year old mango” is not."""
    nouns = (t.kind == "WHO" or t.is_a_plant or t.cue == Cue.PLANT or t.text in _AGED for t in context.next(1))
    if not any(nouns):
        yield Condition("toxicity", ("people",))


def for_nobody_named(context: Context) -> Iterator[Condition]:
    """“Safe plants” and “harmless if swallowed”, but not “safe to plant” or “septic-safe plants”."""
    if context.term.text in ("safe", "harmless") and not context.who and not any(t.kind for t in context.previous(1)):
        after = context.next(1)
        if not after or after[0].is_a_plant or after[0].cue == Cue.PLANT or after[0].text == "if":
            yield Condition("toxicity", ("people",))


def unknown_victim(terms: Sequence[Term], index: int) -> slice | None:
    """Where the question speaks of harm to someone whom we do not know, so that the list is not taken to be safe."""
    term = terms[index]
    if term.cue != Cue.SAFE and term.kind != "HARM":
        return None
    if index > 1 and terms[index - 2].cue == Cue.OWN and terms[index - 1].is_unknown and term.text.startswith("chew"):
        return slice(terms[index - 2].start, term.end)
    if not any(link.text in ("for", "to") or link.cue == Cue.OWN for link in terms[index + 1 : index + 2]):
        return None
    following = (t for t in ahead(terms, index + 1) if t.cue not in (Cue.AND, Cue.OR))
    victims = takewhile(lambda t: t.is_unknown or t.kind in _VICTIMS, following)
    # The unknown words of "my naughty dog" and "kids playing" are nobody.
    pairs = pairwise(terms[index : index + WINDOW + 2])
    beside = {t.start for pair in pairs if any(each.kind in _VICTIMS for each in pair) for t in pair}
    unknown = [t for t in victims if (t.is_unknown and t.start not in beside) or t.kind == "DEER"]
    return slice(term.span.start, unknown[-1].end) if unknown else None
