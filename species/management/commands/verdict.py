from collections.abc import Iterable

from django.core.management.base import CommandParser

from climate.management.sites import SiteCommand, describe_site
from climate.services import resolve_site
from common.verb import Json
from reading.inputs import parse
from species.domain.replies import VerdictReply
from species.domain.vocabulary import in_words
from species.services import CULTIVAR, VerdictRequest, verdict_on
from wording.voice import english


class Command(SiteCommand):
    help = "Say whether one plant will survive at a place, and whether it is native there."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("species", nargs="*", help="any of its names")
        super().add_arguments(parser)

    def request_from(self, options: Json) -> Json:
        return {"species": " ".join(options["species"])}

    def answer(self, request: object) -> Json:
        asked = parse(VerdictRequest, request)
        return verdict_on(asked.species, resolve_site(asked.site, has_worker=False)).as_json()

    def describe(self, reply: Json) -> Iterable[str]:
        yield from describe_site(reply["site"])
        yield ""
        if reply["species"] and reply["in_a_bed"]:
            yield reply["in_a_bed"]
            # The site's cautions are for unwatered ground.
            crop = VerdictReply.model_validate(reply)
            cautions = (each for each in crop.cautions if each in crop.hazards or each.code == CULTIVAR)
            yield from (f"  ! {english(caution)}" for caution in cautions)
            return
        if reply["species"]:
            lives = "can live here" if reply["viable"] else "will not live here"
            outcome = "is marginal here" if reply["marginal"] else lives
            factor = f" Limiting factor: {in_words(reply['limiting_factor'])}." if reply["limiting_factor"] else ""
            yield f"{reply['common_name']} ({reply['species']}) {outcome}.{factor}"
        yield from (f"  + {reason}" for reason in reply["reasons"])
        yield from (f"  ! {caution}" for caution in reply["cautions"])
