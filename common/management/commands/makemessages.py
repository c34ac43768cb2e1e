"""Django's command, which also has to find the domain's messages."""

from django.core.management.commands import makemessages

# Each function that takes a template, with the template's place among its arguments.
KEYWORDS = ("message:2", "refusal:2", "counted:2,3", "marked:1")


class Command(makemessages.Command):
    xgettext_options = [*makemessages.Command.xgettext_options, *(f"--keyword={each}" for each in KEYWORDS)]
