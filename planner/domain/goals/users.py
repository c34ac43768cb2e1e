"""Those whom a goal says that the plants must not harm."""

import re

from recommendations.domain.understanding.reading import understand
from recommendations.domain.understanding.users import with_users_as

_ORDER = ("dogs", "cats", "horses", "livestock", "people")
# The "no" of "nothing toxic" refuses no crop.
_SAFETY = re.compile(
    r"(?:\b(?:no|non|not|nothing|never|isn'?t|aren'?t|won'?t|avoid)\b[ -]?(?:[a-z]+ ){0,2})?"
    r"\b(?:safe|(?:non)?toxic|poison[a-z]*|harm(?:ful|less)?|hurt)\b"
)


def read_users(text: str) -> tuple[tuple[str, ...], str]:
    """Those whom the finder would guard, with the rest of the text, which is in lower case."""
    guarded = {who for each in understand(text).conditions if each.kind == "toxicity" for who in each.values}
    if not guarded:
        return (), text
    return tuple(who for who in _ORDER if who in guarded), _SAFETY.sub(" , ", with_users_as("family", text))
