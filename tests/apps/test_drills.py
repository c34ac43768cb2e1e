"""The drills take minutes, and so are a command. These show that their parts notice what they should."""

import threading

import pytest
from django.db import OperationalError
from django.test import RequestFactory
from django.views.debug import ExceptionReporter

from gardens import tasks
from hosting.config import Config
from hosting.launcher.terminal import LaunchError
from recommendations.models import Search
from tests.support.stored import neem
from tools.drills import outcomes
from tools.drills.ledger import Ledger, lost
from tools.drills.load import KINDS, Writer
from tools.scratch.folders import environment_for
from tools.scratch.server import serving


class InProcess:
    """A test client, in the shape of the drills' own."""

    def __init__(self, client):
        self.client, self.headers = client, {}

    def request(self, method, path, data, **options):
        return getattr(self.client, method.lower())(path, data)


class Rounds(threading.Event):
    """Stops a writer once it has made this many writes."""

    def __init__(self, ledger, writes):
        self.is_set = lambda: len(ledger.writes) >= writes or bool(ledger.failures)

    def wait(self, seconds):
        return self.is_set()


def test_load_makes_every_kind_of_write_and_a_lost_one_is_noticed(client, curator):
    ledger = Ledger()
    Writer(InProcess(client), ledger, Rounds(ledger, 1)).curate([neem().pk])
    Writer(InProcess(client), ledger, Rounds(ledger, 2)).garden("Pune", [neem().slug])
    assert (ledger.failures, ledger.tracebacks, lost(ledger.writes)) == ([], [], {})
    assert ledger.has_all_since(0, KINDS)
    Search.objects.all().delete()
    assert lost(ledger.writes) == {"search": 1}


def test_being_sent_to_sign_in_is_no_acknowledgement(client):
    ledger = Ledger()
    Writer(InProcess(client), ledger, Rounds(ledger, 1)).curate([neem().pk])
    assert (ledger.writes, [failure.answer for failure in ledger.failures]) == ([], ["signed out"])


def test_djangos_tracebacks_are_noticed():
    with pytest.raises(ZeroDivisionError) as caught:
        _ = 1 / 0
    reporter, ledger = ExceptionReporter(RequestFactory().get("/"), caught.type, caught.value, caught.tb), Ledger()
    for body in (reporter.get_traceback_html(), reporter.get_traceback_text(), "EcoEcho is briefly unavailable."):
        ledger.read(body)
    assert len(ledger.tracebacks) == 2


def test_what_never_comes_is_a_miss(monkeypatch):
    monkeypatch.setattr(outcomes, "PATIENCE_SECONDS", 0)
    outcome = outcomes.Outcome("A drill")
    assert (outcome.expect("It comes back", lambda: False), outcome.misses) == (False, 1)
    assert "MISS  It comes back" in str(outcome)


def test_throwaway_gets_none_of_the_hosts_services(monkeypatch, tmp_path):
    for name in ("DATABASE_URL", "redis_url", "CELERY_BROKER_URL", "PGHOSTADDR", "ECOECHO_SMTP_HOST"):
        monkeypatch.setenv(name, "the host's")
    environment = environment_for(tmp_path, Config.model_construct())
    assert "the host's" not in environment.values()
    assert (environment["ECOECHO_DATA_DIR"], environment["ECOECHO_OFFLINE"]) == (str(tmp_path), "1")


def test_throwaway_server_refuses_any_other_data_folder():
    with pytest.raises(LaunchError, match="not a throwaway"), serving():
        pass


@pytest.mark.parametrize(("outages", "gives_up"), [(2, False), (100, True)])
def test_task_waits_for_the_database_and_logs_no_traceback(monkeypatch, caplog, outages, gives_up):
    failures = [OperationalError("connection refused")] * outages

    def send_all():
        if failures:
            raise failures.pop()

    monkeypatch.setattr("gardens.alerts.send_all", send_all)
    assert tasks.send_reminders.apply().failed() == gives_up
    assert [(record.levelname, record.exc_info) for record in caplog.records] == [("WARNING", None)] * gives_up
