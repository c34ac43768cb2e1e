"""Importing in three steps: upload, a preview that asks what is unclear, and the curator's yes."""

import datetime
from typing import Any

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from common import background, limits, refusals
from common.page_threads import step_aside
from common.sizes import takes_uploads
from common.voices import said, said_lazily
from reading.inputs import InputError, printable
from reading.tables.workbook import WhichSheetError
from species import importing, tasks
from species.admin.pages import page, require
from species.domain.exports import csv_of
from species.domain.importing.columns import Column
from species.domain.importing.headings import MEANINGS
from species.domain.importing.layout import LIMITS
from species.domain.importing.outcomes import Plan, Result
from species.domain.importing.planning import NoNamesError, Upload
from species.models import PendingImport
from species.pages import download
from wording.messages import joined, message, verbatim

KEPT_FOR = datetime.timedelta(days=1)
SHOWN_PER_LIST = 1000
# Each has a field in the form, and a request may hold only so many.
SHOWN_COLUMNS = 600
RISKIEST_FIRST = {
    Result.CHANGED: gettext_lazy("Changed"),
    Result.REJECTED: gettext_lazy("Rejected"),
    Result.NEW: gettext_lazy("New"),
    Result.UNCHANGED: gettext_lazy("Unchanged"),
}
ANSWER = "column:"
_FORMATS = message(
    "list.formats", "CSV, XLSX, JSON or one of our exports: up to {megabytes} MB, {rows} rows.", **vars(LIMITS)
)


def _check_size(file: UploadedFile) -> None:
    try:
        LIMITS.check_size(file.size or 0)
    except InputError as error:
        raise forms.ValidationError(said(error.message)) from None


class UploadForm(forms.Form):
    file = forms.FileField(label=gettext_lazy("File"), help_text=said_lazily(_FORMATS), validators=[_check_size])
    usda_names = forms.FileField(
        label=gettext_lazy("USDA's list of names"),
        required=False,
        help_text=gettext_lazy("Only for a USDA file that has symbols and no names."),
        validators=[_check_size],
    )


class ChoicesForm(forms.Form):
    source = forms.CharField(
        label=gettext_lazy("Source"),
        required=False,
        max_length=200,
        help_text=gettext_lazy(
            "The citation that gardeners will see for these facts. Left empty, it is the file's name."
        ),
    )
    fills_gaps_only = forms.BooleanField(
        label=gettext_lazy("Only fill gaps, and change no fact that we have"), required=False
    )
    sheet = forms.CharField(required=False, strip=False, widget=forms.HiddenInput)


@takes_uploads("species.add_species", LIMITS.megabytes, files=2)
def upload(request: HttpRequest) -> HttpResponse:
    curator = require(request, "add", "change")
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if not form.is_valid() or not refusals.allows(request, limits.UPLOAD, form, "file"):
        return page(request, "upload", _("Import species"), form=form)
    PendingImport.objects.filter(uploaded_at__lt=timezone.now() - KEPT_FOR).delete()
    file, names = form.cleaned_data["file"], form.cleaned_data["usda_names"]
    usda_names = names.read() if names else b""
    pending = PendingImport.objects.create(owner=curator, name=file.name, content=file.read(), usda_names=usda_names)
    return redirect("admin:species_species_preview", pending.pk)


def preview(request: HttpRequest, pk: int) -> HttpResponse:
    curator = require(request, "add", "change")
    step_aside()
    pending = get_object_or_404(PendingImport, pk=pk, owner=curator)
    form = ChoicesForm(request.POST)
    typed = {key: str(value).strip() for key, value in request.POST.items() if key.startswith(ANSWER)}
    answers = {key.removeprefix(ANSWER): answer for key, answer in typed.items() if answer}
    choices = form.cleaned_data if form.is_valid() else {}
    upload = Upload(pending.name, bytes(pending.content), answers, usda_names=bytes(pending.usda_names), **choices)
    too_many = refusals.refusal(request, limits.PREVIEW)
    if "confirm" in request.POST and form.is_valid() and not too_many:
        try:
            plan = importing.carry_out(upload, curator, previewed=request.POST["confirm"])
        except InputError as error:
            messages.warning(request, said(error.message))
        else:
            pending.delete()
            background.send(tasks.embed_stale_species)
            done = _("Imported {name}: {summary}.").format(name=pending.name, summary=said(plan.summary))
            messages.success(request, done)
            return redirect("admin:species_species_work")

    context: dict[str, Any] = {"form": form, "pending": pending, "meanings": MEANINGS}
    try:
        if too_many:
            raise InputError(verbatim(too_many))
        plan = importing.preview(upload)
    except InputError as error:
        context |= {"error": error.message, "sheets": error.sheets if isinstance(error, WhichSheetError) else []}
        columns = [Column(*each) for each in enumerate(error.headings if isinstance(error, NoNamesError) else answers)]
    else:
        if "download" in request.POST:
            return download(_as_csv(plan), "import-preview.csv")
        columns, by_result = plan.columns, plan.by_result
        lists = [(result, title, each) for result, title in RISKIEST_FIRST.items() if (each := by_result[result])]
        context |= {"plan": plan, "fingerprint": importing.fingerprint(plan), "lists": lists, "shown": SHOWN_PER_LIST}
    context["columns"] = [
        (column, answers.get(column.heading, ""))
        for column in columns
        if column.index < SHOWN_COLUMNS or column.meaning or column.heading in answers
    ]
    return page(request, "preview", _("Preview of {name}").format(name=printable(pending.name)), **context)


def _as_csv(plan: Plan) -> bytes:
    rows = (
        [
            *("; ".join(map(str, each.rows)), each.botanical_name, each.result, said(each.reason)),
            said(joined(each.notes)),
            "\n".join(f"{name}: {value}" for name, value in each.values_in_words),
        ]
        for each in plan.outcomes
    )
    return csv_of(("row", "botanical_name", "result", "reason", "notes", "values"), rows)
