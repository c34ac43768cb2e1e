"""A question about a bed, as it is understood: its topics, and the plants that it is about."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from planner.domain.grid import Placement, by_plant
from planner.domain.plants import BedPlant
from planner.domain.setting import Setting
from planner.domain.subjects import Subject, SubjectReader
from planner.domain.topics import Topic, plainly, topics_of
from reading.tokens import tokenise
from reading.users import users_in
from species.domain.entry import Entry
from wording.messages import message

MAX_QUESTION_CHARACTERS = 1000
MOST_LISTED = 6
NAME_A_PLANT = message("bed_chat.name_a_plant", "Name a plant, or put some in the bed.")
_POINTS_BACK = re.compile(r"\b(?:it|its|they|them|their|that|those)\b")
_SOME_PLANT = re.compile(
    r"\b(?:this|that|these|those|some|a) (?:\w+ )?"
    r"(?:weed|berry|berrie|seed|bulb|flower|leaf|leave|tree|bush|shrub|vine|grass|mushroom)s?\b"
)
_OF_THE_BED = re.compile(r"\b(?:bed|plan|layout|anything|everything|plants|crops)\b")
_ASKS_THE_SAME = re.compile(r"(?:and|(?:and )?(?:what|how) about)\s")


@dataclass(frozen=True)
class Question:
    text: str
    topics: Sequence[Topic]
    subjects: Sequence[Subject]
    placements: Sequence[Placement]
    setting: Setting
    staples: Collection[str]

    @property
    def namesakes(self) -> list[BedPlant]:
        """Every plant that its names may mean."""
        return _once(plant for subject in self.subjects for plant in subject.plants)

    @property
    def named(self) -> list[BedPlant]:
        """What each name most likely means."""
        return _once(p for each in self.subjects for p in (each.plants if each.is_kind else each.plants[:1]))

    @property
    def unknown(self) -> list[Subject]:
        return [subject for subject in self.subjects if not subject.plants]

    @property
    def plants(self) -> list[BedPlant]:
        """The bed's, only if it speaks of nothing that may be a plant."""
        known = self.setting.plants
        return self.named if self.subjects else [known[slug] for slug in by_plant(self.placements) if slug in known]


def _once(plants: Iterable[BedPlant]) -> list[BedPlant]:
    return list({plant.slug: plant for plant in plants}.values())


def read_question(
    text: str,
    placements: Sequence[Placement],
    setting: Setting,
    staples: Collection[str] = (),
    catalogue: Iterable[Entry] = (),
    earlier: Sequence[str] = (),
) -> Question:
    """`earlier` are the questions before it, latest first, in which "is it toxic?" finds its plant."""
    reader, lower = SubjectReader(setting.plants, by_plant(placements), catalogue), text.lower()
    topics, words = topics_of(text), plainly(text)
    if not topics and _ASKS_THE_SAME.match(words) and reader.read(text):
        topics = next(filter(None, map(topics_of, earlier)), [])
        topics = [Topic.HAZARDS] if Topic.POISONING in topics else topics
    # Where harm is in question, no unknown word is passed over.
    is_about_harm = Topic.HAZARDS in topics or Topic.POISONING in topics or bool(users_in(tokenise(text)))
    read = partial(reader.read, skips_verbs=not is_about_harm)
    subjects = read(text)
    if not subjects and Topic.HAZARDS in topics and (unnamed := _SOME_PLANT.search(lower)):
        subjects = [Subject(unnamed[0])]
    # What was eaten need not be what was last spoken of.
    if not (subjects or Topic.POISONING in topics or _OF_THE_BED.search(words)) and _POINTS_BACK.search(words):
        subjects = next(filter(None, map(read, earlier)), [])
    return Question(lower, topics, subjects, placements, setting, staples)
