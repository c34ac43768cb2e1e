"""Gives most of Schemathesis's requests real ids, places and revisions, so that they get past the first check.

docs/architecture.md has the command. It runs in Schemathesis's own environment, and changes the token's account.
"""

import os
import random
from functools import cache

import requests
import schemathesis

SHARE_MADE_REAL = 0.85
PLACES = ("Pune", "Leh", "43215", "Phoenix", "-33.9, 151.2")
WORDS = {"goal": "tomatoes and basil", "preset": "", "species": "neem", "slug": "ocimum-basilicum", "zone": "7a"}
WORDS |= {"planted_on": "2026-07-01", "native": "IN-RJ"}
# These routes have rules that join several fields, which a schema cannot state.
PLAIN_SEARCH = {"garden": None, "site": {"place": "Pune"}, "conditions": None, "garden_conditions": []}
SURE_TO_PASS = {
    "recommend": PLAIN_SEARCH,
    "history": PLAIN_SEARCH,
    "layout": {"goal": WORDS["goal"], "preset": "", "width_ft": 3, "length_ft": 5, "season": None},
}

chance = random.Random(0)
session = requests.Session()
session.headers["Authorization"] = f"Bearer {os.environ['TOKEN']}"


@cache
def rows(root):
    """An id for each kind of row, by the first part of its path."""

    def make(path, **body):
        response = session.post(f"{root}/{path}", json=body, timeout=60)
        response.raise_for_status()
        return response.json()

    garden = make("gardens", name="Fuzzed", place="Pune")["id"]
    saved = make(f"gardens/{garden}/saved-plants", slug="cassia-fistula")["id"]
    bed = make(f"gardens/{garden}/beds", width_ft=4, length_ft=4)
    return {
        "gardens": garden,
        "saved-plants": saved,
        "plantings": make(f"saved-plants/{saved}/plantings", planted_on="2026-07-01", planted=9)["id"],
        "beds": bed["id"],
        "plans": bed["current_plan"],
        "history": make("history", garden=garden, query="a tree")["id"],
        "conversations": make("conversations", garden=garden)["id"],
        "species": "cassia-fistula",
    }


def root_of(case):
    return case.operation.schema.get_base_url().rstrip("/") + "/api/v1"


def make_real(fields, ids):
    real = {**WORDS, "garden": ids["gardens"], "copy_of": ids["plans"], "place": chance.choice(PLACES)}
    fields.update({name: real[name] for name in real if fields.get(name) and chance.random() < SHARE_MADE_REAL})
    if fields.get("garden"):
        fields.pop("site", None)
    if isinstance(site := fields.get("site"), dict):
        fields["site"] = {**site, "lat": None, "lon": None, "zone": None, "date": None, "place": real["place"]}
    for each in fields["placements"] if isinstance(fields.get("placements"), list) else ():
        if isinstance(each, dict):
            make_real(each, ids)


@schemathesis.hook
def before_call(context, case, kwargs):
    if chance.random() > SHARE_MADE_REAL:
        return
    root = root_of(case)
    ids = rows(root)
    case.path_parameters = dict.fromkeys(case.path_parameters or (), ids.get(case.path.split("/")[3]))
    for fields in (case.query, case.body):
        if isinstance(fields, dict):
            make_real(fields, ids)
    if isinstance(case.body, dict) and chance.random() < 0.5:
        case.body |= SURE_TO_PASS.get(case.path.removeprefix("/api/v1/"), {})
    if isinstance(case.body, dict) and "revision" in case.body:
        case.body["revision"] = session.get(f"{root}/plans/{ids['plans']}", timeout=60).json()["revision"]


@schemathesis.hook
def after_call(context, case, response):
    # An account holds only so many gardens.
    if response.status_code == 201 and case.path.endswith("/gardens"):
        session.delete(f"{root_of(case)}/gardens/{response.json()['id']}", timeout=60)
    if response.status_code == 204:
        session.delete(f"{root_of(case)}/gardens/{rows(root_of(case))['gardens']}", timeout=60)
        rows.cache_clear()
