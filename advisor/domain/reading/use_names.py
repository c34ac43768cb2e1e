"""The words for what land is used for. A `hint` gives way to a use that is named outright."""

USES = {
    "land_use=cropland strong": """
        cropland, crop land|field|farm|farming|production, farmland, farm land, arable, row|field|annual|cash crops,
        agricultural|cultivated land|field, under cultivation, mixed|subsistence farming,
        agroforestry plot|field|farm|land
    """,
    # A farm may as well be a ranch or an orchard, so these count only as an answer.
    "@land land_use=cropland vague strong": "farm, farming, agriculture, agricultural, cultivation, cropping, farmed",
    "grows": "grow, growing, grown, grew, sow, sown, sowing, sowed, cultivate, cultivated, planted, planting, raise",
    "grows speaker strong": "i|we farm",
    "land_use=orchard strong": "orchard, tree crops",
    "land_use=orchard ground": "grove",
    "land_use=orchard crop=fruit ground": "vineyard",
    "land_use=pasture strong": """
        pasture, pastureland, rangeland, range land, grazing land|ground, paddock, hayfield, hay field|meadow,
        cattle|dairy|sheep|goat|livestock|horse|beef ranch|farm|farming|operation, pastoral
    """,
    "land_use=pasture ground": "ranch, ranching, rancher",
    "@grazing land_use=pasture hint grazed strong": "graze, grazed, grazing",
    "land_use=pasture hint grazed": """
        cattle, cow, goat, sheep, livestock, buffalo, herd, bison, horse, hay, heifer, steer, camel, yak, alpaca,
        head of cattle, dairy
    """,
    "land_use=grassland +native_grassland strong": """
        native|natural|virgin|remnant tallgrass|shortgrass? grassland|prairie|savanna|savannah|meadow,
        tallgrass|shortgrass prairie, naturally a? grassland|savanna, grassland
    """,
    "land_use=grassland +native_grassland ground": "prairie, savanna, savannah",
    "land_use=pasture +native_grassland strong": "native|natural pasture|rangeland|range",
    "land_use=grassland +native_grassland hint": "native grass",
    "land_use=grassland ground": "meadow, grass land",
    "@forest land_use=forest ground": """
        forest, woodland, woods, woodlot, jungle, rainforest, rain forest, forested, wooded, forestland, old growth,
        hardwood
    """,
    "land_use=plantation ground": "plantation, tree|timber farm, forestry, plantation forest, forest plantation",
    "land_use=plantation hint": "eucalyptus, teak, pine, poplar, casuarina, rubber, bamboo, loblolly, acacia, spruce",
    "land_use=garden ground": "garden, yard, allotment, balcony, raised|flower bed",
    "land_use=garden strong": """
        backyard, back|front yard, kitchen|home|terrace|rooftop|community|school garden, urban garden,
        urban|city|suburban|residential lot|plot
    """,
    "land_use=garden crop=vegetables strong": "vegetable|veggie|veg patch|bed",
    "land_use=orchard crop=fruit strong": "coconut|arecanut|areca|mango|cashew|banana garden",
    "land_use=orchard crop=other strong": "tea garden",
    "land_use=garden +lawn ground": "lawn, turf",
    "land_use=wetland ground": "marsh, marshland, swamp, bog, fen, mangrove",
    "land_use=wetland strong": "wetland",
    "land_use=idle strong": "wasteland, waste|empty|vacant|bare|unused land|lot|plot|ground, uncultivated, scrubland",
    "land_use=idle hint": """
        barren, idle, fallow, abandoned, unused, vacant, lying empty, nothing grows|growing|planted, not in use,
        not being used|farmed, not used for anything, dont|not grow|growing|plant anything
    """,
    "land_use=other": """
        salt pan|flat|works|farm|mine, saltpan, saltworks, quarry, car park, parking lot?, landfill, glacier, factory,
        fish|shrimp|prawn pond|farm|farming, fishpond, aquaculture, a|an|old|former|abandoned|working|open mine, mining,
        coal|iron|gold|copper|bauxite|ore|strip|pit|limestone mine, mine site|spoil|tailings|dump, gravel|sand pit,
        brick kiln, warehouse, airport, runway, airstrip, cemetery, graveyard, golf course,
        solar farm|park|plant|panels, wind farm, industrial land|site|estate|area|plot|use, construction|building site,
        garbage|rubbish|waste dump, dump site|yard, dumpsite, junkyard, scrapyard, scrap|junk|rail|ship yard, stadium,
        playground, highway, beach, cricket|football|soccer|sports|baseball ground|field|pitch, tennis|basketball court,
        ice sheet|field|cap, power plant|station, oil field|well|refinery, refinery, poultry|chicken farm|shed, feedlot,
        shopping mall, apartment, housing, paved, asphalt, sand dune, coral reef, lava field, ski resort|slope,
        race track, racetrack, harvest|make|produce|making|harvesting salt, salt production|making|harvesting|extraction
    """,
    # Words that only look like a use.
    "@other borrowed": """
        forest department|officer|guard|service|office, garden centre|center|hose|store, coffee grounds, rice husk|hull,
        mustard|groundnut cake, wood chip|ash, cow|goat|horse|sheep|cattle dung|manure|urine, peat moss, coco peat,
        tropical storm|fish|plant|cyclone, farm yard, banana peel, pine needle|bark|straw, fruit fly,
        air|noise pollution, clay pot|tile|brick
    """,
}

_FIELD = "land_use=cropland hint"
CROPS = {
    f"crop=cereal {_FIELD}": """
        wheat, maize, corn, millet, barley, oat, sorghum, milo, rye, bajra, jowar, ragi, cereal, grain, cornfield,
        wheatfield, triticale
    """,
    f"crop=rice {_FIELD}": "rice, basmati",
    f"crop=rice {_FIELD} strong": "paddy",
    f"crop=legume {_FIELD}": """
        soy, soya, soybean, soyabean, soy|soya bean, pulse, legume, bean, pea, chickpea, lentil, groundnut, peanut,
        pigeonpea, pigeon|chick|cow pea, cowpea, black|green|bengal|red|horse? gram, chana, tur, toor, arhar, moong,
        mung, urad, masoor, dal, guar, alfalfa, moongfali
    """,
    f"crop=vegetables {_FIELD}": """
        vegetable, veggies, veg, tomato, potato, onion, cabbage, cauliflower, brinjal, eggplant,
        okra, bhindi, chilli, chili, pepper, lettuce, spinach, carrot, cucumber, squash, pumpkin, gourd,
        garlic, kale, zucchini, broccoli, melon, watermelon
    """,
    f"crop=other {_FIELD}": """
        cotton, sugarcane, sugar cane|beet, cane, mustard, canola, rapeseed, sunflower, tobacco, jute, sesame, turmeric,
        ginger, cumin, castor, oilseed, cassava, tapioca, hemp, flax, quinoa, safflower, fodder, marigold, hops
    """,
    "crop=fruit land_use=orchard hint": """
        fruit, mango, apple, citrus, orange, lemon, banana, guava, pomegranate, papaya, coconut, cashew,
        almond, walnut, pecan, pistachio, peach, pear, cherry, plum, apricot, grape, olive, avocado, litchi, lychee,
        sapota, chikoo, amla, arecanut, areca, nut, blueberry, berry, date palm, jackfruit, hazelnut, kinnow, mosambi,
        fig, tropical fruit
    """,
    "crop=coffee land_use=orchard hint": "coffee, cocoa, cacao",
    "crop=other land_use=orchard hint": "tea, oil palm, palm oil, cardamom, mulberry",
}
