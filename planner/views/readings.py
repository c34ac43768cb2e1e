"""What the templates and the script are told about a plan."""

from climate.domain.site import USDA_CREDIT, ZONE_SOURCES
from common.voices import said
from gardens.domain.plants import users
from planner import goals, plans
from planner.domain import exports, schedule
from planner.domain.grid import planted_cells
from planner.domain.plants import KINDS, UNKNOWN_TOXICITY
from planner.domain.review import CONFLICT_WEIGHT, Review
from planner.domain.setting import Setting
from planner.models import Plan
from species.domain.crops import Mark
from species.domain.labels import labels
from species.domain.vocabulary import Toxicity
from wording.messages import Message, listed, marked, message
from wording.replies import Json

FROM_THE_GOAL = message("zone.goal", "from the goal")


class Reading:
    conflict_weight = CONFLICT_WEIGHT

    def __init__(self, plan: Plan, setting: Setting | None = None) -> None:
        self.plan, self.bed, self.draft = plan, plan.bed, plan.draft
        self.setting = setting = setting or plans.setting_of(plan)
        self.site, self.ground = setting.site, setting.ground
        self.placements, self.origin = self.draft.placements, self.draft.origin
        self.zone_source = FROM_THE_GOAL if self.origin.zone else ZONE_SOURCES[self.site.zone_source]
        self.zone_credit = USDA_CREDIT if self.site.zone_source == "usda" else None
        self.users = users(setting.used_by)
        self.percent_planted = 100 * planted_cells(self.placements) // self.ground.area
        self.review = Review(self.placements, setting)
        self.lines = schedule.lines_of(self.placements, setting)
        self.chart = exports.Chart(self.lines)
        staples = goals.staples(self.site.location)
        self.successions = list(schedule.successions(self.lines, self.placements, setting, staples))

    @property
    def cautioned(self) -> list[tuple[schedule.Line, list[Mark]]]:
        known = ((line, [mark for mark in line.marks if mark.label != UNKNOWN_TOXICITY]) for line in self.lines)
        return [(line, marks) for line, marks in known if marks]

    @property
    def unknown_toxicity(self) -> list[Message]:
        """A sentence for all the plants that share it, since a line for each would bury the known dangers."""
        names: dict[tuple[str, ...], list[str]] = {}
        for line in self.lines:
            if line.plant and (whom := line.plant.rated(Toxicity.UNKNOWN, self.setting.used_by)):
                names.setdefault(whom, []).append(line.name)
        template = marked("For {plants}, toxicity to {whom} is unknown.")
        return [message("plan.unknown", template, plants=listed(own), whom=labels(whom)) for whom, own in names.items()]

    @property
    def drawing(self) -> exports.Drawing:
        return exports.Drawing(self.ground, self.placements, self.lines)

    @property
    def palette(self) -> list[tuple[Message, list[schedule.Line]]]:
        rows = schedule.palette_of(self.setting)
        groups = {title: [row for row in rows if row.plant and row.plant.kind == kind] for kind, title in KINDS.items()}
        return [(title, own) for title, own in groups.items() if own]

    def state(self, units: str) -> Json:
        """A badge is keyed by its plant's top left cell."""
        badges: dict[str, list[Json]] = {}
        for number, finding in enumerate(self.review.findings):
            for each in (self.placements[index] for index in finding.badged):
                badges.setdefault(f"{each.x},{each.y}", []).append({"kind": finding.kind, "finding": number})
        return {
            **self.draft.model_dump(mode="json", exclude={"origin", "removed"}),
            "origin": plans.sealed(self.origin),
            "revision": self.plan.revision,
            "bed": self.bed.size,
            "fit_score": self.review.fit_score,
            "findings": [said(finding.text, units) for finding in self.review.findings],
            "badges": badges,
            "looks": {line.slug: {"code": line.code, "hue": line.hue} for line in self.lines},
        }
