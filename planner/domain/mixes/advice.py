"""What to tell the gardener about a mix. Figures are metric, for the page to convert."""

from collections.abc import Iterator

from climate.domain.seasons import months_in_words
from planner.domain.mixes import density
from planner.domain.mixes.mix import Layer, Mix, Plant, Refusal
from planner.domain.mixes.request import Cover, Purpose
from planner.domain.mixes.variety import FAMILY_CAP, SPECIES_CAP
from reading.units import figure
from species.domain.entry import Entry
from species.domain.explanations import listed
from species.domain.vocabulary import Toxicity

MOST_NAMED = 5


def _m(distance_m: float) -> str:
    return f"{figure(round(distance_m, 2))}\u00a0m"


def _kinds(count: int) -> str:
    return f"{count} kind{'s' * (count != 1)}"


def why_not(mix: Mix) -> str:
    purpose = mix.request.purpose
    match mix.refusal:
        case Refusal.POTS:
            return "Mixes are for open ground, and this garden grows in pots."
        case Refusal.GRASSLAND:
            return (
                f"A {purpose.words} does not belong on native grassland. Trees and shrubs would shade out its "
                "grasses and flowers and drive off the animals of open country, and it is very hard to bring back. "
                "A meadow mix can fill its bare patches instead."
            )
        case Refusal.NO_NATIVES:
            return "We know what is native only for the states of India and the US, so we cannot make a mix here."
        case Refusal.NO_PLANTS:
            return f"The catalogue has too few natives that would make a {purpose.words} here and meet your conditions."
        case Refusal.NO_ROOM:
            return (
                f"There is too little room for a mixed {purpose.words} at this rainfall. "
                f"Give a {'longer line or a wider' if purpose.is_strip else 'larger'} plot, or choose single plants."
            )
    return ""


def warnings(mix: Mix) -> list[str]:
    """Where the mix falls short, and what must be checked before planting."""
    return [*(text for layer in mix.all_layers if (text := _shortfall(layer, mix))), *_checks(mix)]


def _shortfall(layer: Layer, mix: Mix) -> str:
    if not layer.is_thin:
        return "" if layer.plants or mix.refusal else f"{layer.name}: left out, for want of room."
    if not layer.plants:
        text = "the catalogue has none that can go in here."
    elif mix.refusal:
        return ""
    else:
        if plant := layer.crowding_species:
            name, count, cap = plant.entry.common_name, plant.count, SPECIES_CAP
        else:
            (family, count), cap = layer.crowding_family or ("", 0), FAMILY_CAP
            name = f"The family {family}"
        text = (
            f"the catalogue is too thin, with {_kinds(len(layer.plants))} that we can advise. "
            f"{name} is {count / layer.count:.0%} against our cap of {cap:.0%}."
        )
    if lost := layer.kinds_lost_to_stock:
        text += f" Grazing rules out {_kinds(lost)}."
    if lost := layer.kinds_lost_to_garden:
        text += f" The garden's own conditions rule out {_kinds(lost)}."
    return f"{layer.name}: {text}"


def _checks(mix: Mix) -> Iterator[str]:
    if mix.refusal:
        return
    request = mix.request
    if request.purpose.is_forest and any(layer.is_thin and len(layer.plants) * SPECIES_CAP < 1 for layer in mix.layers):
        yield "A layer with so few kinds is planted thinly, to leave room for others that you find locally."
    if request.cover == Cover.UNKNOWN:
        yield (
            "Find out what grows there before you dig. Old native grassland can look like waste ground in the dry "
            "season, and should be neither ploughed nor planted with trees."
        )
    if mix.toxic_foods:
        names = listed(entry.common_name for entry in mix.toxic_foods[:MOST_NAMED])
        yield f"We left out food plants that have a part which may be severely toxic to people, such as {names}."
    if request.purpose == Purpose.STREAM_BANK and not request.stream_lasts:
        yield "We took the stream to dry up, and chose plants that live on your rain. If it lasts all year, say so."
    if any(plant.candidate.needs_the_stream for plant in mix.plants):
        yield (
            "Some of these could not live on your rain, and are marked. Your garden's page, lists and calendar know "
            "nothing of the stream, and will warn that it is too dry for them."
        )


def plant_warning(plant: Plant, mix: Mix) -> str:
    stream = "It lives here only with its roots in the stream's water. " * plant.candidate.needs_the_stream
    food = _food_warning(plant.entry) if mix.request.purpose == Purpose.FOOD_FOREST else ""
    return (stream + food).strip()


