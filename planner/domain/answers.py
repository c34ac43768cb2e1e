"""Answers questions about a bed from the data alone. It only reads the plan."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations, islice

from climate.domain.site import ZONE_SOURCES
from planner.domain import hazards
from planner.domain.grid import CLEAR_CELLS, by_plant, cells_around, place
from planner.domain.pairs import Pair, Relation
from planner.domain.periods import coming_periods
from planner.domain.plants import NATIVE, BedPlant
from planner.domain.questions import Question
from planner.domain.review import CONFLICT_WEIGHT, Finding, Kind, review
from planner.domain.schedule import lines_of, missed_in_words, successions
from planner.domain.setting import Setting
from planner.domain.topics import Topic
from reading.units import text_in
from recommendations.domain.understanding.eaten import whom_to_call
from recommendations.domain.understanding.language import could_not_read, unread_in
from recommendations.domain.understanding.users import users_in
from species.domain.explanations import listed
from species.domain.sowing import dates_in_words, day_in_words
from wording.units import FOOT_M

MOST_LISTED = 6
WHAT_WE_ANSWER = (
    "I can tell you why a warning shows, what fits a gap, when to sow and harvest, how far apart to plant, "
    "what grows well together, and what can follow a crop."
)
NAME_A_PLANT = "Name a plant, or put some in the bed."
OFF_TOPIC = f"I keep to this bed, gardening and our plants. {WHAT_WE_ANSWER}"


def answer(question: Question) -> str | None:
    """None for an open question, and for one about a plant that we do not know, unless it is about harm."""
    if Topic.POISONING in question.topics:
        return "\n".join(_poisoning(question))
    lines = [line for topic in question.topics for line in _on(topic, question)]
    if question.unknown and Topic.HAZARDS in question.topics:
        lines.insert(0, f"{_not_known(question)} {hazards.NO_ALL_CLEAR}")
    elif question.unknown and question.named and lines:
        lines.append(_not_known(question))
    return "\n".join(dict.fromkeys(lines)) or None


def without_a_model(question: Question) -> str:
    """For what `answer` leaves: what the catalogue says of any plant that it names."""
    # Growing notes would read as an all-clear to someone who has spoken of a child or an animal.
    if question.subjects and users_in(question.text):
        return answer(replace(question, topics=[Topic.HAZARDS])) or WHAT_WE_ANSWER
    notes = [
        text_in(question.units, line)
        for plant in question.named[:MOST_LISTED]
        for line in (f"{plant.name}: {plant.entry.propagation} {plant.entry.first_year_care}", hazards.record_of(plant))
    ]
    if notes:
        lead = "I cannot answer that from our data. This is what the catalogue says."
    elif unread := unread_in(question.text, (), ()):
        lead = could_not_read(unread)
    else:
        lead = _not_known(question) if question.topics and question.unknown else "I cannot answer that."
    return "\n".join([lead, *notes, WHAT_WE_ANSWER])


def _not_known(question: Question) -> str:
    unknown = question.unknown[:MOST_LISTED]
    alike = dict.fromkeys(plant.name for subject in unknown for plant in subject.alike)
    hint = f" If you mean {listed(alike, 'or')}, ask by that name." if alike else ""
    return f"I know no plant called {listed((f'“{subject.words}”' for subject in unknown), 'or')}.{hint}"


def _on(topic: Topic, question: Question) -> list[str]:
    """The bed's plants never stand in for one that we do not know, or that no bed can hold."""
    is_open = topic in (Topic.GAPS, Topic.IN_SEASON) and re.match(r"(?:what|which) (?!month|time|date)", question.text)
    if topic in _OF_NO_PLANT or not question.subjects or (is_open and not question.named):
        return _ANSWERS[topic](question)
    if topic in _OF_ANY_PLANT:
        return _ANSWERS[topic](question) if question.named else []
    palette = question.setting.plants
    lines = [
        f"{plant.name} is neither a crop nor a small native here, so it has no place in a bed's plan. "
        "Its page in the catalogue says whether to plant it, and when."
        for plant in question.named
        if plant.slug not in palette
    ]
    own = [each for each in question.subjects if each.plants and each.plants[0].slug in palette]
    # What one of a pair goes with says nothing of the other.
    is_half = topic == Topic.COMPANY and len(own) == 1 < len(question.subjects)
    if is_half:
        lines.append(f"Our guide has nothing for or against that with {own[0].plants[0].name}.")
    return [*(_ANSWERS[topic](replace(question, subjects=own)) if own and not is_half else ()), *lines]


def _cited(pair: Pair) -> str:
    return f"({pair.grade.capitalize()}. Source: {pair.source.citation}.)"


def _told(finding: Finding) -> str:
    return f"{finding.text} {_cited(finding.pair)}" if finding.pair else finding.text


