"""Files that are not whole backups are refused, with no need of a database."""

import io
import json
import zipfile

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from hosting.backups import archive
from tests.backups.conftest import FORMAT_1

WHOLE = FORMAT_1.read_bytes()


def rewritten(change=None, **members):
    output = io.BytesIO()
    with zipfile.ZipFile(FORMAT_1) as source, zipfile.ZipFile(output, "w") as copy:
        manifest = json.loads(source.read("manifest.json")) | (change or {})
        files = {name: source.read(name) for name in source.namelist()} | {"manifest.json": json.dumps(manifest)}
        for name, content in (files | {f"tables/{table}.tsv": rows for table, rows in members.items()}).items():
            if content is not None:
                copy.writestr(name, content)
    return output.getvalue()


REFUSED = {
    "empty": (b"", "not an EcoEcho backup"),
    "a dump": (b"-- PostgreSQL database dump\n", "not an EcoEcho backup"),
    "another ZIP": (b"PK\x05\x06" + bytes(18), "not an EcoEcho backup"),
    "another manifest": (rewritten({"format": "other"}), "not an EcoEcho backup"),
    "cut": (WHOLE[:-30], "cut short"),
    "edited": (rewritten(accounts_user=b""), "accounts_user does not match its checksum"),
    "table gone": (rewritten(gardens_garden=None), "gardens_garden cannot be read"),
    "bad manifest": (rewritten({"tables": 7}), "manifest cannot be read"),
    "newer format": (rewritten({"version": 2, "tables": 7}), "newer release"),
    "newer schema": (rewritten({"migrations": [["gardens", "9999_later"]]}), "newer release.*gardens.9999_later"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_bad_file_is_refused_before_the_database_is_touched(tmp_path, case, django_db_blocker):
    content, cause = REFUSED[case]
    (tmp_path / "backup").write_bytes(content)
    with django_db_blocker.block(), pytest.raises(CommandError, match=cause):
        call_command("restore", tmp_path / "backup", "--replace")


def test_missing_file_is_named_and_a_good_one_passes(tmp_path, capsys):
    with pytest.raises(CommandError, match=r"Cannot read .*none.zip: No such file"):
        call_command("restore", tmp_path / "none.zip")
    call_command("restore", FORMAT_1, "--check")
    assert "is whole" in capsys.readouterr().out


def read_all(path):
    with archive.reading(path) as backup:
        return backup.manifest, [b"".join(backup.blocks(table)) for table in backup.manifest.tables]


def test_changed_byte_is_refused_or_changes_nothing(tmp_path):
    expected, path = read_all(FORMAT_1), tmp_path / "backup"

    @settings(max_examples=50)
    @given(st.integers(0, len(WHOLE) - 1), st.integers(1, 255))
    def check(position, flip):
        path.write_bytes(WHOLE[:position] + bytes([WHOLE[position] ^ flip]) + WHOLE[position + 1 :])
        try:
            found = read_all(path)
        except archive.BackupError:
            return
        assert found == expected

    check()
