"""Documents, the passages ingested from them, and uploads."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import Count, Q, QuerySet, URLField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from advisor.domain.evidence import limits
from advisor.domain.evidence.places import Place
from advisor.evidence.documents import passages
from advisor.models import Document, Ingestion, Passage, Upload
from advisor.tasks.evidence import embed_stale_evidence, ingest_upload
from common import refusals
from common.background import send
from common.limits import UPLOAD
from common.sizes import takes_uploads
from common.voices import said, said_lazily
from reading.inputs import InputError, printable
from wording.messages import marked, message

_FORMATS = marked("A PDF or plain text, of up to {megabytes} MB and {pages} pages.")


@admin.register(Document)
class DocumentAdmin(admin.ModelAdmin):
    list_display = ["short_name", "licence", "own_text"]
    search_fields = ["key", "short_name", "citation"]
    fields = ["key", "short_name", "citation", "url", "licence", "own_text"]
    formfield_overrides = {URLField: {"assume_scheme": "https"}}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Document]:
        ingested = Count("passages", filter=Q(passages__key=None))
        return Document.objects.annotate(ingested=ingested).order_by("short_name")

    def get_readonly_fields(self, request: HttpRequest, obj: Document | None = None) -> list[str]:
        # Releases and files find a document by its key.
        return ["own_text", "key"] if obj else ["own_text"]

    @admin.display(description=gettext_lazy("its own text"), ordering="ingested")
    def own_text(self, document: Document) -> str:
        if count := getattr(document, "ingested", 0):
            listing = reverse("admin:advisor_passage_changelist")
            words = said(passages(count))
            return format_html('<a href="{}?document__id__exact={}">{}</a>', listing, document.pk, words)
        if not document.pk:
            return _("Save the document, and then upload its text.")
        adding = reverse("admin:advisor_upload_add")
        return format_html('{} <a href="{}?document={}">{}</a>', _("None."), adding, document.pk, _("Upload it"))


class IngestedDocuments(admin.RelatedOnlyFieldListFilter):
    def has_output(self) -> bool:
        # Or, with one document, a link to another's passages would show that one's.
        return True


@admin.register(Passage)
class PassageAdmin(admin.ModelAdmin):
    """A report's own words can be read and deleted, but not rewritten."""

    list_display = ["opening", "document", "place"]
    list_filter = [("document", IngestedDocuments)]
    list_select_related = ["document"]
    search_fields = ["text", "=section"]
    fields = ["document", "licence", "section", "heading", "page", "text"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Passage]:
        return Passage.objects.from_reports().defer("embedding", "words").order_by("pk")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Passage | None = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Passage) -> None:
        self.delete_queryset(request, Passage.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Passage]) -> None:
        queryset.delete()
        # Or the same file, uploaded again, would go back to the document that it was taken from.
        Ingestion.objects.exclude(document__in=Passage.objects.from_reports().values("document")).delete()
        # The task searches afresh, so that no reader waits for that.
        transaction.on_commit(lambda: send(embed_stale_evidence))

    @admin.display(description=gettext_lazy("text"))
    def opening(self, passage: Passage) -> str:
        return Truncator(passage.text).chars(90)

    @admin.display(description=gettext_lazy("place"))
    def place(self, passage: Passage) -> str:
        return str(Place("", passage.section, passage.page))

    @admin.display(description=gettext_lazy("licence"))
    def licence(self, passage: Passage) -> str:
        return passage.document.licence


class UploadForm(forms.ModelForm):
    file = forms.FileField(
        label=gettext_lazy("File"),
        help_text=said_lazily(message("report.formats", _FORMATS, megabytes=limits.MEGABYTES, pages=limits.PAGES)),
    )
    document = forms.ModelChoiceField(
        Document.objects.all(),
        label=gettext_lazy("Document"),
        required=False,
        empty_label=gettext_lazy("Recognise it, or make a new one"),
        help_text=gettext_lazy(
            "A new version replaces this document's text. If the file seems to be another, you are asked first."
        ),
    )
    url = forms.URLField(label=gettext_lazy("URL"), required=False, max_length=500, assume_scheme="https")

    class Meta:
        model = Upload
        fields = ["file", "document", "short_name", "citation", "url", "licence"]
        widgets = {"citation": forms.TextInput}

    def clean_file(self) -> UploadedFile:
        file: UploadedFile = self.cleaned_data["file"]
        try:
            limits.check_bytes(file.size or 0)
        except InputError as error:
            raise forms.ValidationError(said(error.message)) from None
        self.instance.name, self.instance.content = printable(file.name, 200), file.read()
        return file


@admin.register(Upload)
class UploadAdmin(admin.ModelAdmin):
    list_display = ["name", "result", "uploaded_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Upload]:
        return Upload.objects.defer("content")

    def has_change_permission(self, request: HttpRequest, obj: Upload | None = None) -> bool:
        return False

    @admin.display(description=gettext_lazy("result"))
    def result(self, upload: Upload) -> str:
        progress = _("{done} of {all} passages embedded.").format(done=said(upload.embedded), all=said(upload.total))
        detail = upload.message or (upload.total and progress)
        return f"{upload.get_state_display()}. {detail or ''}"

    @takes_uploads("advisor.add_upload", limits.MEGABYTES)
    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        is_sent, initial = request.method == "POST", {"document": request.GET.get("document")}
        form = UploadForm(request.POST, request.FILES) if is_sent else UploadForm(initial=initial)
        if not form.is_valid() or not refusals.allows(request, UPLOAD, form, "file"):
            return self._page(request, "upload", title=_("Upload a report"), form=form)
        upload = form.save()
        self.log_addition(request, upload, [{"added": {}}])
        transaction.on_commit(lambda: send(ingest_upload, upload.pk))
        return redirect("admin:advisor_upload_change", upload.pk)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        upload = get_object_or_404(self.get_queryset(request), pk=object_id if object_id.isdecimal() else None)
        if "replace" in request.POST and self.has_add_permission(request):
            asking = Upload.objects.filter(pk=upload.pk, state=Upload.State.ASKING)
            asking.update(state=Upload.State.WAITING, message="", replaces=True)
            transaction.on_commit(lambda: send(ingest_upload, upload.pk))
            return redirect("admin:advisor_upload_change", upload.pk)
        return self._page(request, "progress", title=upload.name, upload=upload)

    def _page(self, request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
        context = {**self.admin_site.each_context(request), "opts": self.opts, **context}
        return TemplateResponse(request, f"admin/advisor/evidence/{template}.html", context)