def _warnings(question: Question) -> list[str]:
    slugs = {plant.slug for plant in question.named}
    found = review(question.placements, question.setting).warnings
    found = [each for each in found if not slugs or slugs.intersection(each.plants)]
    lines = [_told(each) for each in found]
    lines += [f"{plant.name}: {mark.text}" for plant in question.plants for mark in question.setting.marks(plant)]
    if any(each.kind == Kind.CONFLICT for each in found):
        lines.append(f"The warning goes once there are {CLEAR_CELLS} clear cells between them.")
    if "shad" in question.text and not any(each.kind == Kind.SHADE for each in found):
        lines.insert(0, "As the bed is laid out, none of these shades a plant that wants full sun.")
    about = f"on {listed(plant.name for plant in question.named)}" if slugs else "in this bed"
    return lines or [f"There is no warning {about}."]


def _score(question: Question) -> list[str]:
    found = review(question.placements, question.setting)
    return [
        f"The Fit Score is {found.fit_score}: 100 × (touching + 1) ÷ (touching + {CONFLICT_WEIGHT} × conflicts + 2), "
        f"where companions touch {found.adjacencies} times and there are {found.conflicts} conflicts. "
        "To raise it, set companions side by side and move antagonists apart."
    ]


def _gaps(question: Question) -> list[str]:
    setting, ground, pairs = question.setting, question.setting.ground, question.setting.pairs
    owner = {cell: each.plant for each in question.placements for cell in each.cells}
    free = [(x, y) for y in range(ground.length) for x in range(ground.width) if (x, y) not in owner]
    if not free:
        return ["The bed is full. Ask what can follow a crop, or remove a plant and ask again."]
    lines, fitting = [], []
    for plant in question.named or [p for p in setting.plants.values() if p.kind != NATIVE and setting.suits(p)]:
        spots = []
        for spot in (place(plant, x, y) for x, y in free):
            if ground.holds(spot) and not any(cell in owner for cell in spot.cells):
                if any(pairs.are_antagonists(plant.slug, owner.get(c, "")) for c in cells_around(spot, CLEAR_CELLS)):
                    continue
                near = {owner.get(cell, "") for cell in cells_around(spot, 1)}
                spots.append((sorted(slug for slug in near if pairs.are_companions(plant.slug, slug)), spot))
                # An empty plot has a thousand spots, and all alike.
                if len(spots) > 50:
                    break
        if spots:
            fitting.append((plant, *max(spots, key=lambda each: len(each[0]))))
        elif question.named:
            side = plant.side_ft
            lines.append(f"{plant.name} needs {side} × {side} ft clear of its antagonists, and no gap has that.")
    fitting.sort(key=lambda each: (-len(each[1]), each[0].slug not in question.staples, each[0].name))
    names = {each.plant: each.name for each in question.placements}
    for plant, friends, spot in fitting[:MOST_LISTED]:
        beside = (
            f", beside its companion{'s' * (len(friends) > 1)} {listed(map(names.__getitem__, friends))}"
            if friends
            else ""
        )
        cautions = "".join(f" {mark.text}" for mark in setting.marks(plant))
        lines.append(f"{plant.name} fits at column {spot.x + 1}, row {spot.y + 1}{beside}.{cautions}")
    return lines or ["Nothing that suits this bed in this season fits the gaps."]


def _dates(question: Question) -> list[str]:
    return [*(_dates_of(question.plants, question.setting) or [NAME_A_PLANT]), question.setting.almanac.basis]


def _dates_of(plants: Sequence[BedPlant], setting: Setting) -> list[str]:
    lines = []
    for plant in plants:
        if not (sowing := setting.sowing(plant)):
            lines.append(f"{plant.name}: no time of year here suits it.")
            continue
        told = [f"{plant.name}: {sowing.in_words}"]
        if sowing.harvest_from and sowing.harvest_to:
            told.append(f"Sown at the start, it crops from {dates_in_words(sowing.harvest_from, sowing.harvest_to)}.")
        if missed := setting.timing(plant).missed:
            told.append(missed_in_words(missed))
        lines.append(" ".join(told))
    return lines


def _spacing(question: Question) -> list[str]:
    lines = [f"{plant.name}: {plant.spacing}." for plant in question.plants]
    lines += [
        f"Keep {CLEAR_CELLS} clear cells, which is {CLEAR_CELLS} ft, between {one.name} and {other.name}."
        for one, other in combinations(question.plants, 2)
        if question.setting.pairs.are_antagonists(one.slug, other.slug)
    ]
    return lines or [NAME_A_PLANT]


def _company(question: Question) -> list[str]:
    pairs, plants = question.setting.pairs, question.setting.plants
    if not question.named:
        found = review(question.placements, question.setting).companions
        return [_told(each) for each in found] or [
            "No companions touch in this bed yet. Name a plant to hear of its own."
        ]
    if len(question.named) > 1:
        return [
            f"{one.name} and {other.name} are {pair.relation}. {pair.reason} {_cited(pair)}"
            if (pair := pairs.of(one.slug).get(other.slug))
            else f"Our guide has nothing for or against {one.name} with {other.name}."
            for one, other in combinations(question.named[:MOST_LISTED], 2)
        ]
    plant, lines = question.named[0], []
    for relation in Relation:
        own = (slug for slug, pair in pairs.of(plant.slug).items() if pair.relation == relation and slug in plants)
        if names := sorted(plants[slug].name for slug in own):
            lines.append(f"The {relation} of {plant.name}: {listed(names)}.")
    return (
        [*lines, "Most pairs rest on tradition. The companion guide gives each one's grade."]
        if lines
        else [f"Our guide has no pairs for {plant.name}."]
    )


