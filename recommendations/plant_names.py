"""The catalogue's names, held in memory for reading questions, and read again whenever it changes."""

import threading
from functools import lru_cache

from recommendations.domain.understanding.plant_names import Known, PlantNames
from species import memory
from species.models import Species

_FIELDS = ("slug", "botanical_name", "common_names", "name_keys", "description")
# After a change, one thread reads them while the others wait.
_lock = threading.Lock()


def current() -> PlantNames:
    stamp = memory.stamp()
    with _lock:
        return _names(stamp)


@lru_cache(maxsize=1)
def _names(stamp: memory.Stamp) -> PlantNames:
    return PlantNames(Known(*row) for row in Species.objects.published().order_by().values_list(*_FIELDS))
