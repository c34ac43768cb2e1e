from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandError, CommandParser

from hosting.launcher.terminal import end_of_log, say
from tools.drills.kills import VICTIMS, kill_drill
from tools.drills.load import writing
from tools.drills.outcomes import Outcome
from tools.drills.sharing import sharing_drill
from tools.drills.stalls import STALLS
from tools.scratch.command import ScratchCommand
from tools.scratch.server import serving

DRILLS = (*VICTIMS, "sharing", *STALLS)
GARDENERS = 4


class Command(ScratchCommand):
    help = (
        "Kill the worker, the broker, the web server and PostgreSQL in turn under load, run two of each role, "
        "and time pages beside large layouts and slow connections. "
        "It uses a throwaway EcoEcho, never your data, and exits with 1 on any miss."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--only", action="append", choices=DRILLS, help="run just this drill; may be repeated")

    def handle_in_scratch(self, **options: Any) -> None:
        checks = misses = 0
        for outcome in _run(options["only"] or DRILLS):
            self.stdout.write(f"{outcome}\n\n")
            checks, misses = checks + len(outcome.checks), misses + outcome.misses
        if misses:
            raise CommandError(f"{misses} of {checks} checks missed.")
        self.stdout.write(f"All {checks} checks hold.")


def _run(names: tuple[str, ...]) -> Iterator[Outcome]:
    if victims := [victim for name, victim in VICTIMS.items() if name in names]:
        say(f"Starting a throwaway EcoEcho, with {GARDENERS} gardeners and a curator at work in it")
        with serving() as server, writing(server.url, GARDENERS) as ledger:
            for victim in victims:
                yield (outcome := kill_drill(server, ledger, victim))
                if outcome.misses:
                    say(end_of_log(server.log))
                    say("Nothing more will be killed, since what is left may be broken.")
                    break
    if "sharing" in names:
        say("Starting two of each")
        yield sharing_drill()
    for name, drill in STALLS.items():
        if name in names:
            say(f"Timing pages beside {name}")
            with serving() as server:
                yield drill(server.url)
