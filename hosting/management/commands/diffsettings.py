from typing import Any

from django.core.management.commands import diffsettings

from hosting.redaction import without_secrets


class Command(diffsettings.Command):
    help = "Show the settings that differ from Django's defaults, with keys and passwords hidden."

    def handle(self, *args: Any, **options: Any) -> str:
        return without_secrets(super().handle(**options) or "")
