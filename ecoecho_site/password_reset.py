"""A reset hands an account to whoever reads its address, so it closes every other way in."""

from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import emails
from accounts.forms import NewPassword
from accounts.models import Token
from gardens.models import Garden
from gardens.services import set_shared


class ResetPasswordKeyForm(NewPassword, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    keeps_links = forms.BooleanField(label=_("Keep the links to my shared gardens working"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.shared = Garden.objects.for_user(self.user).exclude(share_token=None)
        # Without a confirmed address, the links may well be a stranger's.
        if not (self.shared.exists() and self.user.is_confirmed):
            del self.fields["keeps_links"]

    def save(self) -> None:
        """The new password itself ends every session, and every link that would change the address."""
        self.user.set_password(self.cleaned_data["password1"])
        self.user.save(update_fields=["password"])
        emails.confirm(self.user)
        Token.objects.for_user(self.user).delete()
        if not self.cleaned_data.get("keeps_links"):
            for garden in self.shared:
                set_shared(garden, is_shared=False)
