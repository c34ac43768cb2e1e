"""E-mails each reminder once to the gardeners who asked for it."""

import datetime
import logging
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from smtplib import SMTPServerDisconnected

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage, get_connection
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.models import User
from climate.domain.site import WEATHER_CREDIT, Site
from common.voices import said
from gardens.domain.reminders import Reminder, is_continuation, reminders
from gardens.models import Garden, ToldEvent
from gardens.services import site_of

logger = logging.getLogger(__name__)

_SALT = "gardens.alerts.stop"
# The last two join or part the letters of Indian scripts.
_WITHIN_WORDS = "'’-,&()\u200c\u200d"


@dataclass(frozen=True)
class News:
    """What one garden adds to a message."""

    name: str
    path: str
    units: str
    reminders: list[Reminder]
    uses_live_weather: bool


def stop_token(user: User) -> str:
    return signing.Signer(salt=_SALT).sign(str(user.pk))


def user_of(token: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=_SALT).unsign(token)).first()
    except signing.BadSignature:
        return None


def send_all() -> None:
    for user_id in list(_recipients().values_list("pk", flat=True)):
        try:
            _send(user_id)
        except (OperationalError, InterfaceError):
            # The database has gone, for everyone. The task is tried again.
            raise
        except Exception as error:
            # The error's text may hold the address.
            logger.warning("Could not send reminders to user %s: %s", user_id, type(error).__name__)


def _recipients() -> QuerySet[User]:
    return User.objects.confirmed().filter(wants_alerts=True, is_active=True)


def _send(user_id: int) -> None:
    """The marks are committed before the message leaves, so that a worker's death cannot make us repeat it."""
    with ExitStack() as stack:
        with transaction.atomic():
            # The lock keeps two sweeps from telling one gardener twice.
            users = _recipients().select_for_update(skip_locked=True, no_key=True, of=["self"])
            if not (user := users.filter(pk=user_id).first()):
                return
            marks_before = _marks(user)
            if not (news := list(_news(user))):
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


def _message(user: User, news: list[News]) -> EmailMessage:
    stop_url = settings.SITE_URL + reverse("alerts-stop", args=[stop_token(user)])
    context = {
        "news": news,
        "credit": WEATHER_CREDIT if any(each.uses_live_weather for each in news) else None,
        "site_url": settings.SITE_URL,
        "stop_url": stop_url,
    }
    return EmailMessage(
        f"{settings.ACCOUNT_EMAIL_SUBJECT_PREFIX}{said(news[0].reminders[0].title)}",
        render_to_string("gardens/alert.txt", context),
        to=[user.email],
        headers={"List-Unsubscribe": f"<{stop_url}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"},
    )


def _news(user: User) -> Iterator[News]:
    # One at a time, since a garden's plants are large.
    for garden in Garden.objects.for_user(user).with_plants().iterator(chunk_size=1):
        site = site_of(garden)
        if untold := list(_untold(garden, site)):
            units = user.units_at(garden.where.country)
            yield News(_inert(garden.name), garden.get_absolute_url(), units, untold, site.uses_live_weather)


def _inert(name: str) -> str:
    """Mail programs make a link of anything like an address, so a name keeps only its words."""
    kept = (each if unicodedata.category(each)[0] in "LMN" or each in _WITHIN_WORDS else " " for each in name)
    return " ".join("".join(kept).split())


def _untold(garden: Garden, site: Site) -> Iterator[Reminder]:
    """Marks them as told."""
    told = dict(ToldEvent.objects.filter(garden=garden).values_list("kind", "until"))
    for reminder in reminders(site, garden.plants, garden.conditions):
        until = told.get(reminder.kind)
        if not until or not is_continuation(reminder, until):
            yield reminder
        for kind in filter(None, (reminder.kind, reminder.covers)):
            if kind not in told or reminder.ends > told[kind]:
                ToldEvent.objects.update_or_create(garden=garden, kind=kind, defaults={"until": reminder.ends})
