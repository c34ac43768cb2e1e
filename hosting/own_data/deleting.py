"""Deletes an account. Foreign keys take most of it, and `remove_traces` takes what they cannot reach."""

import re
from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import CharField, F, Func, Q, QuerySet, Value
from django.db.models.functions import Cast

from accounts.models import User
from hosting.own_data.registry import OWN, session_keys
from species.models import Revision

NOBODY = "a deleted account"


def is_last_superuser(user: User) -> bool:
    return user.is_superuser and list(User.objects.superusers()) == [user]


@transaction.atomic
def delete_account(user: User) -> bool:
    """False, and nothing is deleted, if nobody would be left to run the site."""
    # Locked, so that two superusers who leave at once cannot each count on the other.
    if user.is_superuser and list(User.objects.superusers().select_for_update()) == [user]:
        return False
    User.objects.select_for_update().filter(pk=user.pk).delete()
    return True


def remove_traces(instance: User, **signal: Any) -> None:
    """Runs before any user is deleted, whether here, in the admin or in a shell, and in the same transaction."""
    Session.objects.filter(pk__in=session_keys(instance)).delete()

    about_them = LogEntry.objects.filter(_about(instance))
    # The log may know them by an earlier address.
    earlier = about_them.filter(object_repr__regex=r"^\S+@\S+$").values_list("object_repr", flat=True)
    addresses = {instance.email, *earlier}
    about_them.update(object_id=None, object_repr=NOBODY)

    # An earlier address may be another person's by now, so that is spared, and so are others' revisions.
    others = set(User.objects.exclude(pk=instance.pk).filter(email__in=addresses).values_list("email", flat=True))
    for address in addresses - others:
        _blot_out(address, Revision.objects.filter(author=instance), "note")
        _blot_out(address, LogEntry.objects.all(), "object_repr")


def _about(user: User) -> Q:
    """Entries in the admin's log about any row of theirs. The last is that of this deletion."""
    own = {rows.model.lower(): rows for rows in OWN}
    found = Q(pk__in=[])
    for kind in ContentType.objects.filter(pk__in=LogEntry.objects.values("content_type")):
        if rows := own.get(f"{kind.app_label}.{kind.model}"):
            found |= Q(content_type=kind, object_id__in=rows.of(user).values_list(Cast("pk", CharField())))
    return found


def _blot_out(address: str, rows: QuerySet[Any], column: str) -> None:
    # ann@example.org is not joann@example.org.
    pattern = rf"(?<![\w.+-]){re.escape(address)}(?![\w-])"
    blotted = Func(
        F(column), Value(pattern), Value(NOBODY), Value("gi"), function="regexp_replace", output_field=CharField()
    )
    # The log's column is short, and our words may be longer than the address.
    fitted = Cast(blotted, CharField(max_length=rows.model._meta.get_field(column).max_length))
    rows.filter(**{f"{column}__icontains": address}).update(**{column: fitted})
