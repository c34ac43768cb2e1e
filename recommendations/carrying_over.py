"""What a search has told us of a site, as the first values of other forms, so that none of it is typed twice."""

from typing import Any

from gardens.models import Garden
from recommendations.models import Search
from species.domain.vocabulary import WHO


def site_values(search: Search) -> dict[str, Any]:
    """The light, soil, pot and watering are those that were searched for, whether from a field or from the words."""
    asked, judged = search.request["site"], search.reply["site"]
    return {
        "place": asked.get("place") or f"{judged['lat']}, {judged['lon']}",
        **{name: asked.get(name) for name in ("annual_rain_mm", "elevation_m", "zone")},
        **{name: judged[name] for name in ("sun", "soil", "ph", "irrigated", "in_pots")},
    }


def garden_values(search: Search) -> dict[str, Any]:
    values = site_values(search)
    chips = search.reply["understood"].get("conditions") or []
    needs = [(chip["kind"], chip["value"]) for chip in chips if chip["need"]]
    return values | {
        # Not the town's name, which a share link must not give away.
        "name": "My balcony" if values["in_pots"] else "My garden",
        "kind": Garden.Kind.BALCONY if values["in_pots"] else Garden.Kind.BED,
        "used_by": [who for who in WHO if any(kind == "toxicity" and who in value for kind, value in needs)],
        "is_wet": any(kind == "wetness" for kind, _ in needs),
        "is_salty": any(kind == "salt" for kind, _ in needs),
    }
