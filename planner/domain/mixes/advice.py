"""What to tell the gardener of a mix: why there is none, where it falls short, and what to check."""

from collections.abc import Iterator

from planner.domain.mixes.mix import Layer, Mix, Plant, Refusal
from planner.domain.mixes.request import Cover, Purpose
from planner.domain.mixes.variety import FAMILY_CAP, SPECIES_CAP
from species.domain.vocabulary import Toxicity
from wording.messages import Message, Param, counted, joined, listed, marked, message

MOST_NAMED = 5

_REFUSALS = {
    Refusal.POTS: marked("Mixes are for open ground, and this garden grows in pots."),
    Refusal.GRASSLAND: marked(
        "A {purpose} does not belong on native grassland. Trees and shrubs would shade out its "
        "grasses and flowers and drive off the animals of open country, and it is very hard to bring back. "
        "A meadow mix can fill its bare patches instead."
    ),
    Refusal.NO_NATIVES: marked(
        "We know what is native only for the states of India and the US, so we cannot make a mix here."
    ),
    Refusal.NO_PLANTS: marked(
        "The catalogue has too few natives that would make a {purpose} here and meet your conditions."
    ),
    Refusal.NO_ROOM: marked("There is too little room for a mixed {purpose} at this rainfall."),
}
_LONGER = message("mix.give_longer", "Give a longer line or a wider plot, or choose single plants.")
_LARGER = message("mix.give_larger", "Give a larger plot, or choose single plants.")


def _kinds(count: int) -> Message:
    return counted("mix.kinds", "{count} kind", "{count} kinds", count)


def why_not(refusal: Refusal, purpose: Purpose) -> Message:
    reason = message(f"mix.refused_{refusal}", _REFUSALS[refusal], purpose=purpose.label)
    return joined([reason, _LONGER if purpose.is_strip else _LARGER]) if refusal == Refusal.NO_ROOM else reason


def warnings(mix: Mix) -> list[Message]:
    """Where the mix falls short, and what must be checked before planting."""
    # A mix that is refused has only its missing layers to explain.
    layers = [layer for layer in mix.all_layers if not mix.refusal or not layer.kinds_allowed]
    return [*(_shortfall(layer) for layer in layers if layer.is_thin or not layer.plants), *_checks(mix)]


def _shortfall(layer: Layer) -> Message:
    if not layer.is_thin:
        return message("mix.layer_no_room", "{layer}: left out, for want of room.", layer=layer.name)
    empty = message("mix.layer_empty", "{layer}: the catalogue has none that can go in here.", layer=layer.name)
    sentences = [_too_thin(layer) if layer.plants else empty]
    if lost := layer.kinds_lost_to_stock:
        sentences.append(message("mix.lost_to_stock", "Grazing rules out {kinds}.", kinds=_kinds(lost)))
    if lost := layer.kinds_lost_to_garden:
        sentences.append(
            message("mix.lost_to_garden", "The garden's own conditions rule out {kinds}.", kinds=_kinds(lost))
        )
    return joined(sentences)


def _too_thin(layer: Layer) -> Message:
    name: Param
    if plant := layer.crowding_species:
        name, count, cap = plant.entry.common_name, plant.count, SPECIES_CAP
    else:
        (family, count), cap = layer.crowding_family or ("", 0), FAMILY_CAP
        name = message("mix.family", "The family {family}", family=family)
    return message(
        "mix.layer_thin",
        "{layer}: the catalogue is too thin, with {kinds} that we can advise. "
        "{name} is {share}% against our cap of {cap}%.",
        layer=layer.name,
        kinds=_kinds(len(layer.plants)),
        name=name,
        share=round(count / layer.count * 100),
        cap=round(cap * 100),
    )


def _checks(mix: Mix) -> Iterator[Message]:
    if mix.refusal:
        return
    request = mix.request
    if request.purpose.is_forest and any(layer.is_thin and len(layer.plants) * SPECIES_CAP < 1 for layer in mix.layers):
        yield message(
            "mix.planted_thinly",
            "A layer with so few kinds is planted thinly, to leave room for others that you find locally.",
        )
    if request.cover == Cover.UNKNOWN:
        yield message(
            "mix.cover_unknown",
            "Find out what grows there before you dig. Old native grassland can look like waste ground in the dry "
            "season, and should be neither ploughed nor planted with trees.",
        )
    if mix.toxic_foods:
        yield message(
            "mix.toxic_foods",
            "We left out food plants that have a part which may be severely toxic to people, such as {plants}.",
            plants=listed(entry.common_name for entry in mix.toxic_foods[:MOST_NAMED]),
        )
    if request.purpose == Purpose.STREAM_BANK and not request.stream_lasts:
        yield message(
            "mix.stream_dries",
            "We took the stream to dry up, and chose plants that live on your rain. If it lasts all year, say so.",
        )
    if any(plant.candidate.needs_the_stream for plant in mix.plants):
        yield message(
            "mix.some_need_stream",
            "Some of these could not live on your rain, and are marked. Your garden's page, lists and calendar know "
            "nothing of the stream, and will warn that it is too dry for them.",
        )


def plant_warnings(plant: Plant, mix: Mix) -> Iterator[Message]:
    if plant.candidate.needs_the_stream:
        yield message("mix.needs_stream", "It lives here only with its roots in the stream's water.")
    if mix.request.purpose != Purpose.FOOD_FOREST:
        return
    if plant.entry.toxicity_people == Toxicity.UNKNOWN:
        yield message(
            "mix.food_unknown",
            "People eat it, but its toxicity is unknown to us. Learn which part, and how, before you eat any.",
        )
    elif plant.entry.is_food_with_a_caution:
        yield message(
            "mix.food_caution",
            "People eat it, but a part of it is toxic. Read which, under its hazards, before you eat any.",
        )
