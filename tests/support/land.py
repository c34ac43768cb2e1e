"""Land to advise on, and a small body of knowledge whose right answers are plain."""

from functools import cache

from advisor.domain.facts import Land
from advisor.domain.knowledge import Document, Finding, Knowledge, Metric, Relationship
from advisor.domain.knowledge_files import read_knowledge
from hosting.config import CODE_DIR

WHEAT = "soil organic carbon is 0.3%, rainfall is low, monoculture wheat, semi-arid"


@cache
def shipped():
    return read_knowledge(CODE_DIR / "fixtures" / "advisor")


def land(**facts):
    return Land().changed(facts)


def relationship(key="one", **fields):
    usual = {
        "practice": "mulching",
        "theme": "soil_health",
        "title": key,
        "when": "land_use == cropland",
        "action": f"Spread {key} on 10% of the field.",
        "mechanism": "It shades the soil.",
        "moves": ["water"],
        "effect": "Soil held 20% more water.",
        "finding": "trial",
        "studied": "dry fields",
        "studied_when": "rainfall == low",
        "trade_off": "It takes work.",
        "limits": [{"when": "waterlogging", "text": "Not on wet ground."}],
    }
    return Relationship(key=key, **usual | fields)


def knowledge(*relationships):
    problems = {"water": "dry_soil", "life": "soil_carbon == low", "birds": "biodiversity_loss", "soil": "erosion"}
    text = "With 10% of the field covered, soil held 20% more water."
    kinds = {"trial": "experiment", "pooled": "meta_analysis", "note": "guidance"}
    return Knowledge(
        {"paper": Document(key="paper", short_name="A paper", citation="A made-up paper")},
        {
            key: Finding(key=key, document="paper", page=1, evidence=kind, text=text, read_in="all of it")
            for key, kind in kinds.items()
        },
        {
            key: Metric(key=key, name=key, improved=f"more {key}", problem_when=when, problem=key, measure="Count.")
            for key, when in problems.items()
        },
        {each.key: each for each in relationships},
    )
