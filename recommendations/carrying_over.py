"""What a search has told us of a site, as the first values of other forms, so that none of it is typed twice."""

from typing import Any

from django.utils.translation import gettext as _

from gardens.models import Garden
from recommendations.models import Search


def site_values(search: Search) -> dict[str, Any]:
    """The light, soil, pot and watering are those that were searched for, whether from a field or from the words."""
    asked, judged = search.request["site"], search.reply["site"]
    return {
        "place": asked.get("place") or f"{judged['lat']}, {judged['lon']}",
        **{name: asked.get(name) for name in ("annual_rain_mm", "elevation_m", "zone")},
        **{name: judged[name] for name in ("sun", "soil", "ph", "irrigated", "in_pots", "is_wet", "is_salty")},
    }


def garden_values(search: Search) -> dict[str, Any]:
    values = site_values(search)
    return values | {
        # Not the town's name, which a share link must not give away.
        "name": _("My balcony") if values["in_pots"] else _("My garden"),
        "kind": Garden.Kind.BALCONY if values["in_pots"] else Garden.Kind.BED,
        "used_by": search.answer.understood.guarded,
    }
