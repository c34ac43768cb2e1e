# English, model-compiled: the phrases for each meaning. `a|b` is either word, and `a?` may be left out.

numbers:
  0: zero
  1: one
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety
  # These multiply the number before them,
  x12: dozen
  x100: hundred
  x1000: thousand
  x100000: lakh
  # and these divide it.
  /2: half
  /3: third, thirds
  /4: quarter, quarters, fourth, fourths
  /8: eighth, eighths
  /10: tenth, tenths

units:
  mm: mm, mms, millimeter, millimetre
  cm: cm, cms, centimeter, centimetre
  m: m, meter, metre, mtr, mt, mts, masl
  km: km, kms, kilometer, kilometre
  in: inch, in, ins, "
  ft: ft, feet, foot, '
  yd: yd, yds, yard
  gaj: gaj
  mi: mi, mile
  m²: sqm, sqmt, sqmts, sqmtr, sqmeter, sqmetre, squaremeter, squaremetre, ㎡
  ft²: sft, sf, sqft, sqfeet, sqfoot, squarefeet, squarefoot
  yd²: sqyd, sqyard, squareyard
  acre: acre, ac
  ha: hectare, ha
  guntha: guntha, gunta
  cent: cent
  bigha: bigha
  biswa: biswa
  katha: katha
  kanal: kanal
  °C: celsius, ℃, °|deg|degree? c|celsius|centigrade, degc
  °F: fahrenheit, ℉, °|deg|degree? f|fahrenheit, degf
  litres: litre, liter, ltr, l
  gallons: gallon, gal
  "%": percent, per cent, percentage, %
  g/kg: gkg, g|gm|gram per|/? kg|kilo|kilogram, per mille, mg per|/ g

# After "a", these are no units: "a yard" is a garden.
doubtful: in ins yard m mt c f l cent ha sf gal

small_words:
  not: >
    no, not, nor, neither, never, without, dont, doesnt, except, excluding, exclude, avoid, avoiding, skip,
    anything|everything but, other than, apart from, hate, dislike, tired|sick of, allergic|allergy to, leave out,
    w or o
  about: about, around, roughly, approx, approximately, ~
  under: under, below, less|lower than, up to, upto, at most, <
  over: over, above, more|higher|greater than, at least, >
  minus: minus, negative
  to: to, or, -, —
  by: by, x, ×, *
  square: sq, square
  squared: ², ^ 2
  wide: wide
  long: long
  high: tall, high, deep
  # Before any other word, "in" is no unit.
  after inches: >
    of, a year|month, per, and, but, so, if, when, is, that, which, with, for, at, in, from, only, please, across,
    apart, away, max, maximum, min, minimum, rain, rainfall, annual, annually, yearly, plant, shrub, hedge, grass,
    perennial, groundcover, ground cover

# Each kind goes by one of its words. reading/users.py says whom it puts at risk.
users:
  children: >
    child, children, childrens, kid, toddler, baby, infant, grandchild, grandchildren, grandkid, son, daughter, human,
    grandson, granddaughter, preschooler, kiddo, little one, niece, nephew, boy, girl, my|our|the twins, newborn,
    student, pupil, youngster, grandbaby, dementia, care home, stepson, stepdaughter, stepchild, godson, goddaughter,
    godchild, teenager, schoolchildren, kiddie, tot, my|our youngest|eldest
  school: >
    playground, play ground|area|space|yard, school, schoolyard, preschool, kindergarten, daycare, day care, creche,
    anganwadi, sandpit, sandbox, nursery school, montessori, playschool, balwadi, swing set, trampoline, playhouse
  age: >
    1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24 year|yr|month old,
    1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24 yo,
    one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|eighteen year|yr|month old,
    one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|eighteen yo
  cat: >
    cat, kitten, kitty, feline, catio, tabby, tomcat, moggy, pussycat, maine coon, ragdoll, sphynx, shorthair,
    my|our persian|siamese|calico|bengal|burmese
  dog: >
    dog, puppy, pup, doggy, doggie, doggo, pooch, mutt, hound, canine, kennel, labrador, retriever, beagle, terrier,
    spaniel, poodle, goldendoodle, labradoodle, husky, dachshund, pitbull, pit bull, bulldog, corgi, pomeranian, pug,
    collie, shepherd, alsatian, gsd, rottweiler, doberman, chihuahua, shih tzu, spitz, greyhound, great dane, schnauzer,
    yorkie, dalmatian, mastiff, indie, black|yellow|chocolate? lab, my|our boxer|doodle|maltese|pointer, mongrel,
    whippet, lurcher, sheepdog, cockapoo, cavapoo, frenchie, malamute, samoyed, akita, shiba, basset, bloodhound,
    bichon, havanese, heeler, weimaraner, vizsla, malinois, lhasa apso, saint|st bernard, jack russell
  pets: pet, fur baby|kid, furbaby, furry|legged friend
  horse: >
    horse, pony, mare, foal, colt, filly, gelding, stallion, thoroughbred, equine, donkey, mule, corral, equestrian,
    burro, appaloosa, clydesdale, my|our shetland|mustang|arabian
  cattle: >
    livestock, cattle, cow, goat, sheep, lamb, calf, calves, buffalo, buffaloes, dairy, ox, oxen, pig, alpaca, heifer,
    bull, bullock, steer, ewe, hog, llama, camel, yak, gaushala, goshala, cowshed, piglet, holstein, my|our ram|sow,
    goat kid, kid|baby goat
  pasture: pasture, grazing, grazed, graze, my|our herd
  paddock: paddock, farm animal
  animals: animal
  # Adults, who are guarded only where the sentence speaks of harm.
  family: >
    people, person, family, everyone, adult, wife, husband, mother, father, mum, mom, dad, parent, brother, sister,
    grandmother, grandfather, grandma, grandpa, granny, grandparent, aunt, uncle, cousin, guest, man, woman
  # The catalogue records nothing of what poisons these.
  chicken: >
    chicken, poultry, hen, chick, rooster, duckling, tortoise, koi, guinea pig, hamster, gerbil, ferret, budgie,
    cockatiel, pet|house|my|our rabbit|bunny|parrot|parakeet|duck|goose|geese|turtle
  # Phrases that hold one of those words, and mean nobody.
  nobody: >
    as a? kid|child|children, dog day, cow|horse|goat|sheep|chicken|poultry dung|manure, chicken wire, mother plant,
    soil|testing|extension lab, lab test|tested|report|result|say|said|analysis, man made, baby plant|tree|sapling,
    baby corn|greens|leaf|spinach|carrot|potato|lettuce|kale|beet|tomato|vegetable|veggie|salad, three sister
  # Plants with an animal in their names.
  namesake: >
    cat claw|whisker|tail|mint|nip|grass, goat beard|weed, lamb ear|quarter|lettuce, dog tooth|rose, baby breath,
    cow parsnip|pea, horse chestnut|radish|gram|tail|mint, chick pea|weed, pig weed, hen and chick, shepherd purse

singulars:
  chilli: chillies, chilly
  chili: chilies
  leaf: leaves
  go: goes
  aloe: aloes
  sloe: sloes
  shoe: shoes
  kalanchoe: kalanchoes
  mistletoe: mistletoes
  iris: irises
  clematis: clematises
  trellis: trellises
  kiwi: kiwis
