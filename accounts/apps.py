from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"
    # The admin already has allauth's "Accounts".
    verbose_name = "Gardeners"
