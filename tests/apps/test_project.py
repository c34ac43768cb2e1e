import re

import pytest
from django.conf import settings
from django.core.management import call_command

from ecoecho_site.celery import app
from hosting.config import CODE_DIR, Config, load_config, variable_name


def test_no_migration_is_pending(capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes" in capsys.readouterr().out


def test_env_example_lists_every_setting():
    listed = re.findall(r"^# ?([A-Z_]+)=", (CODE_DIR / ".env.example").read_text(), re.M)
    assert sorted(listed) == sorted([*map(variable_name, Config.model_fields), "ECOECHO_ENV_FILE"])


def test_env_example_gives_the_true_defaults(tmp_path):
    uncommented = tmp_path / "env"
    uncommented.write_text(re.sub(r"^# ?(?=[A-Z_]+=)", "", (CODE_DIR / ".env.example").read_text(), flags=re.M))
    assert Config(_env_file=uncommented) == Config()


def test_defaults_are_private():
    assert (Config().debug, Config().host, len(settings.SECRET_KEY) >= 50) == (False, "127.0.0.1", True)
    assert Config().secret_key_file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ECOECHO_PORT", "eighty"),
        ("ECOECHO_TRUSTED_PROXIES", "10.0.0.1, nginx"),
        ("ECOECHO_ENV_FILE", "no-such-file"),
        ("DATABASE_URL", "mysql://eco:hunter2@localhost/db"),
        ("DATABASE_URL", "postgresql://eco:hunter2#x@localhost/db"),
        ("REDIS_URL", "redis://:hunter2/x@localhost"),
    ],
)
def test_bad_setting_is_named_and_no_password_is_echoed(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match=name) as refusal:
        load_config.__wrapped__()
    assert "hunter2" not in str(refusal.value)


def test_installed_copy_reads_its_users_settings_and_not_the_current_folders(monkeypatch, tmp_path):
    (tmp_path / "ecoecho").mkdir()
    (tmp_path / "ecoecho" / ".env").write_text("ECOECHO_PORT=8001")
    (tmp_path / ".env").write_text("ECOECHO_PORT=8002\nECOECHO_DEBUG=true")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ECOECHO_ENV_FILE")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr("hosting.config.IS_INSTALLED", True)
    monkeypatch.setattr("hosting.config.is_root", lambda: False)
    config = load_config.__wrapped__()
    assert (config.port, config.debug) == (8001, False)


def test_beat_runs_the_seven_sweeps():
    app.loader.import_default_modules()
    scheduled = {job["task"] for job in app.conf.beat_schedule.values()}
    assert len(scheduled) == 7
    assert scheduled <= set(app.tasks)
