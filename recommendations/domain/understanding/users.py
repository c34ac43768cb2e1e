"""The people and animals who use a garden, in English and Hindi. The finder, goals and bed chat read this one list."""

from dataclasses import dataclass

from recommendations.domain.understanding.tokens import Phrases, tokenise
from species.domain.vocabulary import WHO

_YOUNG = "|".join(map(str, range(1, 25))) + "|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|eighteen"

# Written as the vocabulary's meanings are.
USERS = {
    "WHO:people": """
        child, children, childrens, kid, toddler, baby, infant, grandchild, grandchildren, grandkid, son, daughter,
        human, grandson, granddaughter, preschooler, kiddo, little one, niece, nephew, boy, girl, my|our|the twins,
        newborn, student, pupil, youngster, grandbaby, dementia, care home, stepson, stepdaughter, stepchild, godson,
        goddaughter, godchild, teenager, schoolchildren, kiddie, tot, my|our youngest|eldest
    """,
    "WHO:people thorns:no": """
        playground, play ground|area|space|yard, school, schoolyard, preschool, kindergarten, daycare, day care, creche,
        anganwadi, sandpit, sandbox, nursery school, montessori, playschool, balwadi, swing set, trampoline, playhouse
    """,
    "AGE": f"{_YOUNG} year|yr|month old, {_YOUNG} yo",
    "WHO:cats": """
        cat, kitten, kitty, feline, catio, tabby, tomcat, moggy, pussycat, maine coon, ragdoll, sphynx, shorthair,
        my|our persian|siamese|calico|bengal|burmese
    """,
    "WHO:dogs": """
        dog, puppy, pup, doggy, doggie, doggo, pooch, mutt, hound, canine, kennel, labrador, retriever, beagle, terrier,
        spaniel, poodle, goldendoodle, labradoodle, husky, dachshund, pitbull, pit bull, bulldog, corgi, pomeranian,
        pug, collie, shepherd, alsatian, gsd, rottweiler, doberman, chihuahua, shih tzu, spitz, greyhound, great dane,
        schnauzer, yorkie, dalmatian, mastiff, indie, black|yellow|chocolate? lab, my|our boxer|doodle|maltese|pointer,
        mongrel, whippet, lurcher, sheepdog, cockapoo, cavapoo, frenchie, malamute, samoyed, akita, shiba, basset,
        bloodhound, bichon, havanese, heeler, weimaraner, vizsla, malinois, lhasa apso, saint|st bernard, jack russell
    """,
    "WHO:cats,dogs": "pet, fur baby|kid, furbaby, furry|legged friend",
    "WHO:horses": """
        horse, pony, mare, foal, colt, filly, gelding, stallion, thoroughbred, equine, donkey, mule, corral, equestrian,
        burro, appaloosa, clydesdale, my|our shetland|mustang|arabian
    """,
    "WHO:livestock": """
        livestock, cattle, cow, goat, sheep, lamb, calf, calves, buffalo, buffaloes, dairy, ox, oxen, pig, alpaca,
        heifer, bull, bullock, steer, ewe, hog, llama, camel, yak, gaushala, goshala, cowshed, piglet, holstein,
        my|our ram|sow, goat kid, kid|baby goat
    """,
    "GRAZED:livestock": "pasture, grazing, grazed, graze, my|our herd",
    "GRAZED:horses,livestock": "paddock, farm animal",
    "GRAZED:cats,dogs,horses,livestock": "animal",
    # Adults, who are guarded only where the sentence speaks of harm.
    "PEOPLE": """
        people, person, family, everyone, adult, wife, husband, mother, father, mum, mom, dad, parent, brother, sister,
        grandmother, grandfather, grandma, grandpa, granny, grandparent, aunt, uncle, cousin, guest, man, woman
    """,
    # The catalogue records nothing of what poisons these.
    "KEPT": """
        chicken, poultry, hen, chick, rooster, duckling, tortoise, koi, guinea pig, hamster, gerbil, ferret, budgie,
        cockatiel, pet|house|my|our rabbit|bunny|parrot|parakeet|duck|goose|geese|turtle
    """,
}

