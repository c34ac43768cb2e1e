"""What to tell the gardener of a mix: where it falls short, and what to check."""

from collections.abc import Iterator

from planner.domain.mixes.mix import Layer, Mix
from planner.domain.mixes.request import Cover, Purpose
from planner.domain.mixes.variety import SPECIES_CAP
from wording.messages import Message, counted, joined, listed, message

MOST_NAMED = 5


def _kinds(count: int) -> Message:
    return counted("mix.kinds", "{count} kind", "{count} kinds", count)


def warnings(mix: Mix) -> list[Message]:
    """Where the mix falls short, and what must be checked before planting."""
    # A mix that is refused has only its missing layers to explain.
    layers = [layer for layer in mix.all_layers if not mix.refusal or not layer.kinds_allowed]
    return [*(_shortfall(layer) for layer in layers if layer.is_thin or not layer.plants), *_checks(mix)]


def _shortfall(layer: Layer) -> Message:
    if not layer.is_thin:
        return message("mix.layer_no_room", "{layer}: left out, for want of room.", layer=layer.name)
    if layer.crowding:
        name, count, cap = layer.crowding
        fault = message(
            "mix.layer_thin",
            "{layer}: the catalogue is too thin, with {kinds} that we can advise. "
            "{name} is {share}% against our cap of {cap}%.",
            layer=layer.name,
            kinds=_kinds(len(layer.plants)),
            name=name,
            share=round(count / layer.count * 100),
            cap=round(cap * 100),
        )
    else:
        fault = message("mix.layer_empty", "{layer}: the catalogue has none that can go in here.", layer=layer.name)
    sentences = [fault]
    if lost := layer.kinds_lost_to_stock:
        sentences.append(message("mix.lost_to_stock", "Grazing rules out {kinds}.", kinds=_kinds(lost)))
    if lost := layer.kinds_lost_to_garden:
        sentences.append(
            message("mix.lost_to_garden", "The garden's own conditions rule out {kinds}.", kinds=_kinds(lost))
        )
    return joined(sentences)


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
    if any(plant.needs_the_stream for plant in mix.plants):
        yield message(
            "mix.some_need_stream",
            "Some of these could not live on your rain, and are marked. Your garden's page, lists and calendar know "
            "nothing of the stream, and will warn that it is too dry for them.",
        )
