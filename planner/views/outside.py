"""The ways in which a plan leaves the site: on paper and as files."""

import uuid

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


def _file(content: bytes, reading: Reading, suffix: str) -> HttpResponse:
    return download(content, f"{slugify(reading.bed.name) or 'bed'}-{reading.plan.year}-{reading.plan.season}.{suffix}")


@never_cache
@require_safe
def printable(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    return render(request, "planner/print.html", {"reading": _reading(request, pk)})


@never_cache
@require_safe
def svg_file(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    reading = _reading(request, pk)
    drawing = render_to_string("planner/drawing.html", {"reading": reading}).strip()
    return _file(fit_for_xml(drawing).encode(), reading, "svg")


@never_cache
@require_safe
def csv_file(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    reading = _reading(request, pk)
    return _file(exports.as_csv(reading.lines, reading.placements, voice()), reading, "csv")


@never_cache
@require_safe
def calendar_file(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    reading, key = _reading(request, pk), salted_hmac("calendar", str(pk), algorithm="sha256").hexdigest()[:24]
    content = exports.as_icalendar(
        reading.bed.name,
        key,
        reading.lines,
        reading.setting.almanac.basis,
        reading.plan.period,
        timezone.now(),
        voice(),
    )
    return _file(content, reading, "ics")