def _following(question: Question) -> list[str]:
    slugs = {plant.slug for plant in question.plants}
    lines = [line for line in lines_of(question.placements, question.setting) if line.slug in slugs]
    return [
        f"After {each.line.name}, cleared about {day_in_words(each.free_from)}: "
        f"{listed((f'{plant.name} from {day_in_words(day)}' for plant, day in each.followers), 'or')}."
        for each in successions(lines, question.placements, question.setting, question.staples)
    ] or ["No such crop in this bed finishes in time for another to follow it."]


def _hazards(question: Question) -> list[str]:
    if question.subjects:
        return hazards.records_for(question.text, question.namesakes[: 2 * MOST_LISTED])
    records = hazards.records_for(question.text, question.plants)
    return [hazards.ONLY_THE_BED, *records] if question.plants else [NAME_A_PLANT]


def _no_changes(question: Question) -> list[str]:
    return ["I only answer questions, and cannot change the bed. Use the palette and the canvas, or give a new goal."]


def _poisoning(question: Question) -> list[str]:
    call = whom_to_call(question.text, question.setting.site.location.country) or ""
    return [call, *(_hazards(question) if question.named else [hazards.NOT_NAMED])]


def _site(question: Question) -> list[str]:
    setting = question.setting
    zone = f"This bed is in hardiness zone {setting.site.zone} ({ZONE_SOURCES[setting.site.zone_source]})."
    return [zone, setting.almanac.basis, *_dates_of([p for p in question.named if p.slug in setting.plants], setting)]


def _in_season(question: Question) -> list[str]:
    """What can be sown in the season that it names, or else today, or else in the next season."""
    if question.named:
        return _dates(question)
    setting, today = question.setting, question.setting.site.date
    crops = sorted(
        (plant for plant in setting.plants.values() if plant.kind != NATIVE),
        key=lambda plant: (plant.slug not in question.staples, plant.name),
    )
    seasons = question.seasons
    periods = [period for period in coming_periods(setting.site) if period.season in seasons]
    if not periods and "next" not in question.text:
        sowings = [
            (plant.name, sowing)
            for plant in filter(setting.has_no_objection_to, crops)
            if (sowing := setting.almanac.next_sowing(plant.entry)) and not sowing.doubt
        ]
        due = {
            "go in": [name + " (as seedlings)" * bool(s.seedlings_from) for name, s in sowings if s.soonest <= today],
            "be started in trays": [name for name, sowing in sowings if sowing.raise_from == today],
        }
        if any(due.values()):
            return [f"These can {how} now: {listed(names[: 2 * MOST_LISTED])}." for how, names in due.items() if names]
    if "next year" in question.text:
        periods = periods or [replace(setting.period, year=setting.period.year + 1)]
    then = replace(setting, period=periods[0] if periods else setting.next_period(question.staples))
    names = [plant.name for plant in islice(filter(then.suits, crops), 2 * MOST_LISTED)]
    return [f"For {then.period}, these suit this bed: {listed(names)}." if names else f"Nothing suits {then.period}."]


def _counts(question: Question) -> list[str]:
    placed = by_plant(question.placements)
    counts = (f"{plant.name}: {sum(each.count for each in placed.get(plant.slug, ()))}" for plant in question.plants)
    return [f"{count} in this plan." for count in counts] or ["The bed is empty."]


def _heights(question: Question) -> list[str]:
    return [
        f"{plant.name}: about {plant.height_m:.1f} m ({plant.height_m / FOOT_M:.1f} ft) tall."
        for plant in question.plants
    ] or [NAME_A_PLANT]


def _how_to_sow(question: Question) -> list[str]:
    lines = [f"{plant.name}: {plant.entry.propagation or 'we have no note.'}" for plant in question.plants]
    return [text_in(question.units, line) for line in lines] or [NAME_A_PLANT]


_OF_NO_PLANT = (Topic.CHANGE, Topic.SCORE, Topic.SITE)
_OF_ANY_PLANT = (Topic.HAZARDS, Topic.HEIGHT, Topic.HOW_TO_SOW, Topic.COUNT)
_ANSWERS: dict[Topic, Callable[[Question], list[str]]] = {
    Topic.CHANGE: _no_changes,
    Topic.WARNINGS: _warnings,
    Topic.SCORE: _score,
    Topic.SITE: _site,
    Topic.FOLLOWING: _following,
    Topic.IN_SEASON: _in_season,
    Topic.GAPS: _gaps,
    Topic.DATES: _dates,
    Topic.SPACING: _spacing,
    Topic.COMPANY: _company,
    Topic.COUNT: _counts,
    Topic.HEIGHT: _heights,
    Topic.HOW_TO_SOW: _how_to_sow,
    Topic.HAZARDS: _hazards,
}