# By the English that each stands for.
HINDI_USERS = {
    "children": """
        bachche, bacche, bachhe, bachchon, bacchon, bachon, baccho, bachcho, bachcha, baccha, bachha, bache, bacha,
        बच्चे, बच्चों, बच्चा, बच्चो, bachchi, bacchi, beta, beti, bete, bitiya, pota, poti, pote, naati, natin, बच्ची,
        बेटा, बेटी, बेटे, बिटिया, पोता, पोती, पोते, नाती, नातिन, ladka, ladke, ladki, लड़का, लड़के, लड़की, shishu, शिशु,
        munna, munni, munne, मुन्ना, मुन्नी, मुन्ने,
        bhatija, bhatije, bhatiji, bhanja, bhanje, bhanji, भतीजा, भतीजे, भतीजी, भांजा, भांजे, भांजी
    """,
    "school": "स्कूल, विद्यालय, आंगनवाड़ी",
    "family": """
        parivar, patni, biwi, pati, maa, behen, dadi, dada, nani, परिवार, पत्नी, बीवी, पति, मां, पिता, पापा, भाई, बहन,
        दादी, दादा, नानी, नाना
    """,
    "cat": "billi, billiyan, billiyon, बिल्ली, बिल्लियां, बिल्लियों, billi|बिल्ली ka|ke|का|के bachcha|bachche|बच्चा|बच्चे",
    "dog": "kutta, kutte, kutton, kutiya, pilla, pille, pillu, कुत्ता, कुत्ते, कुत्तों, कुतिया, पिल्ला, पिल्ले, डॉगी",
    "pets": "paltu|paaltu|पालतू janwar|janwaron|जानवर|जानवरों?",
    "horse": "ghoda, ghode, ghodi, ghodon, gadha, gadhe, khachchar, घोड़ा, घोड़े, घोड़ी, घोड़ों, गधा, गधे, खच्चर",
    "cattle": """
        gaay, gaayon, bhains, bakri, bakra, bakre, bakriyan, bakriyon, maveshi, pashu, pashuon, गाय, गायें, गायों, भैंस,
        भैंसों, बकरी, बकरा, बकरे, बकरियां, बकरियों, मवेशी, मवेशियों, पशु, पशुओं, भेड़, भेड़ों, bachhda, bachhde, bachhiya,
        बछड़ा, बछड़े, बछिया, मेमना, मेमने, बैल, ऊंट, गौशाला, गोशाला
    """,
    "animals": "janwar, jaanwar, janwaron, जानवर, जानवरों",
    "chicken": "murgi, murga, murgiyan, murgiyon, मुर्गी, मुर्गा, मुर्गियां, मुर्गियों",
}

# Phrases that hold one of those words, and mean nobody.
NOBODY = """
    as a? kid|child|children, dog day, cow|horse|goat|sheep|chicken|poultry dung|manure, chicken wire, mother plant,
    soil|testing|extension lab, lab test|tested|report|result|say|said|analysis, man made, baby plant|tree|sapling,
    baby corn|greens|leaf|spinach|carrot|potato|lettuce|kale|beet|tomato|vegetable|veggie|salad, three sister
"""
NAMESAKES = """
    cat claw|whisker|tail|mint|nip|grass, goat beard|weed, lamb ear|quarter|lettuce, dog tooth|rose, baby breath,
    cow parsnip|pea, horse chestnut|radish|gram|tail|mint, chick pea|weed, pig weed, hen and chick, shepherd purse
"""

_ENGLISH = Phrases({**USERS, "": f"{NOBODY}, {NAMESAKES}"})
_HINDI = Phrases(HINDI_USERS)


@dataclass(frozen=True)
class User:
    """A person or an animal, at its place in a text. `who` is empty for an animal of which we have no records."""

    start: int
    end: int
    who: tuple[str, ...]


def users_in(text: str) -> list[User]:
    """Everyone whom it mentions, however it speaks of them."""
    tokens = tokenise(text)
    keys = [token.key for token in tokens]
    found, at = [], 0
    while at < len(keys):
        length, english = _HINDI.starting(keys, at)
        if english:
            meaning = _ENGLISH.starting([token.key for token in tokenise(english)], 0)[1]
        else:
            length, meaning = _ENGLISH.starting(keys, at)
        if meaning:
            named = ["people"] if meaning in ("PEOPLE", "AGE") else meaning.split()[0].partition(":")[2].split(",")
            found.append(User(tokens[at].start, tokens[at + length - 1].end, tuple(w for w in WHO if w in named)))
        at += length or 1
    return found


def with_users_as(word: str, text: str) -> str:
    """The text with one word in the place of each person and animal."""
    for user in reversed(users_in(text)):
        text = text[: user.start] + word + text[user.end :]
    return text
