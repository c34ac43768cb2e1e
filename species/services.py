"""What the rest of the product asks of the catalogue."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from climate.domain.replies import site_json
from climate.domain.request import SiteQuery
from climate.domain.site import Site
from reading.folding import fold
from reading.inputs import clean_text
from species.domain.crops import judge_crop
from species.domain.entry import Entry
from species.domain.importing.botanical import split_cultivars
from species.domain.names import best_matches, keys_for
from species.domain.nativeness import is_native
from species.domain.replies import verdict_json
from species.domain.suitability import judge
from species.domain.vocabulary import WHO, Toxicity
from species.models import Species

MAX_NAME_CHARACTERS = 200
CULTIVAR_CAUTION = "This is the verdict on the species. The cultivar ‘{}’ may differ in size, hardiness and toxicity."


class VerdictRequest(SiteQuery):
    species: Annotated[str, BeforeValidator(lambda value: clean_text(value, "plant's name", MAX_NAME_CHARACTERS))]


def named(name: str) -> list[Species]:
    """The published species that go by this name. More than one means that it is ambiguous."""
    near = {
        row.slug: row
        for row in Species.objects.published().filter(name_keys__overlap=keys_for(name)).defer("embedding")
    }
    return [near[entry.slug] for entry in best_matches(name, [row.as_entry() for row in near.values()])]


def verdict_on(name: str, site: Site) -> dict[str, Any]:
    matches = named(name)
    if len(matches) == 1:
        entry = matches[0].as_entry()
        verdict = verdict_json(judge(entry, site), is_reviewed=matches[0].is_reviewed)
        crop = judge_crop(entry, site) if entry.crop_kind else None
        verdict["in_a_bed"] = crop and " ".join([f"{entry.common_name} {crop.headline}.", *crop.lines])
        if (cultivars := split_cultivars(name)[1]) and fold(cultivars[0]) not in " ".join(matches[0].name_keys):
            verdict["cautions"] = [*verdict["cautions"], CULTIVAR_CAUTION.format(cultivars[0])]
        return {"species": matches[0].botanical_name, **verdict, "site": site_json(site)}
    candidates = [species.botanical_name for species in matches]
    return {
        **dict.fromkeys(("species", "viable", "native", "suitability", "limiting_factor")),
        "toxicity": dict.fromkeys(WHO, Toxicity.UNKNOWN),
        "reasons": [],
        "cautions": [
            f"“{name}” is a name of {' and of '.join(candidates)}. Ask by botanical name."
            if candidates
            else f"The catalogue has no plant called “{name}”."
        ],
        "candidates": candidates,
        "site": site_json(site),
    }


def substitutes_for(entry: Entry, site: Site | None = None) -> list[Entry]:
    """With a site, only those that belong and would live there: one country's native can be another's weed."""
    rows = Species.objects.published().filter(slug__in=entry.native_substitutes)
    natives = sorted(rows.entries(), key=lambda native: entry.native_substitutes.index(native.slug))
    return [each for each in natives if not site or (is_native(each, site.location) and judge(each, site).is_offered)]
