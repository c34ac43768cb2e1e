"""Two web servers, two workers and two beats on one database and one broker."""

from collections import Counter
from contextlib import ExitStack
from dataclasses import asdict
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from allauth.account.models import EmailAddress
from celery import current_app
from django.conf import settings
from django.db import transaction
from django.urls import reverse

from accounts.models import User
from climate import places
from gardens.models import Garden
from gardens.tasks import send_reminders
from hosting.launcher.child import running
from hosting.launcher.serve import BEAT
from tools.drills.mailbox import Mailbox
from tools.drills.outcomes import Outcome
from tools.scratch.client import Gardener
from tools.scratch.server import Server, serving

GARDENERS = 40
SENDERS = ("one@example.org", "two@example.org")
# On any day of the year, a planting window is open or near in one of these.
PLACES = ("Pune", "Chennai", "Columbus, Ohio", "Miami, Florida", "San Diego, California", "Houston, Texas")
# How many more sweeps each worker is given in which to repeat itself.
FURTHER_SWEEPS = 4


def sharing_drill() -> Outcome:
    outcome = Outcome("Two web servers, two workers and two beats")
    with ExitStack() as stack:
        mailbox = stack.enter_context(Mailbox())
        mail = {
            "ECOECHO_SMTP_HOST": "127.0.0.1",
            "ECOECHO_SMTP_PORT": str(mailbox.port),
            "ECOECHO_SMTP_SECURITY": "none",
        }
        servers = [stack.enter_context(serving(("web", "worker"), ECOECHO_FROM_EMAIL=each, **mail)) for each in SENDERS]
        _share_a_session(servers, outcome)
        logs = [_start_beat(stack, number) for number in (1, 2)]
        outcome.expect(
            "Both beats ask for reminders",
            lambda: all(f"Queued {send_reminders.name}" in log.read_text() for log in logs),
        )

        due = make_due([f"reminded{number}@example.org" for number in range(GARDENERS)])
        outcome.expect(f"All {GARDENERS} gardeners are sent their alert", lambda: len(_alerts(mailbox)) == len(due))
        by_worker = Counter(sender for sender, _ in mailbox.received)
        shares = [by_worker[sender] for sender in SENDERS]
        outcome.add("Alerts from each worker", " and ".join(map(str, shares)), all(shares))

        _kill_workers_in_mid_send(servers, mailbox, outcome)
        sweeps = _sweeps_begun()
        outcome.expect("Both workers go on sweeping", lambda: _have_swept_again(sweeps))
    # Stopping the workers has let every sweep finish.
    twice = sum(number > 1 for number in _alerts(mailbox).values())
    outcome.add("Alerts sent twice", f"{twice} of {len(_alerts(mailbox))}", not twice)
    return outcome


def _start_beat(stack: ExitStack, number: int) -> Path:
    log = Path(settings.DATA_DIR, "logs", f"beat-{number}.log")
    beat = [*BEAT, "--scheduler=tools.drills.eager_beat:EagerScheduler"]
    output = stack.enter_context(log.open("w"))
    stack.enter_context(running(beat, stdout=output, stderr=output))
    return log


def _share_a_session(servers: list[Server], outcome: Outcome) -> None:
    worked = 0
    with Gardener(servers[0].url, User.objects.create_user("roaming@example.org")) as gardener:
        for one, other in (servers, reversed(servers)):
            name = f"Made on port {urlsplit(one.url).port}"
            gardener.post(one.url + reverse("garden-new"), {"name": name, "place": "Pune", "kind": "bed"})
            page = gardener.get(other.url + reverse("gardens"), allow_redirects=False)
            worked += page.status_code == HTTPStatus.OK and name in page.text
    outcome.add("One session writes on each, and reads on the other", f"{worked} of 2", worked == 2)


@transaction.atomic
def make_due(addresses: list[str]) -> list[str]:
    locations = {place: asdict(places.find(place)) for place in PLACES}
    for address in addresses:
        user = User.objects.create_user(address, wants_alerts=True)
        EmailAddress.objects.create(user=user, email=address, primary=True, verified=True)
        for place, location in locations.items():
            Garden.objects.create(owner=user, name=place, kind=Garden.Kind.BED, place=place, location=location)
    return addresses


def _kill_workers_in_mid_send(servers: list[Server], mailbox: Mailbox, outcome: Outcome) -> None:
    """At the worst moment: the mail server has the message, and the worker has not heard so."""
    mailbox.replying.clear()
    (address,) = make_due(["unlucky@example.org"])
    if outcome.expect("A worker is caught in the middle of sending", lambda: address in _alerts(mailbox)):
        killed = [worker for server in servers if (worker := server.process("worker"))]
        for worker in killed:
            worker.kill()
        outcome.expect(
            "Both workers are killed, and come back",
            lambda: all(server.process("worker") not in (None, *killed) for server in servers),
        )
    mailbox.replying.set()


def _alerts(mailbox: Mailbox) -> Counter[str]:
    return Counter(recipient for _, recipient in mailbox.received)


def _sweeps_begun() -> dict[str, int]:
    stats = current_app.control.inspect(timeout=5, limit=len(SENDERS)).stats() or {}
    return {worker: its["total"].get(send_reminders.name, 0) for worker, its in stats.items()}


def _have_swept_again(before: dict[str, int]) -> bool:
    done = [now - before.get(worker, 0) >= FURTHER_SWEEPS for worker, now in _sweeps_begun().items()]
    return sum(done) == len(SENDERS)
