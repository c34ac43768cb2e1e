"""The backup file: a ZIP of one COPY stream a table, and a manifest. docs/backups.md describes the format."""

import hashlib
import json
import os
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.core.management.base import CommandError
from pydantic import AwareDatetime, BaseModel, Field

FORMAT = "ecoecho-backup"
VERSION = 1
MANIFEST = "manifest.json"
MAX_MANIFEST_BYTES = 10_000_000
BLOCK_BYTES = 1 << 18
UNFINISHED = ".ecoecho-unfinished-"
ABANDONED_SECONDS = 24 * 3600
# What zipfile raises depends on which bytes were hit.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError)


class BackupError(CommandError):
    """The message names the cause, and is fit to show."""


class Table(BaseModel):
    name: str
    columns: list[str]
    rows: int
    sha256: str
    # The last number given out for each column. That of a deleted account must never be given to another.
    sequences: dict[str, int]


class Manifest(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    created_at: AwareDatetime
    migrations: list[tuple[str, str]] = Field(min_length=1)
    tables: list[Table]
    secret_key: str | None = Field(repr=False)


@contextmanager
def private_file(path: Path) -> Iterator[IO[bytes]]:
    """It takes its name only when it is whole and on the disk, and only its owner may read it."""
    for abandoned in path.parent.glob(f"{UNFINISHED}*"):
        with suppress(OSError):
            if time.time() - abandoned.stat().st_mtime > ABANDONED_SECONDS:
                abandoned.unlink()
    descriptor, unfinished = tempfile.mkstemp(prefix=UNFINISHED, dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        Path(unfinished).replace(path)
    finally:
        Path(unfinished).unlink(missing_ok=True)
    # Some network file systems cannot flush a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _member(table: str) -> str:
    return f"tables/{table}.tsv"


class Writer(zipfile.ZipFile):
    def add_table(self, name: str, columns: list[str], sequences: dict[str, int], blocks: Iterable[bytes]) -> Table:
        digest, rows = hashlib.sha256(), 0
        with self.open(_member(name), "w", force_zip64=True) as member:
            for block in blocks:
                member.write(block)
                digest.update(block)
                rows += block.count(b"\n")
        return Table(name=name, columns=columns, rows=rows, sha256=digest.hexdigest(), sequences=sequences)

    def add_manifest(self, manifest: Manifest) -> None:
        self.writestr(MANIFEST, manifest.model_dump_json(indent=1))


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    # The fastest level, because an upgrade waits for it.
    with private_file(path) as file, Writer(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as writer:
        yield writer


class Reader:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self.path, self._archive = path, archive
        self.manifest = self._read_manifest()

    def blocks(self, table: Table) -> Iterator[bytes]:
        digest = hashlib.sha256()
        try:
            with self._archive.open(_member(table.name)) as member:
                while block := member.read(BLOCK_BYTES):
                    digest.update(block)
                    yield block
        except DAMAGE:
            raise BackupError(f"{self.path} is damaged: the table {table.name} cannot be read.") from None
        if digest.hexdigest() != table.sha256:
            raise BackupError(f"{self.path} is damaged: the table {table.name} does not match its checksum.")

    def verify(self) -> None:
        for table in self.manifest.tables:
            for _ in self.blocks(table):
                pass

    def _read_manifest(self) -> Manifest:
        foreign = BackupError(f"{self.path} is not an EcoEcho backup.")
        if MANIFEST not in self._archive.namelist():
            raise foreign
        try:
            with self._archive.open(MANIFEST) as member:
                fields = json.loads(member.read(MAX_MANIFEST_BYTES))
            if not isinstance(fields, dict) or fields.get("format") != FORMAT:
                raise foreign
            if fields["version"] != VERSION:
                raise BackupError(
                    f"{self.path} has format {fields['version']!r}, from a newer release of EcoEcho. Upgrade first."
                )
            return Manifest.model_validate(fields)
        except DAMAGE:
            raise BackupError(f"{self.path} is damaged: its manifest cannot be read.") from None


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise BackupError(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        begins_as_zip = file.read(2) == b"PK"
        try:
            archive = zipfile.ZipFile(file)
        except DAMAGE:
            fault = "is cut short or damaged" if begins_as_zip else "is not an EcoEcho backup"
            raise BackupError(f"{path} {fault}.") from None
        yield Reader(path, archive)
