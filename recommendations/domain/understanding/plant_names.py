"""Going: every caller moves to `species.domain.name_index`."""

from species.domain.name_index import NameIndex as PlantNames

__all__ = ["PlantNames"]
