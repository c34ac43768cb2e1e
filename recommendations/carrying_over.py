"""What a search has told us of a site, as the first values of other forms, so that none of it is typed twice."""

from typing import Any

from gardens.models import Garden
from recommendations.models import Search
from species.domain.vocabulary import WHO


def site_values(search: Search) -> dict[str, Any]:
    """The light, soil, pot and watering are those that were searched for, whether from a field or from the words."""
    asked, judged, kinds = search.request["site"], search.reply["site"], {kind for kind, _ in _needs(search)}
    return {
        "place": asked.get("place") or f"{judged['lat']}, {judged['lon']}",
        **{name: asked.get(name) for name in ("annual_rain_mm", "elevation_m", "zone")},
        **{name: judged[name] for name in ("sun", "soil", "ph", "irrigated", "in_pots")},
        # An older search has these only as chips.
        "is_wet": judged.get("is_wet", "wetness" in kinds),
        "is_salty": judged.get("is_salty", "salt" in kinds),
    }


def _needs(search: Search) -> list[tuple[str, Any]]:
    return [(chip["kind"], chip["value"]) for chip in search.reply["understood"].get("conditions", []) if chip["need"]]


def garden_values(search: Search) -> dict[str, Any]:
    values, needs = site_values(search), _needs(search)
    return values | {
        # Not the town's name, which a share link must not give away.
        "name": "My balcony" if values["in_pots"] else "My garden",
        "kind": Garden.Kind.BALCONY if values["in_pots"] else Garden.Kind.BED,
        "used_by": [who for who in WHO if any(kind == "toxicity" and who in value for kind, value in needs)],
    }