def _food_warning(entry: Entry) -> str:
    if entry.toxicity_people == Toxicity.UNKNOWN:
        return "People eat it, but its toxicity is unknown to us. Learn which part, and how, before you eat any."
    if entry.is_food_with_a_caution:
        return "People eat it, but a part of it is toxic. Read which, under its hazards, before you eat any."
    return ""


def spacing_of(layer: Layer) -> str:
    if layer.recipe.is_clumped:
        return f"{_m(layer.spacing_m)} apart, in clumps between the trees"
    if layer.recipe.ground_share < 1:
        return f"{_m(layer.spacing_m)} apart, on {layer.recipe.ground_share:.0%} of the planted ground"
    return f"{_m(layer.spacing_m)} apart{'' if layer.row else ' each way'}"


def steps(mix: Mix) -> list[str]:
    """How to plant it, in order."""
    local = (
        f"Each plant is native to {mix.site.location.region_name}, which may not mean your part of it. "
        "Ask a local nursery or forester to look the list over, and buy plants raised from local seed."
    )
    return [local, *_ground(mix), *_setting_out(mix), _timing(mix), *_guarding(mix)]


def _ground(mix: Mix) -> Iterator[str]:
    share = f"{density.open_share(mix.request):.0%}"
    match mix.request.cover:
        case Cover.TREES:
            yield f"Keep the trees, and plant only in the gaps. The counts take {share} of the ground to be open."
        case Cover.SCRUB:
            yield (
                "Keep the native scrub, which shelters young plants, and plant between it. "
                f"The counts take {share} of the ground to be open."
            )
        case Cover.GRASSLAND:
            yield f"Do not plough or spray it. Plant only bare patches: the counts take them to be {share} of it."
        case Cover.WEEDS if mix.request.purpose == Purpose.MEADOW:
            yield "Clear the weeds or lawn first, over a whole growing season, or they will smother the meadow."
        case Cover.WEEDS:
            yield "Clear a circle 1\u00a0m across for each tree and shrub, and mulch it."


def _setting_out(mix: Mix) -> Iterator[str]:
    request = mix.request
    if request.purpose.is_strip:
        has_sides = request.size and request.size.length_m
        side = "the plot's longer side" if has_sides else "one side of a square plot of this size"
        yield f"Mark a line {_m(request.line_m)} long." + (
            "" if request.length_m else f" You gave no length, so we took {side}."
        )
    match request.purpose:
        case Purpose.SHELTERBELT:
            yield "Run it across the worst wind, with row 1 facing the wind, and clear of wires, drains and buildings."
        case Purpose.STREAM_BANK:
            yield "Row 1 is nearest the water. This is one bank: for both, double the length."
        case Purpose.HEDGE:
            yield "It is spaced to knit together, closer than the plants would spread alone, so it will need trimming."
        case Purpose.MEADOW:
            yield from _meadow(mix)
        case _:
            yield "Set out the tallest layer first, then each lower one in the gaps. Mix the kinds, and avoid rows."
            if request.purpose == Purpose.WOODLAND:
                yield "Keep the native grasses and herbs between them, and thin the trees once they crowd."
    if request.purpose.is_strip:
        stagger = " Stagger the rows." * (len(mix.layers) > 1)
        yield f"Take the kinds in turn along a row, so that losing one kind leaves no long gap.{stagger}"


def _meadow(mix: Mix) -> Iterator[str]:
    if patches := density.meadow_patches(mix.request):
        side = _m(density.PATCH_SIDE_M)
        yield (
            f"Plant {patches:,} patches, each {side} by {side}, spread over the plot to seed the rest. "
            f"Each takes about {mix.count / patches:.0f} plants."
        )
        if mix.request.cover != Cover.GRASSLAND:
            yield (
                "Sow the ground between with local seed of the same kinds, in the same shares. "
                "We hold no seed weights, so ask the supplier for the rate."
            )
    yield "Set the wildflowers in groups of five or so among the grasses. Cut it once a year, after it has seeded."


def _timing(mix: Mix) -> str:
    if months := mix.planting_months:
        return f"All of it can go in together in {months_in_words(months)}. Each plant's own months are given with it."
    return "No one month suits them all, so plant each in the months given with it."


def _guarding(mix: Mix) -> Iterator[str]:
    if stock := mix.request.grazed_by:
        yield (
            f"Every plant has no toxicity reported for {listed(stock)}, which is the most that a source can say. "
            "The stock will eat the young ones, so guard them or keep the animals off until they are established."
        )
    else:
        yield "Guard the young plants from stray and wild grazers. This mix was not checked for stock that may get in."
    yield "Water them through their first dry season, and replace those that die: the counts allow for no losses."
