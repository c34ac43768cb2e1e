"""Django's command, with a backup first. Set-up migrates through it too."""

from typing import Any

from django.apps import apps
from django.core.management.base import CommandError, CommandParser
from django.core.management.commands import migrate
from django.db.models.signals import pre_migrate

from hosting.backups import tables, upgrades
from hosting.backups.archive import BackupError
from hosting.backups.locks import setup_lock
from hosting.config import PROGRAM
from hosting.launcher.terminal import say


class Command(migrate.Command):
    help = f"{migrate.Command.help} Existing data is backed up first."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="Migrates without backing up first.")

    def handle(self, *args: Any, **options: Any) -> None:
        self.wants_backup, self.has_backed_up = not options["no_backup"], False
        # Only the signal tells what Django has decided to do. It is sent once for each app, so any one will serve.
        sender = apps.get_app_config("accounts")
        pre_migrate.connect(self._protect, sender)
        try:
            with setup_lock():
                super().handle(*args, **options)
                if self.has_backed_up:
                    upgrades.drop_old_backups()
        finally:
            pre_migrate.disconnect(self._protect, sender)

    def _protect(self, plan: list[Any], **kwargs: Any) -> None:
        upgrades.refuse_newer_database()
        if not (plan and self.wants_backup and tables.hold_data()):
            return
        try:
            say(f"The data as it was before migrating is in {upgrades.back_up()}")
        except BackupError as error:
            raise CommandError(
                f"The backup failed, so nothing was migrated. {error}\n"
                f"Mend that, or if you have a backup of your own, run: {PROGRAM} migrate --no-backup"
            ) from None
        self.has_backed_up = True
