import uuid
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.preferences import units_of
from climate.domain.replies import site_notes
from climate.domain.seasons import MONTHS
from common import limits, refusals
from common.turns import in_turn
from common.voices import said
from gardens.models import Garden
from gardens.views import owned
from planner import mixing
from planner.domain.mixes import advice, density, drawing, notes, variety
from planner.domain.mixes.mix import Mix
from planner.mix_forms import MixForm, SaveMixForm
from reading.inputs import InputError, refusal
from wording.messages import Message, joined, listed, marked, message, month
from wording.replies import Json
from wording.units import ACRE_M2, HECTARE_M2, US

_OVERLAPS = {
    mixing.IfSaved.KEEP: marked("Your counts were left as they were for {plants}."),
    mixing.IfSaved.ADD: marked("The mix's counts were added to yours for {plants}."),
    mixing.IfSaved.REPLACE: marked("Your counts were replaced with the mix's for {plants}."),
}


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
                messages.success(request, said(_save(request, garden, mix)))
                return redirect(garden)
            except InputError as error:
                context["not_saved"], status = error.message, HTTPStatus.CONFLICT
        context |= _shown(garden, mix, units)
    return render(request, "planner/mixes/mix.html", context, status=status)


def _save(request: HttpRequest, garden: Garden, mix: Mix) -> Message:
    form = SaveMixForm(request.POST)
    if not form.is_valid() or not mix.plants or form.cleaned_data["shown"] != notes.fingerprint(mix):
        raise refusal(
            "mix.changed", "The mix has changed since you saw it, with the garden, its weather or the catalogue."
        )
    if_saved = form.cleaned_data["if_saved"]
    saved = mixing.save_mix(garden, mix, if_saved, form.cleaned_data["seen"].split(), units_of(request))

    news = []
    if count := sum(line.count for line in saved.new):
        purpose = mix.request.purpose.label
        news.append(message("mix.saved", "Saved {count} plants of the {purpose} mix.", count=count, purpose=purpose))
    if saved.overlaps:
        had = (
            message("mix.you_had", "{plant} (you had {count})", plant=each.line.name, count=each.saved.count)
            for each in saved.overlaps
        )
        news.append(message(f"mix.overlaps_{if_saved}", _OVERLAPS[if_saved], plants=listed(had)))
    if not news:
        return message("mix.saved_before", "This mix was saved before, and is unchanged.")
    if saved.already:
        news.append(message("mix.rest_saved_before", "The rest was saved before, and is unchanged."))
    return joined(news)


def _shown(garden: Garden, mix: Mix, units: str) -> Json:
    context: Json = {"mix": mix, "warnings": advice.warnings(mix)}
    if mix.refusal:
        return context
    saved, in_flower = mixing.preview(garden, mix), mix.kinds_in_flower
    seen = " ".join(overlap.key for overlap in saved.overlaps)
    return context | {
        "steps": advice.steps(mix),
        "profile": drawing.Profile(mix),
        "months": [(month(each), month(each, "MMMMM"), kinds) for each, kinds in zip(MONTHS, in_flower, strict=True)],
        "most_in_flower": max(*in_flower, 1),
        "rain_mm": round(density.rain_counted_mm(mix.site)),
        "woody_rule": round(density.woody_per_hectare(mix.site) * (ACRE_M2 / HECTARE_M2 if units == US else 1), -1),
        "caps": [round(100 * cap) for cap in (variety.SPECIES_CAP, variety.FAMILY_CAP)],
        "site_notes": site_notes(mix.site),
        "saved": saved,
        "save_form": SaveMixForm(initial={"shown": notes.fingerprint(mix), "seen": seen}),
    }
