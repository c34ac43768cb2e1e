"""The district or county of each town. Our table of towns has none, so the post offices round a town decide."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import mode

from climate.domain.place_text import KM_PER_DEGREE, Point
from reading.folding import fold

# Some offices are recorded far from where they are, so one alone decides only if it has the town's name.
VOTERS = 7
OWN_OFFICE_KM = 15


@dataclass(frozen=True)
class Office:
    """Its name is folded."""

    name: str
    region: str
    district: str
    point: Point


class Districts:
    def __init__(self, offices: Iterable[Office]) -> None:
        # Here, because every command imports this module and few load places.
        from scipy.spatial import KDTree

        self._in_region: defaultdict[str, list[Office]] = defaultdict(list)
        for office in offices:
            self._in_region[office.region].append(office)
        self._trees = {
            region: KDTree([(each.point.lat, each.point.lon) for each in its])
            for region, its in self._in_region.items()
        }

    def of(self, name: str, region: str, point: Point) -> str:
        """Blank outside the states that have offices."""
        if not (tree := self._trees.get(region)):
            return ""
        offices, position, key = self._in_region[region], (point.lat, point.lon), fold(name)
        near = (offices[at] for at in sorted(tree.query_ball_point(position, OWN_OFFICE_KM / KM_PER_DEGREE)))
        voters: list[Office] = [office for office in near if office.name == key]
        if not voters:
            _, nearest = tree.query(position, k=range(1, min(VOTERS, len(offices)) + 1))
            voters = [offices[at] for at in nearest]
        return mode(office.district for office in voters)
