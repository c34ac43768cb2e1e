"""The base of a command that runs inside a throwaway EcoEcho."""

import os
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand
from django.db import connections

from hosting.config import load_config
from hosting.launcher.child import running
from hosting.launcher.services import embedded_services
from tools.scratch.folders import CLI, MARKER, STOP_SECONDS, environment_for, seeded_folder


class ScratchCommand(BaseCommand):
    """Django's settings are fixed by now, so the command runs itself again, in a child that has the throwaway's."""

    requires_system_checks = []

    def handle_in_scratch(self, **options: Any) -> None:
        """The ORM, the cache and the broker are the throwaway's, and are running."""
        raise NotImplementedError

    def run_from_argv(self, argv: list[str]) -> None:
        self.arguments = argv[1:]
        super().run_from_argv(argv)

    def handle(self, *args: Any, **options: Any) -> None:
        config = load_config()
        marker = config.data_dir / MARKER
        if marker.exists():
            # A relative path among the options means what it meant to whoever typed it.
            os.chdir(marker.read_text())
            with embedded_services(config):
                try:
                    self.handle_in_scratch(**options)
                finally:
                    connections.close_all()
            return
        with seeded_folder(config) as folder:
            (folder / MARKER).write_text(str(Path.cwd()))
            environment = environment_for(folder, config) | {"ECOECHO_RATE_LIMIT_FACTOR": "1000000"}
            with running([CLI, *self.arguments], environment, patience=STOP_SECONDS) as child:
                status = child.wait()
        if status:
            sys.exit(max(status, 1))
