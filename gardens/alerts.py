"""E-mails each reminder once to the gardeners who asked for it."""

import datetime
import logging
from collections.abc import Iterator
from contextlib import ExitStack
from smtplib import SMTPServerDisconnected

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage, get_connection
from django.db import InterfaceError, OperationalError, transaction
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.models import User
from gardens.domain.reminders import Reminder, is_continuation, reminders
from gardens.models import Garden, ToldEvent
from gardens.services import site_of

logger = logging.getLogger(__name__)

_SALT = "gardens.alerts.stop"


def stop_token(user: User) -> str:
    return signing.Signer(salt=_SALT).sign(str(user.pk))


def user_of(token: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=_SALT).unsign(token)).first()
    except signing.BadSignature:
        return None


def send_all() -> None:
    for user_id in list(User.objects.filter(wants_alerts=True, is_active=True).values_list("pk", flat=True)):
        try:
            _send(user_id)
        except (OperationalError, InterfaceError):
            # The database has gone, for everyone. The task is tried again.
            raise
        except Exception as error:
            # The error's text may hold the address.
            logger.warning("Could not send reminders to user %s: %s", user_id, type(error).__name__)


def _send(user_id: int) -> None:
    """The marks are committed before the message leaves, so that a worker's death cannot make us repeat it."""
    with ExitStack() as stack:
        with transaction.atomic():
            # The lock keeps two sweeps from telling one gardener twice.
            users = User.objects.select_for_update(skip_locked=True, no_key=True)
            if not (user := users.filter(pk=user_id, wants_alerts=True).first()):
                return
            gardens = Garden.objects.for_user(user).with_plants()
            marks_before = _marks(user)
            if not (news := [(garden, new) for garden in gardens if (new := list(_untold(garden)))]):
                return
            changed = {pk: marks_before.get(pk) for pk, _ in _marks(user).items() - marks_before.items()}
            message = _message(user, news)
            # Most failures come here, where they still roll the marks back.
            message.connection = stack.enter_context(get_connection())
        try:
            message.send()
        except SMTPServerDisconnected:
            # It may have arrived.
            raise
        except Exception:
            _put_back(changed)
            raise


def _marks(user: User) -> dict[int, datetime.date]:
    return dict(ToldEvent.objects.filter(garden__in=Garden.objects.for_user(user)).values_list("pk", "until"))


@transaction.atomic
def _put_back(marks: dict[int, datetime.date | None]) -> None:
    """For a message that was refused, so that the next sweep tries again."""
    for pk, until in marks.items():
        mark = ToldEvent.objects.filter(pk=pk)
        if until:
            mark.update(until=until)
        else:
            mark.delete()


def _message(user: User, news: list[tuple[Garden, list[Reminder]]]) -> EmailMessage:
    stop_url = settings.SITE_URL + reverse("alerts-stop", args=[stop_token(user)])
    context = {
        "news": news,
        "has_weather": any(reminder.is_from_weather for _, its in news for reminder in its),
        "site_url": settings.SITE_URL,
        "stop_url": stop_url,
        "units": user.units,
    }
    return EmailMessage(
        f"{settings.ACCOUNT_EMAIL_SUBJECT_PREFIX}{news[0][1][0].title}",
        render_to_string("gardens/alert.txt", context),
        to=[user.email],
        headers={"List-Unsubscribe": f"<{stop_url}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"},
    )


def _untold(garden: Garden) -> Iterator[Reminder]:
    """Marks them as told."""
    told = dict(ToldEvent.objects.filter(garden=garden).values_list("kind", "until"))
    for reminder in reminders(site_of(garden), garden.plants, garden.conditions):
        until = told.get(reminder.kind)
        if not until or not is_continuation(reminder, until):
            yield reminder
        for kind in filter(None, (reminder.kind, reminder.covers)):
            if kind not in told or reminder.ends > told[kind]:
                ToldEvent.objects.update_or_create(garden=garden, kind=kind, defaults={"until": reminder.ends})
