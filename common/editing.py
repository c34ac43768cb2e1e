"""Forms that edit something which another tab, or the API, may have changed since they were drawn."""

import json
from functools import cached_property
from http import HTTPStatus
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import QueryDict
from django.utils.translation import gettext as _

Value = str | bool | list[str]


class EditForm(forms.Form):
    """`initial` is what is stored now. The page sends back what it was `shown`, which tells its own changes from
    those made elsewhere. A stale form is refused, and comes back with its own changes laid over what is stored.
    """

    data: QueryDict

    @cached_property
    def stored(self) -> dict[str, Value]:
        return {field.name: _plain(field.initial) for field in self.visible_fields()}

    @property
    def shown(self) -> str:
        """For a hidden field of that name."""
        return json.dumps(self.stored)

    @cached_property
    def was_shown(self) -> dict[str, Any]:
        try:
            sent = json.loads(self.data.get("shown", ""))
        except (ValueError, RecursionError):
            return {}
        return sent if isinstance(sent, dict) else {}

    @property
    def status(self) -> HTTPStatus:
        if self.has_error(NON_FIELD_ERRORS, "stale"):
            return HTTPStatus.CONFLICT
        return HTTPStatus.BAD_REQUEST if self.errors else HTTPStatus.OK

    def is_stale(self) -> bool:
        return bool(self.was_shown) and self.was_shown != self.stored

    def full_clean(self) -> None:
        changed_elsewhere = self._catch_up() if self.is_bound and self.is_stale() else []
        super().full_clean()
        if changed_elsewhere:
            message = _(
                "Nothing was saved, because this was changed elsewhere while you had it open. "
                "{changes} What you typed is kept below. Check it, and save again."
            )
            self.add_error(None, forms.ValidationError(message.format(changes=" ".join(changed_elsewhere)), "stale"))

    def _catch_up(self) -> list[str]:
        """Returns what the gardener must be told: nothing, if their form asks for no more than is stored."""
        sent = {name: _plain(self[name].data) for name in self.stored}
        self.data, news, changes = self.data.copy(), [], False
        for name, now in self.stored.items():
            before = self.was_shown.get(name) or type(sent[name])()
            merged = _merged(before, sent[name], now)
            changes |= merged != now
            self.data.setlist(name, merged if isinstance(merged, list) else [str(merged or "")])
            if (now or None) not in (before or None, sent[name] or None):
                value = _in_words(self.fields[name], now)
                news.append(_("“{field}” is now {value}.").format(field=self[name].label, value=value))
        return news if changes else []


def _plain(value: object) -> Value:
    if isinstance(value, list):
        return sorted(map(str, value))
    return value if isinstance(value, bool) else "" if value is None else str(value).strip()


def _merged(before: object, sent: Value, now: Value) -> Value:
    if isinstance(before, list) and isinstance(sent, list) and isinstance(now, list):
        return sorted({each for each in sent if each not in before} | {e for e in now if e in sent or e not in before})
    return now if sent == before else sent


def _in_words(field: forms.Field, value: Value) -> str:
    if isinstance(value, bool):
        return _("ticked") if value else _("not ticked")
    labels = dict(getattr(field.widget, "choices", ()))
    words = ", ".join(str(labels.get(each, each)) for each in (value if isinstance(value, list) else [value]))
    return f"“{words}”" if words else _("empty")
