"""Ingests what curators upload, one file at a time, so that the worker's other threads stay free."""

from django.db.models import F

from advisor.evidence.documents import Details, DoubtError
from advisor.evidence.ingestion import ingest
from advisor.models import Upload
from common import locks
from common.voices import said
from reading.inputs import InputError, refusal
from wording.messages import marked

# A file that keeps killing the worker must not be tried for ever.
MOST_ATTEMPTS = 3
GAVE_UP = marked("The work stopped short {count} times. Look in the worker's log, and then upload the file again.")


def process(upload_id: int) -> bool:
    """True if this call finished it. Otherwise it was finished before, or a later sweep takes it up."""
    with locks.if_free("evidence uploads") as is_ours:
        rows = Upload.objects.filter(pk=upload_id, state__in=Upload.UNDER_WAY)
        if not (is_ours and (upload := rows.select_related("document").first())):
            return False

        def progress(embedded: int, total: int) -> None:
            if not rows.update(embedded=embedded, total=total):
                raise refusal("report.deleted", "The upload was deleted.")

        key = upload.document.key if upload.document else ""
        details = Details(key, upload.short_name, upload.citation, upload.url, upload.licence)
        try:
            if upload.attempts >= MOST_ATTEMPTS:
                raise refusal("report.gave_up", GAVE_UP, count=MOST_ATTEMPTS)
            rows.update(state=Upload.State.WORKING, attempts=F("attempts") + 1, embedded=0, total=0)
            content = bytes(upload.content)
            outcome = ingest(upload.name, content, details, progress, replaces=upload.replaces, is_picked=True)
        except DoubtError as error:
            rows.update(state=Upload.State.ASKING, message=said(error.message), attempts=0)
        except InputError as error:
            rows.update(state=Upload.State.FAILED, message=said(error.message), content=b"")
        else:
            rows.update(state=Upload.State.DONE, message=said(outcome.summary), document=outcome.document, content=b"")
        return True
