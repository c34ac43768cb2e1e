"""The ways in which a plan leaves the site: on paper and as files."""

import uuid
from typing import Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from common.voices import voice
from planner import plans
from planner.domain import exports
from planner.views import owned
from planner.views.readings import Reading
from species.domain.exports import fit_for_xml
from species.pages import download


def _reading(request: HttpRequest, pk: uuid.UUID) -> Reading:
    plan = owned.plan(request, pk)
    return Reading(plan, plans.setting_of(plan))


@never_cache
@require_safe
def printable(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    return render(request, "planner/print.html", {"reading": _reading(request, pk)})


@never_cache
@require_safe
def as_file(request: HttpRequest, pk: uuid.UUID, suffix: Literal["svg", "csv", "ics"]) -> HttpResponse:
    reading = _reading(request, pk)
    name, period, basis = reading.bed.name, reading.plan.period, reading.setting.almanac.basis
    match suffix:
        case "svg":
            content = fit_for_xml(render_to_string("planner/drawing.html", {"reading": reading}).strip()).encode()
        case "csv":
            content = exports.as_csv(reading.lines, reading.placements, voice())
        case "ics":
            key = salted_hmac("calendar", str(pk), algorithm="sha256").hexdigest()[:24]
            content = exports.as_icalendar(name, key, reading.lines, basis, period, timezone.now(), voice())
    return download(content, f"{slugify(name) or 'bed'}-{period.year}-{period.season}.{suffix}")
