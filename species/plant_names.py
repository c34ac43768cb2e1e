"""The index of the published plants' names, held in memory and read again whenever the catalogue changes."""

import threading
from functools import lru_cache

from species import memory
from species.domain.name_index import Known, NameIndex
from species.models import Species, SpeciesQuerySet

# After a change, one thread reads them while the others wait.
_lock = threading.Lock()


def current() -> NameIndex:
    stamp = memory.stamp()
    with _lock:
        return _published(stamp)


def index_of(species: SpeciesQuerySet) -> NameIndex:
    return NameIndex(sorted(map(Known._make, species.order_by().values_list(*Known._fields))))


@lru_cache(maxsize=1)
def _published(stamp: memory.Stamp) -> NameIndex:
    return index_of(Species.objects.published())
