"""The closed lists that relationships are filed under. Programs rely on these values, so they are only added to."""

from enum import StrEnum
from typing import Self

from wording.messages import marked


class Worded(StrEnum):
    """Each member is its value, and then the template of its name."""

    words: str

    def __new__(cls, value: str, words: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_, member.words = value, words
        return member


class Practice(Worded):
    AGROFORESTRY = "agroforestry", marked("agroforestry")
    BIOCHAR = "biochar", marked("biochar")
    CONTAMINATION_CARE = "contamination_care", marked("contamination care")
    COVER_CROPS = "cover_crops", marked("cover crops")
    CROP_ROTATION = "crop_rotation", marked("crop rotation")
    EROSION_CONTROL = "erosion_control", marked("erosion control")
    FIRE_MANAGEMENT = "fire_management", marked("fire management")
    FOREST_MANAGEMENT = "forest_management", marked("forest management")
    FOREST_RESTORATION = "forest_restoration", marked("forest restoration")
    GRASSLAND_RESTORATION = "grassland_restoration", marked("grassland restoration")
    GRAZING_MANAGEMENT = "grazing_management", marked("grazing management")
    HABITAT_CORRIDORS = "habitat_corridors", marked("habitat corridors")
    HABITAT_PROTECTION = "habitat_protection", marked("habitat protection")
    INTERCROPPING = "intercropping", marked("intercropping")
    INVASIVE_CONTROL = "invasive_control", marked("invasive control")
    IRRIGATION_MANAGEMENT = "irrigation_management", marked("irrigation management")
    LAWN_CARE = "lawn_care", marked("lawn care")
    LIMING = "liming", marked("liming")
    MULCHING = "mulching", marked("mulching")
    NUTRIENT_MANAGEMENT = "nutrient_management", marked("nutrient management")
    ORGANIC_AMENDMENTS = "organic_amendments", marked("organic amendments")
    PEST_MANAGEMENT = "pest_management", marked("pest management")
    POLLINATOR_HABITAT = "pollinator_habitat", marked("pollinator habitat")
    REDUCED_TILLAGE = "reduced_tillage", marked("reduced tillage")
    RIPARIAN_BUFFER = "riparian_buffer", marked("riparian buffer")
    SALINITY_MANAGEMENT = "salinity_management", marked("salinity management")
    WATER_HARVESTING = "water_harvesting", marked("water harvesting")
    WETLAND_RESTORATION = "wetland_restoration", marked("wetland restoration")
    WINDBREAKS = "windbreaks", marked("windbreaks")


class Theme(StrEnum):
    SOIL_HEALTH = "soil_health"
    LAND_USE = "land_use"
    BIODIVERSITY = "biodiversity"
    CLIMATE_AND_WATER = "climate_and_water"
    HUMAN_IMPACT = "human_impact"
