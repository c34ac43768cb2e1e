from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "accounts"
    # The admin already has allauth's "Accounts".
    verbose_name = _("Gardeners")
