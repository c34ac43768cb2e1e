"""Reads one change to a search's conditions from the form that was posted."""

from typing import Any

from django.http import QueryDict

from reading.inputs import InputError, clean_text, printable
from reading.units import as_typed
from recommendations import plant_names
from recommendations.domain.request import NOBODY, read_condition, read_conditions
from recommendations.domain.understanding.reading import understand
from species.domain.conditions import CHOICES, FIGURES, Condition, Source, condition_json
from species.services import MAX_NAME_CHARACTERS

Json = dict[str, Any]


def edited(reply: Json, data: QueryDict, units: str) -> tuple[Condition, ...]:
    """The garden's conditions are left out: they are added to every search, and no post can change them."""
    try:
        conditions = _edited(reply, data, units)
        return read_conditions([each for each in conditions if each.get("source") != Source.GARDEN])
    except ValueError as error:
        raise InputError(str(error)) from None


def _edited(reply: Json, data: QueryDict, units: str) -> list[Json]:
    conditions = list(reply["understood"].get("conditions", []))
    if "relax" in data:
        offers = reply.get("relaxations", [])
        return list(offers[_index(data, "relax", offers)]["conditions"])
    if "who" in data:
        if not (users := data.getlist("used_by")):
            raise ValueError("Tick everyone who uses the garden, or “None of these”.")
        guard = {"kind": "toxicity", "value": [who for who in users if who != NOBODY]}
        return _with_added(conditions, condition_json(read_condition(guard))) if guard["value"] else conditions
    if "why_not" in data:
        return [*(each for each in conditions if each["kind"] != "plant"), _named(str(data["why_not"]))]
    if "add" in data:
        kind, _, option = str(data["add"]).partition(":")
        return _with_added(conditions, condition_json(read_condition({"kind": kind, "value": option})))

    index = _index(data, "remove" if "remove" in data else "change", conditions)
    old = conditions.pop(index)
    if old["source"] == Source.GARDEN:
        raise ValueError("That condition comes from the garden. Edit the garden to change it.")
    if "change" in data:
        value: object = data.getlist("value")
        if figure := FIGURES.get(old["kind"]):
            typed = data.get("value", "").strip()
            value = as_typed(units, typed, figure.unit) if figure.unit else typed
        conditions.insert(index, {"kind": old["kind"], "value": value, "need": data.get("need") != "no"})
    return conditions


def _with_added(conditions: list[Json], added: Json) -> list[Json]:
    """“Evergreen” takes the place of “deciduous”, “white” widens “red”, and “for birds” stands beside “for bees”."""
    kind, choice = added["kind"], CHOICES.get(added["kind"])
    if kind in ("use", "wildlife") or (choice and choice.needs_all):
        return [*(each for each in conditions if (each["kind"], each["value"]) != (kind, added["value"])), added]
    if choice and choice.is_multiple:
        earlier = (v for each in conditions if each["kind"] == kind and each["need"] for v in each["value"])
        added["value"] = [*earlier, *added["value"]]
    return [*(each for each in conditions if each["kind"] != kind), added]


def _index(data: QueryDict, name: str, among: list[Json]) -> int:
    if str(data.get(name)) not in map(str, range(len(among))):
        raise ValueError("That is not part of this search. Reload the page and try again.")
    return int(str(data[name]))


def _named(typed: str) -> Json:
    name = clean_text(typed, "plant's name", MAX_NAME_CHARACTERS)
    names = plant_names.current()
    found = (each for text in (name, f"why not {name}") for each in understand(text, names).conditions)
    if not (plant := next((each for each in found if each.kind == "plant"), None)):
        raise ValueError(f"The catalogue has no plant called “{printable(name)}”. Try its botanical name.")
    return {"kind": "plant", "value": plant.values, "name": plant.name, "words": name}
