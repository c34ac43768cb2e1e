import calendar
import uuid
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.preferences import units_of
from climate.domain.replies import site_notes
from common import limits, refusals
from common.turns import in_turn
from gardens.models import Garden
from gardens.views import owned
from planner import mixing
from planner.domain.mixes import advice, density, drawing, notes, variety
from planner.domain.mixes.mix import Layer, Mix
from planner.mix_forms import MixForm, SaveMixForm
from reading.inputs import InputError
from species.domain.explanations import listed
from species.domain.replies import verdict_json
from wording.units import ACRE_M2, HECTARE_M2, US

Json = dict[str, Any]


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def mix_page(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    """The address holds the question, for saving as for showing."""
    garden, units = owned.garden(request, pk), units_of(request)
    form = MixForm(request.GET, garden, units)
    context: Json = {"garden": garden, "form": form}
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    if form.is_valid() and refusals.allows(request, limits.LAYOUT, form, "purpose"):
        with in_turn(garden.owner):
            mix = mixing.mix_for(garden, form.request, waits=request.method != "POST")
        if request.method == "POST":
            try:
                messages.success(request, _save(request, garden, mix))
                return redirect(garden)
            except InputError as error:
                context["not_saved"], status = str(error), HTTPStatus.CONFLICT
        context |= _shown(garden, mix, units)
    return render(request, "planner/mixes/mix.html", context, status=status)


def _save(request: HttpRequest, garden: Garden, mix: Mix) -> str:
    form = SaveMixForm(request.POST)
    if not form.is_valid() or not mix.plants or form.cleaned_data["shown"] != notes.fingerprint(mix):
        raise InputError("The mix has changed since you saw it, with the garden, its weather or the catalogue.")
    if_saved = mixing.IfSaved(form.cleaned_data["if_saved"] or mixing.IfSaved.KEEP)
    saved = mixing.save_mix(garden, mix, if_saved, form.cleaned_data["seen"].split(), units_of(request))

    said = []
    if new := saved.new:
        said.append(f"Saved {sum(line.count for line in new):,} plants of the {mix.request.purpose.words} mix.")
    if saved.overlaps:
        done = {
            mixing.IfSaved.KEEP: "Your counts were left as they were",
            mixing.IfSaved.ADD: "The mix's counts were added to yours",
            mixing.IfSaved.REPLACE: "Your counts were replaced with the mix's",
        }
        names = listed(f"{each.line.name} (you had {each.saved_count:,})" for each in saved.overlaps)
        said.append(f"{done[if_saved]} for {names}.")
    if saved.already:
        said.append(f"{'The rest' if said else 'This mix'} was saved before, and is unchanged.")
    return " ".join(said)


def _shown(garden: Garden, mix: Mix, units: str) -> Json:
    context: Json = {"mix": mix, "why_not": advice.why_not(mix), "warnings": advice.warnings(mix)}
    if mix.refusal:
        return context
    saved, in_flower = mixing.preview(garden, mix), mix.kinds_in_flower
    seen = " ".join(overlap.key for overlap in saved.overlaps)
    return context | {
        "size": mix.request.size and mix.request.size.in_words(units),
        "steps": advice.steps(mix),
        "profile": drawing.profile(mix),
        "layers": [_layer(layer, mix) for layer in mix.layers],
        "months": list(zip(calendar.month_name[1:], in_flower, strict=True)),
        "most_in_flower": max(*in_flower, 1),
        "rain_mm": round(density.rain_counted_mm(mix.site)),
        "woody_rule": round(density.woody_per_hectare(mix.site) * (ACRE_M2 / HECTARE_M2 if units == US else 1), -1),
        "caps": [round(100 * cap) for cap in (variety.SPECIES_CAP, variety.FAMILY_CAP)],
        "site_notes": site_notes(mix.site),
        "saved": saved,
        "save_form": SaveMixForm(initial={"shown": notes.fingerprint(mix), "seen": seen}),
    }


def _layer(layer: Layer, mix: Mix) -> Json:
    plants = [
        verdict_json(plant.candidate.verdict, is_reviewed=False)
        | {"count": plant.count, "warning": advice.plant_warning(plant, mix)}
        for plant in layer.plants
    ]
    return {"layer": layer, "spacing": advice.spacing_of(layer), "plants": plants}
