"""What people call each practice. Saying that one is in use can settle a fact too."""

PRACTICES = {
    "#agroforestry": "agroforestry, agro forestry, silvopasture, shade trees, food forest",
    "#agroforestry cropped": "alley cropping, trees among|between|with crops",
    "#agroforestry #forest_restoration": "plant|planting|add|adding some|more|native? trees, tree planting",
    "#biochar": "biochar, bio char",
    "#contamination_care": """
        phytoremediation, bioremediation, remediation, decontaminate, decontamination, contamination care
    """,
    "#cover_crops": "cover crop|cropping, covercrop, green manure|manuring, dhaincha, sunn hemp, clover, vetch",
    "#crop_rotation -monoculture cropped": "crop rotation, rotate|rotating my|the|our? crops",
    "#crop_rotation -monoculture everyday": "rotation, rotate, rotated, rotating",
    "#erosion_control": """
        erosion control, control|stop|prevent|reduce|stopping|controlling soil? erosion, terracing, vetiver,
        grass strip, contour farming|bund|bunding|ploughing|planting|trench, bund, bunding
    """,
    "#fire_management": "fire management|break, firebreak, prescribed|controlled burn|burning|fire",
    "#forest_management": "forest management|thinning, selective|impact logging, coppicing",
    "#forest_restoration": """
        forest restoration, reforestation, reforest, afforestation, natural regeneration, miyawaki,
        restore|restoring|regrow|replant|plant the|a|my? forest
    """,
    "#grassland_restoration": "grassland|prairie restoration, restore|restoring the|a? grassland|prairie, reseeding",
    "#grazing_management": """
        grazing management|plan, rotational|managed|mob|holistic|controlled|adaptive grazing, stocking rate, destocking
    """,
    "#habitat_corridors": "habitat|wildlife corridor, hedgerow, living|live fence",
    "#habitat_protection": "habitat protection|conservation, protect|protecting the? habitat, conservation easement",
    "#intercropping -monoculture cropped": """
        intercropping, intercrop, intercropped, inter|mixed|strip cropping, inter crop, companion planting
    """,
    "#invasive_control": "invasive|weed control|removal, remove|control|removing|controlling invasives|lantana|kudzu",
    "#irrigation_management +irrigated": "drip|micro|sprinkler|deficit irrigation, drip system|line, on|use|have drip",
    "#irrigation_management": "irrigation management|scheduling, alternate wetting and drying, awd",
    "#irrigation_management +irrigated everyday": "drip",
    "#lawn_care": "lawn care, mowing, mow, no mow",
    "#liming": "liming, agricultural|garden lime, add|adding|apply|applying|spread|use lime, dolomite",
    "#liming everyday": "lime",
    "#mulching": "mulch, mulching, mulched",
    "#nutrient_management": "nutrient|fertiliser management, micro dosing, microdosing fertiliser, biofertiliser",
    "#organic_amendments": """
        compost, composting, manure, vermicompost, fym, farmyard manure, organic amendment|fertiliser, gobar, jeevamrut,
        jeevamrutha, soil amendment
    """,
    "#pest_management": "integrated? pest management|control, ipm, biological control, biocontrol, neem oil|spray",
    "#pollinator_habitat": """
        pollinator habitat|strip|garden, flower|wildflower|prairie strip, field margin, bee hotel,
        attract|attracting more? bees|pollinators|butterflies
    """,
    "#reduced_tillage -tillage": "no|zero till|tillage|dig, notill, direct seeding|drilling, happy seeder",
    "#reduced_tillage": "reduced|minimum|conservation|strip|min|low till|tillage, conservation agriculture",
    "#riparian_buffer": "riparian buffer|strip|zone?, buffer|filter strip, stream buffer",
    "#salinity_management": "salinity management, gypsum, leach|leaching the? salts",
    "#water_harvesting": """
        water|rainwater|rain harvesting, rain water harvesting, harvest|harvesting|collect rainwater|rain, farm pond,
        check dam, swale, zai, percolation tank|pit, rain barrel|garden, johad, water conservation
    """,
    "#wetland_restoration": "wetland|peatland restoration, rewetting, rewet, restore|restoring the|a? wetland",
    "#windbreaks": "windbreak, wind break, shelterbelt, shelter belt",
}
