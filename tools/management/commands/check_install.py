import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from hosting.config import IS_INSTALLED
from tools import install_check

SOURCES = ("wheel", "git")


class Command(BaseCommand):
    help = "Install the wheel, and the last commit, each in a new environment, and use them. See docs/installing.md."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--only", choices=SOURCES, help="check just this way of installing")

    def handle(self, *args: Any, **options: Any) -> None:
        if IS_INSTALLED:
            raise CommandError("This needs a checkout of EcoEcho, where ./run check_install runs it.")
        for source in [options["only"]] if options["only"] else SOURCES:
            with TemporaryDirectory(prefix="ecoecho-install-") as name:
                try:
                    self._check(source, Path(name))
                except install_check.InstallError as error:
                    raise CommandError(f"{source}: {error}") from None

    def _check(self, source: str, folder: Path) -> None:
        # Under root, PostgreSQL's user must pass through, or set-up would borrow programs from an earlier run.
        folder.chmod(0o711)
        self.stderr.write(f"{source}: installing, which takes some minutes", style_func=str)
        began = time.monotonic()
        package = install_check.build_wheel(folder) if source == "wheel" else install_check.git_address()
        install_check.install(package, folder / "environment")
        installed = time.monotonic()
        plant = install_check.use(folder / "environment", folder)
        self.stdout.write(
            f"{source}: installed in {installed - began:.0f} s; "
            f"set up, recommended {plant} and served a page with its styles in {time.monotonic() - installed:.0f} s"
        )
