import sys

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse

from advisor.domain.evidence import limits
from advisor.evidence import uploads
from advisor.models import Document, Finding, Passage, Upload
from advisor.tasks import evidence as tasks
from common import locks
from tests.support.pdfs import BEES, MULCH, scanned_pdf

ADD = "/admin/advisor/upload/add/"


@pytest.fixture
def upload(client, curator, django_capture_on_commit_callbacks):
    def post(content, name="notes.txt", **fields):
        with django_capture_on_commit_callbacks(execute=True):
            return client.post(ADD, {"file": SimpleUploadedFile(name, content), **fields})

    return post


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(tasks, "send", lambda task, *arguments: task(*arguments))


def test_uploads_outlast_a_dead_broker_and_the_sweep_ingests_each_once(client, upload, dead_broker, worker):
    page = upload(MULCH.encode(), licence="CC0", short_name="Rao 2020").url
    upload(BEES.encode(), "bees.txt")
    assert "Waiting for the worker" in client.get(page).text
    tasks.resume_uploads()
    tasks.ingest_upload(Upload.objects.get(name="notes.txt").pk)
    done = client.get(page).text
    assert ("Added 1 passage to a new document, Rao 2020" in done, "hx-get" in done) == (True, False)
    assert list(Passage.objects.from_reports().order_by("pk").values_list("text", "document__licence")) == [
        (MULCH, "CC0"),
        (BEES, "not stated"),
    ]
    assert [bytes(each.content) for each in Upload.objects.all()] == [b"", b""]


def test_progress_is_shown_and_a_killed_worker_only_delays_the_upload(client, upload, worker, monkeypatch):
    document = Document.objects.create(key="chosen", short_name="Chosen")
    page = upload(MULCH.encode(), document=document.pk).url
    with monkeypatch.context() as patch:
        patch.setattr("language_models.encoder.encode", lambda texts: sys.exit())
        with pytest.raises(SystemExit):
            tasks.resume_uploads()
    assert "0 of 1 passages embedded" in client.get(page).text
    tasks.resume_uploads()
    assert document.passages.get().text == MULCH


def test_a_file_that_keeps_killing_the_worker_is_given_up(client, upload, worker):
    page = upload(MULCH.encode()).url
    Upload.objects.update(state="working", attempts=uploads.MOST_ATTEMPTS)
    tasks.resume_uploads()
    assert "stopped short 3 times" in client.get(page).text


def test_an_upload_waits_while_another_worker_is_busy(upload, worker, monkeypatch):
    upload(MULCH.encode())
    other = connection.copy()
    monkeypatch.setattr(locks, "connection", other)
    with locks.if_free("evidence uploads"):
        with monkeypatch.context() as patch:
            patch.setattr(locks, "connection", connection)
            tasks.resume_uploads()
        assert Upload.objects.values_list("state", "attempts").get() == ("waiting", 0)
    other.close()


def test_a_scanned_pdf_fails_with_its_reason(client, upload, worker):
    page = upload(scanned_pdf(), "scan.pdf").url
    tasks.resume_uploads()
    for url in (page, reverse("admin:advisor_upload_changelist")):
        assert "probably scanned" in client.get(url).text


def test_an_oversized_file_is_refused_at_once(upload, monkeypatch):
    monkeypatch.setattr(limits, "BYTES", 10)
    assert "larger than the limit" in upload(MULCH.encode()).text
    assert not Upload.objects.exists()


def test_a_passage_is_shown_as_text_and_can_be_deleted_but_not_rewritten(client, upload, worker):
    upload(f"<script>alert(1)</script> {MULCH}".encode(), "<b>.txt")
    tasks.resume_uploads()
    passage = Passage.objects.from_reports().get()
    page = reverse("admin:advisor_passage_change", args=[passage.pk])
    listing = f"{reverse('admin:advisor_passage_changelist')}?document__id__exact={passage.document_id}"
    assert listing in client.get(reverse("admin:advisor_document_change", args=[passage.document_id])).text
    for url in (page, listing):
        assert "&lt;script&gt;alert(1)" in client.get(url).text
    assert client.post(page, {"text": "Other words"}).status_code == 403
    findings = Finding.objects.count()
    for pk in (passage.pk, Finding.objects.first().pk):
        client.post(reverse("admin:advisor_passage_delete", args=[pk]), {"post": "yes"})
    assert Passage.objects.count() == findings


def test_a_file_under_the_wrong_document_is_asked_about_and_costs_nothing(client, upload, worker):
    upload(MULCH.encode(), "mulch.txt")
    tasks.resume_uploads()
    page = upload(BEES.encode(), "bees.txt", document=Document.objects.get(key="mulch").pk).url
    tasks.resume_uploads()
    assert "whose 1 passage would go" in client.get(page).text
    assert client.get(page.replace("change", "delete")).status_code == 200
    assert [each.text for each in Passage.objects.from_reports()] == [MULCH]
    client.post(page, {"replace": "yes"})
    tasks.resume_uploads()
    assert [(each.text, each.document.key) for each in Passage.objects.from_reports()] == [(BEES, "mulch")]


def test_a_document_forgets_a_file_whose_passages_were_deleted(client, upload, worker):
    upload(BEES.encode(), "bees.txt", document=Document.objects.create(key="wrong", short_name="Wrong").pk)
    tasks.resume_uploads()
    client.post(reverse("admin:advisor_passage_delete", args=[Passage.objects.from_reports().get().pk]), {"post": "y"})
    upload(BEES.encode(), "bees.txt")
    tasks.resume_uploads()
    assert Passage.objects.from_reports().get().document.key == "bees"


def test_an_unknown_file_is_not_quoted_as_a_shipped_report_unasked(client, upload, worker):
    page = upload(BEES.encode(), document=Document.objects.get(key="ipbes2016-pollinators-spm").pk).url
    tasks.resume_uploads()
    assert ("We cannot tell that it is" in client.get(page).text, Passage.objects.from_reports().count()) == (True, 0)
