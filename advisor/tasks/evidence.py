from celery import shared_task

from advisor.evidence import uploads
from advisor.evidence.embeddings import embed_stale
from advisor.models import Upload
from common.background import send


@shared_task
def embed_stale_evidence() -> None:
    """Queued after an edit, and also the sweep that catches whatever a dead broker or worker lost."""
    embed_stale()


@shared_task
def ingest_upload(upload_id: int) -> None:
    if uploads.process(upload_id):
        resume_uploads()


@shared_task
def resume_uploads() -> None:
    """The sweep. Each upload that finishes starts the next."""
    if upload := Upload.objects.filter(state__in=Upload.UNDER_WAY).order_by("uploaded_at").only("pk").first():
        send(ingest_upload, upload.pk)
