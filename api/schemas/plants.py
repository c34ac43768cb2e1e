"""Going: every caller moves to species.domain.replies."""

from species.domain.replies import JudgedPlant, NoVerdict, PlantName, Toxicities
from species.domain.replies import VerdictReply as Verdict

__all__ = ["JudgedPlant", "NoVerdict", "PlantName", "Toxicities", "Verdict"]
