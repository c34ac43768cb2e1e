from species.models.curation import LimitProposal, PendingImport, Revision
from species.models.photo import Photo
from species.models.seeding import SeedRecord, SeedStamp
from species.models.species import Species, SpeciesQuerySet
from species.models.stamp import CatalogueStamp

__all__ = [
    "CatalogueStamp",
    "LimitProposal",
    "PendingImport",
    "Photo",
    "Revision",
    "SeedRecord",
    "SeedStamp",
    "Species",
    "SpeciesQuerySet",
]
