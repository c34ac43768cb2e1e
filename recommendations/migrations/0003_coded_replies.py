"""Brings saved searches from `reply_format` 1 to 2: the same JSON, with `codes`, and with every field present."""

import re
from typing import Any

from django.db import migrations, models

from common.migrations._sentences import Json, add_codes, kept, verbatim

BATCH = 200
WEATHER_CREDIT = (
    "Weather data by Open-Meteo.com (https://open-meteo.com/), under CC BY 4.0 "
    "(https://creativecommons.org/licenses/by/4.0/), summed and averaged by us."
)
UNCHECKED = "This search was made before we read other conditions. Run it again to have them checked."
HABIT_CODES = {
    "It has thorns.": "hazard.thorns",
    "Its roots are aggressive: keep it away from walls, drains and paving.": "hazard.roots",
    "It spreads beyond where it is planted.": "hazard.spreading",
    "It drops messy fruit or litter.": "hazard.messy",
}
ONE = "(?:people|cats|dogs|horses|livestock)"
WHO = f"({ONE}(?:(?:, {ONE})* and {ONE})?)"


def fill(stored: Json, **missing: Any) -> None:
    stored.update(missing | stored)


def upgrade_request(request: Json) -> None:
    fill(request, used_by=[], garden_conditions=[])
    fill(request["site"], is_wet=False, is_salty=False)


def upgrade_reply(reply: Json) -> None:
    fill(reply, urgent=None, asks_for=None, named=[], removed=[], relaxations=[])
    fill(reply["method"], encoded_words="")
    add_codes(reply, "urgent", "message", "notice")
    upgrade_understood(reply["understood"])
    upgrade_site(reply["site"], {each["kind"] for each in reply["understood"]["conditions"] if each["need"]})
    for plant in reply["results"]:
        upgrade_result(plant)
    for plant in reply["named"]:
        add_codes(plant, "text", "reasons")
    for removal in reply["removed"]:
        add_codes(removal, "cause")
    for offer in reply["relaxations"]:
        add_codes(offer, "text")
        for condition in offer["conditions"]:
            add_codes(condition, "label")


def upgrade_understood(understood: Json) -> None:
    if "conditions" not in understood:
        forms = understood["forms"]
        label = " or ".join(forms).capitalize()
        chip = {"kind": "form", "value": forms, "need": True, "label": label, "words": "", "source": "question"}
        fill(understood, conditions=[chip] if forms else [], notes=[UNCHECKED])
    fill(understood, excluded_forms=[], unchecked=[], unknown_names=[], unread=[], notes=[])
    for condition in understood["conditions"]:
        add_codes(condition, "label")
    if understood["notes"]:
        # They quote the gardener, whose figures are never converted.
        understood["codes"] = {"notes": [*map(verbatim, understood["notes"])]}


def upgrade_site(site: Json, needs: set[str]) -> None:
    is_from_archive = "archive" in site["rain_source"] or "archive" in site["winter_low_source"]
    is_credited = site["weather"] or site["last_year_rain_mm"] is not None or is_from_archive
    fill(site, is_wet="wetness" in needs, is_salty="salt" in needs, zone_source="estimate", zone_credit=None)
    fill(site, weather_credit=WEATHER_CREDIT if is_credited else None)
    add_codes(site, "zone_credit", "weather_credit", "notes")


def upgrade_result(plant: Json) -> None:
    fill(plant, lifespan="unknown", water_demand="unknown", stress_test=None, adjustment=0.0)
    fill(plant, soils=[], uses=[], wildlife=[], fruiting_months=[], wishes_met=[], wishes_missed=[])
    fill(plant, tolerance=dict.fromkeys(("drought", "waterlogging", "salt"), "unknown"))

    def caution(sentence: str) -> Json:
        return hazard(sentence) if sentence in plant["hazards"] else kept(sentence)

    coded = {"reasons": kept, "cautions": caution, "hazards": hazard, "wishes_met": wish, "wishes_missed": wish}
    plant["codes"] = {name: [*map(code, plant[name])] for name, code in coded.items() if plant[name]}
    if plant["stress_test"]:
        add_codes(plant["stress_test"], "text")


def hazard(sentence: str) -> Json:
    """With its own code and values, by which a card leaves some out, and a search that is run again finds new ones."""
    if found := re.fullmatch(rf"Toxic to {WHO}: (.*) \((mild|moderate|severe)\)\.", sentence, re.S):
        params = {"who": whom(found[1]), "parts": kept(found[2], "prose"), "how": term(found[3])}
        return {"code": "hazard.toxic_graded", "template": "Toxic to {who}: {parts} ({how}).", "params": params}
    if found := re.fullmatch(rf"Toxic to {WHO}: (.*)\.", sentence, re.S):
        params = {"who": whom(found[1]), "parts": kept(found[2], "prose")}
        return {"code": "hazard.toxic", "template": "Toxic to {who}: {parts}.", "params": params}
    if found := re.fullmatch(rf"Toxicity to {WHO} is unknown\.", sentence):
        params = {"who": whom(found[1])}
        return {"code": "hazard.unknown", "template": "Toxicity to {who} is unknown.", "params": params}
    if sentence in HABIT_CODES:
        return kept(sentence, HABIT_CODES[sentence])
    return {"code": "hazard.note", "template": "{note}", "params": {"note": kept(sentence, "prose")}}


def whom(words: str) -> Json:
    return {"items": [*map(term, re.split(", | and ", words))], "joiner": "and"}


def term(word: str) -> Json:
    return kept(word, f"term.{word}")


def wish(label: str) -> Json:
    """A card also shows it inside a sentence."""
    return kept(label[0].lower() + label[1:]) | {"is_capitalised": True}


def upgrade(apps: Any, schema_editor: Any) -> None:
    searches = apps.get_model("recommendations", "Search").objects
    columns = ["request", "reply", "comparison", "reply_format"]
    for search in searches.filter(reply_format=1).order_by().only(*columns).iterator(BATCH):
        upgrade_request(search.request)
        upgrade_reply(search.reply)
        if search.comparison:
            add_codes(search.comparison, "changes")
        search.reply_format = 2
        search.save(update_fields=columns)


class Migration(migrations.Migration):
    dependencies = [("recommendations", "0002_search_garden")]

    operations = [
        migrations.AlterField("search", "reply_format", models.PositiveSmallIntegerField(default=2)),
        migrations.RunPython(upgrade, migrations.RunPython.noop),
    ]
