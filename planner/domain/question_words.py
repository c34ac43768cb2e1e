"""The words of a question about a bed that name no plant. Any other word may."""

import re

from planner.domain.goals.words import NUMBERS, ORDINARY
from reading.phrases import keys_of
from reading.tokens import Token

# These are no part of a name even when they stand just before one.
_LEADING = frozenset(NUMBERS) | keys_of("""
    a an the my our your his her their its this that these those some any each every all both either other another
    more most many much few less no not such same own i im ive id we you he she it they them me us there here
    what whats which who why how when wen where whether if because so than then and or but nor also too just only even
    still yet already really about after before around at behind below above beside besides between by for from in
    inside into like near next of off on onto out over per through till to under until up with within without along
    alongside against among apart away together is isnt are arent am was were be been being do does doesnt dont did
    has have had can cant cannot could should shud shouldnt shall will wont would may might must please pls
    add put place move remove delete replace swap clear rearrange plant planting planted sow sowing sown grow growing
    grown start starting raise transplant transplanting harvest harvesting pick picking pull dig lift cut prune thin
    space spacing feed feeding give giving eat eating eaten ate chew chewing chewed swallow swallowed lick licked nibble
    nibbled touch touching use try want need like keep get got buy fit follow following shade shading make take know
    think tell say mean see find help propagate watering stake cook cooked raw ripe unripe fresh dried young new
    tall far deep close big high long safe toxic bad good ok okay fine enough regarding
""")
# These name no plant alone, but may begin a name: "winter cherry".
_OTHERS = ORDINARY | keys_of("""
    anything everything nothing anyone someone everyone anywhere somewhere none ones whole rest others lot bit way
    now today tomorrow tonight yesterday soon later late early earliest latest ever never always often usually again
    once time date day week month daily window calendar schedule frost freeze cold cool warm heat rain weather climate
    january february march april june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec
    warning badge conflict flag alert mark exclamation sign symbol icon problem issue wrong right show shown appear
    score low lower higher better worse improve increase work go goes gone come came look seem happen matter sure fix
    gap empty free spare bare left leftover cell spot ground column grid distance wide width length height size metre
    meter centimetre number count amount total depth succession rotation antagonist friend enemy neighbour neighbor pair
    combination ready due done finish indoor outdoor outside tray nursery direct directly ideal possible idea advice
    leaf leaves stem stalk root seed flower fruit berry pod peel skin sap part piece tuber shoot sprout top
    vegetable veggie veg herb green weed tree grass shrub native toxicity poison poisonous harm harmful hurt kill
    danger dangerous risk risky hazard safety unsafe non nontoxic edible friendly sick ill worry careful allergy
    ripen mature germinate emerge bloom bolt wilt rot survive die set slip cutting sir madam maam thanks
    yes yeah hey dear actually kindly quickly exactly properly safely currently reason explain list thats theres
""")
# Adverbs, participles and adjectives. "Milkweed" and "holly" are none of these.
_DESCRIBES = re.compile(r"...(?:ally|ully|[ets]ly|[^e]ed|ing|able)$")


def is_leading(token: Token) -> bool:
    return token.key in _LEADING or not token.word[:1].isalpha()


def is_ordinary(token: Token) -> bool:
    return is_leading(token) or token.key in _OTHERS


def only_describes(token: Token) -> bool:
    return bool(_DESCRIBES.search(token.word))
