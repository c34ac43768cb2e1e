"""Figures, with their units and ranges. test_land_wordings.py has the notation."""

# ruff: noqa: E501

import pytest

from tests.domain.test_land_wordings import cases, check

WORDINGS = r"""
my soil health card says OC 0.42 and pH 8.1 | carbon=0.42 ph=8.1
Arabica coffee estate in Chikmagalur, steep slopes, 2200 mm rain, pH 5.2 | use=orchard crop=coffee +sloping mm=2200 ph=5.2
Soil carbon: low\nRainfall: 550 mm\nLand use: groundnut\nRegion: semi-arid | carbon_rating=low mm=550 use=cropland crop=legume region=semi_arid
orgnic carbon 0.6, rainfal is hgh, tropicl | carbon=0.6 rain=high region=tropical
Drained peat bog, organic carbon 38% | +peat use=wetland carbon=38
Rain is erratic, about 650-700mm, mostly in Jul-Sep | mm=675
pH came back at 5.4, should I add lime? | ph=5.4 #liming
Degraded forest, high rainfall, tropical, SOC 0.9% | use=degraded_forest rain=high region=tropical carbon=0.9
My land is a glacier. Cold region, low rainfall, carbon 0.1% | use=other region=cold rain=low carbon=0.1
carbon is 0.3, sorry 0.8 | carbon=0.8
carbon 0.3%, no wait, 0.8% | carbon=0.8
SOC: 0,3 | carbon=0.3
OC-0.45 | carbon=0.45
SOC=0.3%; rain=low; use=wheat; region=semi-arid | carbon=0.3 rain=low use=cropland crop=cereal region=semi_arid
{"soil_organic_carbon_pct": 0.3, "rainfall": "low", "land_use": "monoculture wheat", "region_type": "semi_arid"} | carbon=0.3 rain=low use=cropland crop=cereal +monoculture region=semi_arid
- **Carbon:** 0.3%\n- **Rainfall (inches):** 30\n- pH 6.5 | carbon=0.3 mm=762 ph=6.5
0.3% organic carbon 600mm rain pH 7 | carbon=0.3 mm=600 ph=7
Organic carbon is low (0.3%) | carbon=0.3
organic carbon 150%, low rainfall | DOUBT rain=low
soil pH 19 | DOUBT
organic carbon is -0.3% | DOUBT
What should I do? My soil has 0.3% carbon | carbon=0.3
Can you help, rainfall is low and carbon is 0.3% | rain=low carbon=0.3
I need help with a wheat farm with 0.3% organic carbon | use=cropland crop=cereal carbon=0.3
I want advice for monoculture wheat, semi-arid, low rainfall, 0.3% SOC | use=cropland crop=cereal +monoculture region=semi_arid rain=low carbon=0.3
The organic carbon of my 5 acre farm is 0.6 | carbon=0.6
Organic carbon at 15 cm depth is 0.6% | carbon=0.6
Soil test in 2023 showed organic carbon of 0.55% | carbon=0.55
Temperate grassland, moderate rainfall, carbon 2.5% | region=temperate use=grassland +native_grassland rain=moderate carbon=2.5
Urban garden, temperate, moderate rain, SOC 2% | use=garden region=temperate rain=moderate carbon=2
The soil has 0.3 percent organic carbon. We get little rain. I grow only wheat. It's semi-arid. | carbon=0.3 rain=low use=cropland crop=cereal region=semi_arid +monoculture
SOC 0.3, rainfall 400mm, wheat monoculture, semiarid | carbon=0.3 mm=400 use=cropland crop=cereal +monoculture region=semi_arid
Organic carbon of about 1.2 per cent, annual precipitation of 900 millimetres | carbon=1.2 mm=900
Rainfall is 1.200 mm and carbon 1,25 % | mm=1200 carbon=1.25
annual rainfall 2 metres | mm=2000
rainfall is around 45 inches and pH is 5.5-6.5 | mm=1143 ph=6
pH is 6.5 and carbon 0.4 | ph=6.5 carbon=0.4
pH 6.5, 0.4% carbon, 700 mm | ph=6.5 carbon=0.4 mm=700
carbon 0.4 pH 6.5 | carbon=0.4 ph=6.5
carbon and pH are 0.4 and 6.5 respectively | carbon=0.4 ph=6.5
6.5 pH 0.4% OC | ph=6.5 carbon=0.4
N 210 kg/ha, P 12 kg/ha, K 300 kg/ha, OC 0.38%, pH 7.9, EC 0.4 | carbon=0.38 ph=7.9
OC (%) 0.52 | carbon=0.52
Organic Carbon (OC): 0.61 % | carbon=0.61
Organic carbon (g/kg): 6 | carbon=0.6
soil is 40% clay with 1% organic carbon | carbon=1
organic carbon fell from 1.2% to 0.6% | carbon=0.6
organic carbon is 0.4% and I want to raise it to 1% | carbon=0.4
organic carbon is 0.4%, my neighbour's is 1.5% | carbon=0.4
organic matter is 3% and organic carbon is 1.5% | carbon=1.5
organic carbon 1.5%, organic matter 3% | carbon=1.5
Thanks, and the pH is 5 | ph=5
Hi! I've got a 12-acre former tobacco farm in North Carolina. Red clay, pretty compacted, and the creek floods every spring. Last soil test showed 1.9% OM and pH 5.6. We get roughly 46 inches. Right now it's just hay. | +compaction +stream +waterlogging carbon=1.1 ph=5.6 mm=1168 use=pasture texture=clay
Soil organic carbon 0.9%, moderate rainfall, apple orchard, temperate | carbon=0.9 rain=moderate use=orchard crop=fruit region=temperate
Degraded grassland in a semi-arid region, moderate rainfall, 0.6% carbon | use=grassland +native_grassland region=semi_arid rain=moderate carbon=0.6
Drained wetland used for maize, organic carbon 4% | use=cropland crop=cereal carbon=4
My land is an open-pit mine in an arid region, low rainfall, organic carbon 0.1% | use=other region=arid rain=low carbon=0.1
My land is a ship-breaking operation in an arid region, low rainfall, carbon 0.2% | use=other region=arid rain=low carbon=0.2
Carbon? 0.3 | carbon=0.3
We farm 640 acres of winter wheat in western Kansas, dryland, and get maybe 18 inches in a good year | use=cropland crop=cereal region=semi_arid mm=457
Organic carbon in my soil is around 0.45 percent and the yearly rainfall is close to 650 mm | carbon=0.45 mm=650
The lab put my organic carbon at 0.7% | carbon=0.7
It's an old apple orchard in a temperate area with decent rainfall and 2.1% soil carbon | use=orchard crop=fruit region=temperate rain=moderate carbon=2.1
My soil's organic carbon's 0.4 | carbon=0.4
The soil is acidic, pH around 4.8 | ph=4.8
carbon's at 1.1% and we get a ton of rain | carbon=1.1 rain=high
Soil carbon content: 0.9 percent. Precipitation: moderate. Use: grazing. Climate: temperate. | carbon=0.9 rain=moderate use=pasture region=temperate
1) 0.4%\n2) low\n3) maize\n4) semi-arid | carbon=0.4 rain=low use=cropland crop=cereal region=semi_arid
advised | the region isn't arid | DOUBT
clay soil 0.4% carbon | texture=clay carbon=0.4
?carbon | 4% but thats organic matter | carbon=2.32
?carbon | 0.4, I don't know the organic matter | carbon=0.4
?rain | 2000 | mm=2000
?rain | 20 in to 25 in | mm=572
?rain | between six hundred and eight hundred | mm=700
?rain | 800ish mm | mm=800
?rain | aath sau mm barish hoti hai | mm=800
?rain | 1.2.3 | DOUBT
?carbon | three quarters of a percent | carbon=0.75
?carbon | 3 g/kg to 5 g/kg | carbon=0.4
?carbon | OC.8 | carbon=0.8
{"soil_organic_carbon_pct": "0.3", "rainfall": "about 600"} | carbon=0.3 mm=600
mitti me carbon ek samasya hai | LAND
बारिश के बाद दो हफ्ते तक खेत में पानी भरा रहता है | +waterlogging
carbon=0.3 <carbon ?rain | 0.8 | DOUBT
"""


@pytest.mark.parametrize(("context", "message", "expected"), cases(WORDINGS))
def test_wording(context, message, expected):
    check(context, message, expected)
