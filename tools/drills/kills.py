"""Kills one part of a loaded server, and watches it come back."""

import time
from collections import Counter
from dataclasses import dataclass

import psutil
from django.db import OperationalError, connection

from hosting.launcher.folders import locked
from hosting.launcher.services import control_lock
from tools.drills.ledger import NO_ANSWER, Ledger, Write, lost
from tools.drills.load import EDIT, KINDS, SEARCH
from tools.drills.outcomes import Outcome
from tools.scratch.server import Server, comes_true, is_gone

OUTAGE_SECONDS = 10


@dataclass(frozen=True)
class Victim:
    title: str
    process: str
    # The one kind of failure that gardeners may meet.
    excusable: str = ""


VICTIMS = {
    "worker": Victim("the worker", "worker"),
    "broker": Victim("the broker", "valkey"),
    "web": Victim("the web server", "web", NO_ANSWER),
    "database": Victim("PostgreSQL", "postgres", "503"),
}


def kill_drill(server: Server, ledger: Ledger, victim: Victim) -> Outcome:
    outcome, began = Outcome(f"Kill {victim.title}"), time.monotonic()
    is_loaded = comes_true(lambda: ledger.has_all_since(began, KINDS))
    if is_loaded and (family := server.processes().get(victim.process)):
        if victim.process == "valkey":
            _kill_and_hold_down(server, ledger, family[0], outcome)
        else:
            family[0].kill()
        _watch_recovery(server, ledger, victim, family, outcome)
        try:
            _look_for_writes(ledger, outcome)
        except OperationalError:
            outcome.add("The database can be read", "no", False)
    else:
        outcome.add("All was well beforehand", "no", False)

    failures = [failure for failure in ledger.failures if failure.ended >= began]
    counts = Counter(
        each.answer if each.answer == victim.excusable else f"{each.answer}, {each.kind}" for each in failures
    )
    found = "; ".join(f"{number} ({answer})" for answer, number in counts.items())
    outcome.add("Requests that failed", found or 0, counts.keys() <= {victim.excusable})
    tracebacks = sum(moment >= began for moment in ledger.tracebacks)
    outcome.add("Answers that showed a traceback", tracebacks, not tracebacks)
    return outcome


def _kill_and_hold_down(server: Server, ledger: Ledger, broker: psutil.Process, outcome: Outcome) -> None:
    # The launcher starts no service while someone else holds this.
    with locked(control_lock(server.config)):
        broker.kill()
        comes_true(lambda: is_gone(broker))
        down = time.monotonic()
        time.sleep(OUTAGE_SECONDS)
        comes_true(lambda: ledger.has_all_since(down, KINDS))
        searches, is_still_down = ledger.begun_since(down, SEARCH), not server.process("valkey")
        outcome.add("The broker was held down for", f"{time.monotonic() - down:.0f} s", is_still_down)
    slowest = max((search.ended - search.began for search in searches), default=0)
    outcome.add("Searches answered meanwhile", f"{len(searches)}, the slowest in {slowest:.1f} s", searches)


def _watch_recovery(
    server: Server, ledger: Ledger, victim: Victim, family: list[psutil.Process], outcome: Outcome
) -> None:
    moment = time.monotonic()
    outcome.expect("Its processes are all gone", lambda: all(map(is_gone, family)))
    # What was begun before now may have been answered by an orphan.
    gone = time.monotonic()
    if victim.excusable:
        outcome.expect("Writes are acknowledged again after", lambda: ledger.begun_since(gone), moment)
    else:
        outcome.expect(
            "A new task has run after", lambda: any(map(_is_embedded, ledger.begun_since(gone, EDIT))), moment
        )
    outcome.expect(
        "Every kind of write works again", lambda: server.process(victim.process) and ledger.has_all_since(gone, KINDS)
    )


def _look_for_writes(ledger: Ledger, outcome: Outcome) -> None:
    # Our own connection may have died with PostgreSQL.
    connection.close()
    writes = list(ledger.writes)
    missing = lost(writes)
    kinds = f" ({', '.join(missing)})" if missing else ""
    outcome.add("Acknowledged writes lost, so far", f"{missing.total()} of {len(writes)}{kinds}", not missing)
    edits = [write for write in writes if write.kind == EDIT and write.row.exists()]
    outcome.expect(f"All {len(edits)} edited species are embedded", lambda: all(map(_is_embedded, reversed(edits))))


def _is_embedded(edit: Write) -> bool:
    return edit.row.exists() and not edit.row.with_stale_embedding().exists()  # type: ignore[attr-defined]
