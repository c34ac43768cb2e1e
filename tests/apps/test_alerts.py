"""No alert is sent twice, whatever the workers and the mail server do."""

import datetime
import smtplib
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.core.mail import EmailMessage
from django.db import connection

from accounts.models import User
from gardens import alerts
from gardens.domain.reminders import reminders
from gardens.models import Garden, ToldEvent
from gardens.services import site_of
from tests.support.mail import mail_server
from tools.drills.mailbox import Mailbox
from tools.drills.sharing import make_due


def test_sweeps_at_once_tell_each_gardener_once(settings, monkeypatch):
    monkeypatch.setattr("tools.drills.mailbox.REPLY_SECONDS", 0)
    addresses, together = [f"hasty{number}@example.org" for number in range(4)], threading.Barrier(4)

    def committed(work):
        try:
            work()
        finally:
            connection.close()

    def sweep():
        together.wait(30)
        alerts.send_all()

    with Mailbox() as mailbox, ThreadPoolExecutor(4) as pool:
        settings.EMAIL_BACKEND, settings.EMAIL_USE_TLS = "django.core.mail.backends.smtp.EmailBackend", False
        settings.EMAIL_HOST, settings.EMAIL_PORT = mailbox.server_address
        pool.submit(committed, lambda: make_due(addresses)).result()
        try:
            list(pool.map(committed, [sweep] * 4))
        finally:
            pool.submit(committed, User.objects.filter(email__in=addresses).delete).result()
    assert sorted(recipient for _, recipient in mailbox.received) == addresses


@pytest.mark.parametrize("was_told_long_ago", [False, True])
@pytest.mark.parametrize(
    ("failure", "resent"),
    [(SystemExit(), 0), (smtplib.SMTPServerDisconnected(), 0), (smtplib.SMTPDataError(451, "Try later"), 1)],
)
def test_only_a_message_that_surely_failed_is_sent_again(mailoutbox, monkeypatch, failure, resent, was_told_long_ago):
    def fail(message):
        raise failure

    make_due(["unlucky@example.org"])
    if was_told_long_ago:
        alerts.send_all()
        ToldEvent.objects.update(until=datetime.date(2001, 1, 1))
        mailoutbox.clear()
    with monkeypatch.context() as patch, suppress(SystemExit):
        patch.setattr(EmailMessage, "send", fail)
        alerts.send_all()
    alerts.send_all()
    assert len(mailoutbox) == resent


@pytest.mark.parametrize("step", ["EHLO", "MAIL", "RCPT", "DATA", "the end of the message", "QUIT"])
def test_the_message_arrives_once_wherever_the_server_hangs_up(settings, step):
    make_due(["unlucky@example.org"])
    with mail_server(settings, hangs_up_at=step) as server:
        alerts.send_all()
        server.hangs_up_at = None
        alerts.send_all()
        alerts.send_all()
    assert len(server.messages) == 1


def test_the_drill_has_a_reminder_due_on_every_day_of_the_year(monkeypatch):
    make_due(["patient@example.org"])
    gardens = list(Garden.objects.all())
    for days in range(366):
        date = datetime.date(2028, 1, 1) + datetime.timedelta(days)
        monkeypatch.setattr("climate.services.today_at", lambda location, date=date: date)
        assert any(reminders(site_of(garden), []) for garden in gardens), date
