"""Responses that several apps give about plants."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from species.comparing import MOST_COMPARED, rows_of
from species.domain.replies import JudgedPlant
from wording.messages import Message

_CONTENT_TYPES = {"csv": "text/csv; charset=utf-8", "ics": "text/calendar; charset=utf-8", "svg": "image/svg+xml"}


def download(content: bytes, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)}
    return HttpResponse(
        content, _CONTENT_TYPES.get(name.rpartition(".")[2], "application/octet-stream"), headers=headers
    )


def comparison(
    request: HttpRequest,
    verdicts: Sequence[JudgedPlant],
    place: str,
    back: str,
    warnings: Mapping[str, Sequence[Message]] = {},
) -> HttpResponse:
    """Of those whose slugs the request lists under `plants`. Only a garden's plants can have `warnings`, by slug."""
    slugs = set(request.GET.getlist("plants"))
    plants = [plant for plant in verdicts if plant.slug in slugs]
    context: dict[str, Any] = {"choices": verdicts, "chosen": slugs, "place": place, "back": back}
    if not 2 <= len(plants) <= MOST_COMPARED:
        error = _("Choose from 2 to %(most)d plants to compare. You chose %(chosen)d.")
        context["error"] = error % {"most": MOST_COMPARED, "chosen": len(plants)}
        return render(request, "species/compare.html", context, status=HTTPStatus.BAD_REQUEST)
    warned = [warnings.get(plant.slug, ()) for plant in plants]
    context |= {"plants": plants, "rows": rows_of(plants), "warnings": any(warned) and warned}
    return render(request, "species/compare.html", context)
