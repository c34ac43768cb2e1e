"""How large a request may be. Its stated length is judged before any of it is read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest
from django.urls import Resolver404, resolve

from wording.messages import joined, marked, message
from wording.voice import WordedError

View = TypeVar("View", bound=Callable[..., Any])

MEGABYTE = 2**20
MAX_EMAIL_CHARACTERS = 254
MAX_PASSWORD_CHARACTERS = 1000


class TooLargeError(WordedError):
    def __init__(self, code: str, limit: str, most: int) -> None:
        super().__init__(joined([message("size.too_large", "That is too large."), message(code, limit, most=most)]))


@dataclass(frozen=True)
class Uploads:
    permission: str
    megabytes: int
    files: int


def takes_uploads(permission: str, megabytes: int, files: int = 1) -> Callable[[View], View]:
    """Lets those with the permission send the view this many files of this size, beside an ordinary form."""

    def mark(view: View) -> View:
        view.uploads = Uploads(permission, megabytes, files)  # type: ignore[attr-defined]
        return view

    return mark


def check_length(request: HttpRequest) -> None:
    try:
        length = int(request.META.get("CONTENT_LENGTH", ""))
    except ValueError:
        # Django reads no body at all then.
        return
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if length <= most:
        return
    if not (uploads := _uploads_allowed(request)):
        raise _too_much_text()
    if length > most + uploads.files * uploads.megabytes * MEGABYTE:
        raise TooLargeError("size.file", marked("The limit is {most} MB for a file."), uploads.megabytes)


def _too_much_text() -> TooLargeError:
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // MEGABYTE
    return TooLargeError("size.request", marked("The limit is {most} MB for a request."), most)


def check_parts(request: HttpRequest, *, reads_form: bool) -> None:
    """Left to itself, Django finds these faults later, and answers with a bare 400."""
    try:
        len(request.GET)
        if reads_form:
            len(request.POST)
    except TooManyFieldsSent:
        most = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
        raise TooLargeError("size.fields", marked("The limit is {most} fields in a request."), most) from None
    except TooManyFilesSent:
        most = settings.DATA_UPLOAD_MAX_NUMBER_FILES
        raise TooLargeError("size.files", marked("The limit is {most} files in a request."), most) from None
    except RequestDataTooBig:
        raise _too_much_text() from None


def _uploads_allowed(request: HttpRequest) -> Uploads | None:
    try:
        uploads: Uploads | None = getattr(resolve(request.path_info).func, "uploads", None)
    except Resolver404:
        return None
    return uploads if uploads and request.user.is_staff and request.user.has_perm(uploads.permission) else None
