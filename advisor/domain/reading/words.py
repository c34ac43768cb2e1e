"""Makes a message into plain English tokens, with its slips mended."""

import re
from bisect import bisect
from dataclasses import replace
from itertools import accumulate

from reading.glossary import in_english
from reading.phrases import key_of, mended
from reading.tokens import Token, tokenise

_NEITHER = r"not (?:too|so|very) (?:{0}),? (?:and |but )?(?:not|n?or) (?:too|so|very) (?:{0})"
_REWRITTEN = {
    r"(?:[^\S\n]|[_*•])+": " ",
    # The marks of a list, and quotation marks, which after a figure would be inches.
    r"(?m)^ ?(?:\d{1,2}[.)] (?=\S)|[-+>#]{1,6} )": "",
    r'(?<!\d)["“]([^"“”\n]*)["”]': r" \1 ",
    r": ?\n": ": ",
    # These full stops end no sentence.
    r"\b(approx|avg|org|abt|ca|est|vs|dist)\.": r"\1 ",
    r"\b([ops])\.(?:(o)\.)?([chm])\b\.?": r"\1\2\3 ",
    r"\boc(?=\.\d)": "oc ",
    # Without their apostrophes these would be other words.
    r"\bwe['’]re\b": "we are",
    r"\bwe['’]d\b": "we would",
    r"\b(we|i)['’]ll\b": r"\1 will",
    _NEITHER.format("high|low|much|little|less"): "moderate",
    _NEITHER.format("wet|dry"): "neither wet nor dry",
    # Left in place, the "actually" of "we don't actually spray" would end the denial.
    r"\b((?:do|does|did|is|are|was|have|has)n['’]?t|not|never) actually\b": r"actually \1",
}
# In a chat, "*0.8" and "0.8*" mend the message before.
_STARRED = re.compile(r"\*[^*\s][^*\n]{0,40}|[^*\n]{1,40}\*\.?")
_MARKS = {
    **{mark: mark for mark in ".,:?-+$₹^×"},
    **dict.fromkeys("\n!;", "."),
    **{"=": ":", "—": "-", "|": ",", "&": "and", "/": "per", "<": "under", ">": "over"},
    **{"%": "percent", '"': "inches", "°": "degrees"},
}
# Where the verb stands does not matter here, and whatever is excepted is denied.
_MARKERS = {"<is": "is", "<except": "<not"}
_BREAKS = frozenset(".,?")
# Bounds the time that a message takes. Prose of 4,000 characters costs about 1,200.
_BUDGET = 1500
_SLIPS = {
    "soil": "soill siol soi sol soyl soile",
    "rain": "rian",
    "rainfall": "ranfal rainfal rf",
    "low": "lo loww lw",
    "high": "hgih hihg hig hight hgh",
    "wheat": "weat wheet whaet wheats wheatt whet",
    "maize": "maiz maze",
    "arid": "arrid aird ariid",
    "semi arid": "semiarid semiarrid semiaird semarid",
    "semi": "semy sami smei",
    "humid": "humd humud hummid huimd",
    "carbon": "karbon",
    "forest": "forrest forst foerst forset froest",
    "garden": "gardn graden gardan gaden gardden",
    "mediterranean": "mediteranian meditteranean mediterrainian meditarranean",
    "percent": "pct pc percnt persent precent",
    "dont": "dnt donot doesnt didnt",
    "know": "knw kno konw noe",
    "field": "feild feilds",
    "fertiliser": "fertilizer fertilizers fertlizer",
    "plough": "plow plows",
    "ploughed": "plowed",
    "ploughing": "plowing",
    "neighbour": "neighbor neighbors",
    "neighbouring": "neighboring",
    "you": "u",
    "your": "ur",
    "are": "r",
    "please": "pls plz plss",
    "what": "wat wht whats",
    "very": "v vry",
    "about": "abt",
    "years": "yrs",
}
_RESPELT = {slip: word for word, slips in _SLIPS.items() for slip in slips.split()}
# Only long words are mended by guess, since a short one is a letter away from many others.
_LONG = """
    organic carbon rainfall moderate medium average tropical subtropical temperate mediterranean monoculture
    biodiversity pesticide pesticides fertiliser fertilizer irrigated irrigation erosion deforestation pollution
    polluted overgrazed overgrazing pasture orchard grassland cropland farmland plantation wetland soybean vegetables
    alkaline salinity waterlogged waterlogging compacted declining disappearing agroforestry intercropping biochar
    sugarcane agriculture precipitation region climate inches actually pollinators backyard groundnut degraded
"""
# Real words that lie one letter from those above.
_REAL = """
    carton carob cabin topical typical posture pastured pastures pastor polluter pollutes solution irritated irritation
    irrigate irrigates medius temperature template moderated moderator averaged averages overage legion regina reign
    climax climbed itches inched actuality degrade degrades compactor reclining orchid organics carbons regions
"""
_LEFT_ALONE = frozenset({*_REAL.split(), *_RESPELT})


def words_of(message: str) -> list[Token]:
    text = "\n".join(message.lower().splitlines())
    if _STARRED.fullmatch(text.replace("**", "").strip()):
        text = f"correction, {text}"
    for pattern, replacement in _REWRITTEN.items():
        text = re.sub(pattern, replacement, text)
    tokens = in_english(_within_budget(tokenise(text, _MARKS)), "land")
    return [word for token in tokens for word in _respelt(token)]


def _respelt(token: Token) -> list[Token]:
    """One slip may be two words, as "semiarid" is. "Desert-like" is read as "desert"."""
    word = _MARKERS.get(token.word, token.word.removesuffix(" like"))
    if len(word) >= 5 and word not in _LEFT_ALONE:
        word = mended(word, _LONG)
    words = _RESPELT.get(word, word)
    if token.is_figure or words == token.word:
        return [token]
    return [replace(token, word=each, key=key_of(each)) for each in words.split()]


def _within_budget(tokens: list[Token]) -> list[Token]:
    """Keeps both ends of a message that is too dense, since that is where people put what matters."""
    costs = [6 if token.is_figure else 4 if token.word in _BREAKS else 1 for token in tokens]
    if sum(costs) <= _BUDGET:
        return tokens
    head, tail = (bisect(list(accumulate(each)), _BUDGET // 2) for each in (costs, reversed(costs)))
    return [*tokens[:head], Token(".", ".", tokens[head].start, tokens[head].end), *tokens[-tail:]]
