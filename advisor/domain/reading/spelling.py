"""Mends common slips. Only long words are mended by guess, since a short one is a letter away from many others."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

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
_GUESSED, _LEFT_ALONE = _LONG.split(), frozenset(_REAL.split())


def respelt(word: str) -> str:
    if word not in _RESPELT and word not in _LEFT_ALONE and len(word) >= 5:
        near = process.extractOne(word, _GUESSED, scorer=OSA.distance, score_cutoff=1)
        word = near[0] if near and near[0][0] == word[0] else word
    return _RESPELT.get(word, word)
