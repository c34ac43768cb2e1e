"""The backup that is made before migrations, and the check that the database is not ahead of the code."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from django.db.migrations.loader import MigrationLoader

from hosting.backups import archive, saving, tables
from hosting.backups.archive import BackupError, Manifest
from hosting.config import PROGRAM

LABEL = "before-upgrade"
KEPT = 5


def unknown_migrations(applied: Iterable[tuple[str, str]]) -> list[str]:
    on_disk = MigrationLoader(None).disk_migrations
    known = {*on_disk, *(replaced for migration in on_disk.values() for replaced in migration.replaces)}
    return [f"{app}.{name}" for app, name in applied if (app, name) not in known]


def refuse_newer_database() -> None:
    if unknown := unknown_migrations(tables.applied_migrations()):
        raise BackupError(
            f"This database belongs to a newer release of EcoEcho, which has the migration {unknown[0]}. "
            f"Install that release again. To go back, use it to run “{PROGRAM} restore --replace FILE” on the backup "
            f"from before the upgrade, in {saving.default_folder()}. Do not start it, and install this one again."
        )


def back_up() -> Path:
    """A failing migration may be retried without end, so of backups at one schema only the first and latest stay."""
    earlier = _made_so_far()
    path = saving.dated_path(saving.default_folder(), LABEL)
    new = saving.save(path)
    alike = [each for each, manifest in earlier.items() if manifest.migrations == new.migrations]
    if alike and _contents(earlier[alike[-1]]) == _contents(new):
        with suppress(BackupError), archive.reading(alike[-1]) as latest:
            latest.verify()
            path.unlink()
            return alike[-1]
    for superseded in alike[1:]:
        superseded.unlink()
    return path


def drop_old_backups() -> None:
    """Only for after an upgrade that worked."""
    for path in list(_made_so_far())[:-KEPT]:
        path.unlink()


def _contents(manifest: Manifest) -> tuple[str | None, list[str]]:
    return manifest.secret_key, [table.sha256 for table in manifest.tables]


def _made_so_far() -> dict[Path, Manifest]:
    """Oldest first. A file that we cannot read is not ours to delete."""
    found = {}
    for path in saving.default_folder().glob(f"{LABEL}-*.zip"):
        with suppress(BackupError), archive.reading(path) as backup:
            found[path] = backup.manifest
    return dict(sorted(found.items(), key=lambda item: item[1].created_at))
